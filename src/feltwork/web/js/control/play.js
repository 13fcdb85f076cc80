/** @import {Notices} from "../render/notices.js" */
/** @import {Choice} from "../model/choices.js" */
/** @import {Frame} from "../model/playback.js" */
/** @import {Preferences} from "../model/preferences.js" */
/** @import {View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
import { confirmed, Dialog } from "../dialogs/dialog.js";
import { chooseInGroup } from "../dialogs/group.js";
import { Dock } from "../render/dock.js";
import { markFresh } from "../render/guard.js";
import { Stage } from "../render/stage.js";
import { Choices } from "../model/choices.js";
import { hasDealer, offered, ownSeat, withRole } from "../model/view.js";
import { unlessRefused } from "../net/api.js";
import { Chances } from "./chances.js";
import { Coaching } from "./coaching.js";

// Another tab made the move, or another player dealt first. The table shows what became of it.
const OVERTAKEN = ["stale", "round_running"];

/** The game on the page: draws each frame on the stage and in the dock, and sends what the player chooses. */
export class Play {
  /** @type {?Choices} */
  choices = null;
  /** @type {Choice[]} */
  buttons = [];
  stage = new Stage((card) => this.pick(card));
  dock = new Dock({
    choose: (id) => this.choose(id),
    chooseSize: (amount) => this.chooseSize(amount),
    type: (text) => this.#edit((choices) => (choices.typed = text)),
  });
  /** Hears of each button that the player chooses, after it has been acted on. */
  onChoice = () => {};
  #chances = new Chances(() => this.draw());
  #problem = "";
  /** The turns in which a move is on its way. The next turn may be offered before the answer comes.
   * @type {Set<number>} */
  #sending = new Set();
  #stakedRound = 0;
  #question = "";

  /**
   * @param {Connection} connection @param {Preferences} preferences @param {Notices} notices
   * @param {Record<string, () => unknown>} handlers for the buttons that do more than send their command
   */
  constructor(connection, preferences, notices, handlers) {
    this.connection = connection;
    this.preferences = preferences;
    this.notices = notices;
    /** @type {typeof handlers} */
    this.handlers = {
      ...handlers,
      again: () => this.#edit((choices) => choices.sweep()),
      hint: () => this.coaching.ask(),
    };
    this.coaching = new Coaching(connection, preferences, () => this.draw());
  }

  /** @param {Frame} frame */
  show({ view }) {
    if (view.turn !== this.choices?.view.turn) this.#problem = "";
    // The clock or another device has made the move that a question was about.
    if ((Dialog.current?.turn ?? view.turn) !== view.turn) Dialog.current?.close();
    const result = view.phase === "over" ? `${view.table.id} ${view.number}` : "";
    const seen = result === this.preferences.all.lastResult;
    if (this.choices) this.choices.follow(view);
    else {
      this.choices = new Choices(view);
      if (seen && withRole(view, "stake")) this.choices.sweep();
    }
    this.draw(true);
    if (result && !seen) this.preferences.set({ lastResult: result });
    const stake = hasDealer(view) && view.events.find((event) => event.seat === view.you && event.amount);
    if (stake && view.number !== this.#stakedRound) {
      this.#stakedRound = view.number;
      this.preferences.set({ lastBet: stake.amount });
    }
  }

  /** @param {boolean} [moving] whether the cards should be seen to move */
  draw(moving = false) {
    const { choices } = this;
    if (!choices) return;
    const { view } = choices;
    const { lastBet } = this.preferences.all;
    this.coaching.draw(choices);
    this.buttons = [...choices.buttons(lastBet), ...this.coaching.buttons(view)];
    this.stage.draw(choices, this.preferences.all, moving, this.#chances.at(view));
    this.dock.draw(choices, this.buttons, (choice) => this.coaching.advises(choice, choices));
    this.#guard(choices);
    const { prompt, note } = choices.words;
    this.dock.say(prompt, this.#problem || this.coaching.note || note, Boolean(this.#problem));
    if (!Dialog.current) this.dock.keepFocus();
  }

  /** @param {string} id of a button in the dock */
  async choose(id) {
    const choice = this.buttons.find((button) => button.id === id);
    if (!choice || !this.choices || this.#sending.has(this.choices.view.turn)) return;
    if (choice.disabled) return this.complain(this.choices.words.note);
    if (choice.group)
      return chooseInGroup(this.choices.view, choice.group, ({ verb }) => this.connection.send(verb));
    const acting =
      id in this.handlers ? this.attempt(this.handlers[id]) : this.#send(choice, this.choices.view);
    this.onChoice();
    await acting;
  }

  /** @param {Choice} choice @param {View} view that the player saw, so that a move confirmed too late is refused */
  async #send(choice, { turn, controls, table }) {
    const lasts = [...controls, ...table.host_controls].some(({ verb }) => verb === choice.command);
    if (choice.confirm && !(await confirmed(choice.confirm, choice.text, "", lasts ? null : turn))) return;
    this.#sending.add(turn);
    await this.attempt(() => this.connection.send(choice.command ?? choice.id, turn));
    this.#sending.delete(turn);
  }

  /** @param {number} amount */
  chooseSize(amount) {
    if (this.choices?.chooseSize(amount)) this.complain("");
    else this.complain("A chip cannot be added to what is typed. Clear it, or type the whole amount.");
  }

  /** @param {string} card */
  pick(card) {
    if (!this.choices?.pickable.includes(card)) return;
    this.#problem = "";
    if (this.choices.toggle(card)) this.draw(true);
    else this.complain(`You may pick ${this.choices.picking?.max} at most. Put a card back first.`);
  }

  /** Does something, and if it is refused, says why under the table.
   * @param {() => unknown} action */
  attempt(action) {
    return unlessRefused(action, ({ code, message }) => OVERTAKEN.includes(code) || this.complain(message));
  }

  /** @param {string} problem empty to take one back */
  complain(problem) {
    this.#problem = problem;
    this.notices.speak(problem);
    this.draw();
  }

  /** Ignores presses for a moment when the player's own moves or cards change, so that none lands unseen.
   * @param {Choices} choices */
  #guard({ view, swept }) {
    const held = (!swept && ownSeat(view)?.hands) || [];
    const hands = held.filter(({ cards }) => cards.length).map(({ cards, active }) => [cards, active]);
    const moves = this.buttons.filter(({ row }) => row !== "asides").map(({ id }) => offered(view, id) ?? id);
    const question = JSON.stringify([moves, hands]);
    if (question !== this.#question) markFresh(this.dock.root);
    this.#question = question;
  }

  /** @param {(choices: Choices) => unknown} change */
  #edit(change) {
    if (this.choices) change(this.choices);
    this.complain("");
  }
}
