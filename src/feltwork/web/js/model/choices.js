/** @import {Option, Role, View} from "./protocol.js" */
import { cardLabel } from "./cards.js";
import { Chips, formatAmount } from "./chips.js";
import { folded, offered, ownSeat, takesAmount, withRole } from "./view.js";

const ANSWERS = /^(approve|refuse|confirm|deny) /;

/**
 * A button in the dock. One with no `command` does something on the page.
 * @typedef {{id: string, text: string, key?: string, command?: string, group?: string,
 *   confirm?: string, primary?: boolean, row?: "extras" | "asides", disabled?: boolean, current?: boolean}} Choice
 */

/** @type {Partial<Record<Role, Choice["row"]>>} */
const ROWS = { extra: "extras", aside: "asides" };

/** What the player is putting together before they send it, and the buttons that go with that. */
export class Choices {
  typed = "";
  /** @type {string[]} */
  picked = [];
  #sweptRound = -1;
  #situation = "";

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.follow(view);
  }

  /** Take in a newer view. What was typed or picked stays for as long as it is asked for.
   * @param {View} view */
  follow(view) {
    this.view = view;
    // A pause takes the options away, and gives the same ones back.
    if (view.table.paused) return;
    const situation = withRole(view, "stake") ? "stake" : `${view.number} ${view.phase} ${view.turn}`;
    if (situation === this.#situation) return;
    this.#situation = situation;
    this.picked = [];
    const least = withRole(view, "wager")?.min;
    this.typed = least === undefined ? "" : formatAmount(least);
  }

  /** Whether the last round has been cleared away for the next bet. */
  get swept() {
    return this.view.phase === "over" && this.#sweptRound === this.view.number;
  }

  sweep() {
    this.#sweptRound = this.view.number;
  }

  /** The option that an amount is being chosen for. None is, while a result is still on the table. */
  get wager() {
    const showingResult = this.view.phase === "over" && !this.swept && ownSeat(this.view)?.outcome;
    return showingResult ? undefined : (withRole(this.view, "stake") ?? withRole(this.view, "wager"));
  }

  /** The option that takes the answer to a question. */
  get asked() {
    return withRole(this.view, "answer");
  }

  /** The viewer's cards that may be picked now. */
  get pickable() {
    return this.picking ? (this.picking.cards ?? ownSeat(this.view)?.hands[0].cards ?? []) : [];
  }

  /** The option that cards are being picked for. */
  get picking() {
    return this.view.options.find((option) => option.role === "cards" || option.cards);
  }

  /** What is going on, and a line under that. */
  get words() {
    const { prompt, summary, events, you, table, phase, place } = this.view;
    const last = events.at(-1);
    if (place) return { prompt, note: phase === "over" ? summary : (last?.text ?? "") };
    if (this.asked) return { prompt, note: summary };
    if (phase === "dealing") return { prompt: "", note: last?.text ?? "" };
    if (summary && !this.wager && !table.paused && !table.closed) {
      const canGoOn = withRole(this.view, "deal") ?? withRole(this.view, "stake");
      const mustAct = !canGoOn && this.view.options.some((option) => option.primary);
      // A split's amounts and a tournament's result matter more than how to show a card.
      const isDecisive =
        table.tournament?.state === "finished" || this.view.controls.some(({ role }) => role === "seat");
      const tip = !mustAct && !(table.tournament && isDecisive) && this.#howToPick;
      return { prompt: summary, note: tip || (canGoOn ? "" : prompt) };
    }
    if (this.picking?.role === "cards") return { prompt, note: this.#howToPick };
    if (this.wager?.role === "stake") return { prompt, note: "Tap chips, or type an amount." };
    const byAnother = last?.seat !== undefined && last.seat !== you && last.kind !== "deal";
    return { prompt, note: byAnother && phase !== "over" ? last.text : "" };
  }

  get #howToPick() {
    const { picking } = this;
    if (!picking) return "";
    const verb = (picking.before_amount ?? picking.text).toLowerCase();
    if (picking.role === "cards") return `Tap the cards that you want to ${verb}.`;
    return (picking.cards?.length ?? 0) > 1 ? `Tap a card to ${verb} it alone.` : "";
  }

  /** A stake's chips add up. A wager's size is the whole amount. False if what is typed cannot be added to.
   * @param {number} amount */
  chooseSize(amount) {
    const soFar = this.wager?.role === "stake" && this.typed.trim() ? Chips.read(this.typed) : Chips.of(0);
    if (!soFar) return false;
    this.typed = soFar
      .plus(Chips.of(amount))
      .atMost(Chips.of(this.wager?.max ?? amount))
      .toString();
    return true;
  }

  /** Pick a card, or put it back. False if that would be one too many.
   * @param {string} card */
  toggle(card) {
    if (this.picked.includes(card)) this.picked = this.picked.filter((other) => other !== card);
    else if (this.picked.length < (this.picking?.max ?? Infinity)) this.picked = [...this.picked, card];
    else return false;
    return true;
  }

  /** @param {number} lastStake @returns {Choice[]} */
  buttons(lastStake) {
    const { options, controls, table } = this.view;
    const over = table.closed || (table.tournament?.state === "finished" && !table.private);
    if (over && table.betting) return this.#afterTheNight();
    // Beside a wager, all-in is the largest amount, and needs no button of its own.
    const moves = options.filter((option) => !(option.role === "all_in" && this.wager));
    moves.sort((one, other) => Number(other.role === "give_up") - Number(one.role === "give_up"));
    const seating = folded([...controls, ...table.host_controls])
      .filter((control) => control.role === "seat" && !takesAmount(control))
      // Other people's requests wait, so that they neither crowd nor shift the moves of a turn.
      .filter(({ verb }) => !(ANSWERS.test(verb) && moves.some(({ role }) => role === "give_up")));
    const buttons = [...moves, ...seating].flatMap((option) => this.#buttonsFor(option, lastStake));
    return buttons.length ? buttons : this.#waysOut();
  }

  /** Whether a button makes this move, however its amount is written or its cards are ordered.
   * @param {Choice} choice @param {string} move */
  makes({ command = "" }, move) {
    const { wager } = this;
    const isAllIn = wager && command === withRole(this.view, "all_in")?.verb;
    return plainly(move) === plainly(isAllIn ? `${wager.verb} ${wager.max}` : command);
  }

  /** @returns {Choice[]} */
  #afterTheNight() {
    const { table, can_play_again } = this.view;
    return [
      { id: "results", text: "Results", primary: true },
      ...(can_play_again ? [{ id: "play-again", text: "Play again" }] : []),
      ...(table.next_table ? [{ id: "next-table", text: "Next table" }] : []),
      table.club ? { id: "club", text: "Club" } : { id: "home", text: "Card room" },
    ];
  }

  /** What the page itself can offer when the table offers nothing.
   * @returns {Choice[]} */
  #waysOut() {
    const { table, you, number, seats } = this.view;
    // Most of those who have entered a tournament of many tables have no seat until it starts.
    const isEntered = table.tournament?.state === "open" && offered(this.view, "leave") && !table.closed;
    const invite = { id: "invite", text: "Invite a friend", primary: true };
    if (isEntered && you === null) return [invite];
    if (table.closed || you === null) return [{ id: "home", text: "Go to the card room", primary: true }];
    return number === 0 && seats.includes(null) ? [invite] : [];
  }

  /** @param {Option} option @param {number} lastStake @returns {Choice[]} */
  #buttonsFor(option, lastStake) {
    const { verb, text, key, confirm, primary, group, role = "" } = option;
    const id = verb.replaceAll(" ", "-");
    const button = { id, text, key, confirm, primary, command: verb, group, row: ROWS[role] };
    const { picked } = this;
    if (role === "stake") return this.#stakeButtons(option, button, lastStake);
    if (role === "wager") return [this.#wagerButton(option, button)];
    if (role === "answer") return [{ ...button, command: `${verb} ${this.typed}` }];
    if (role === "keep") return [{ ...button, primary: !picked.length }];
    if (option !== this.picking) return [button];
    if (!picked.length) return [{ ...button, primary: false, disabled: role === "cards" }];
    const which = role === "cards" ? picked.length : picked.map(cardLabel).join(" ");
    return [
      { ...button, text: `${option.before_amount ?? text} ${which}`, command: [verb, ...picked].join(" ") },
    ];
  }

  /** @param {Option} option @param {Choice} button @returns {Choice} */
  #wagerButton({ verb, before_amount, max }, button) {
    const amount = Chips.read(this.typed);
    const allIn = amount?.amount === max ? withRole(this.view, "all_in") : undefined;
    const text = amount ? `${before_amount} ${amount}` : button.text;
    const command = allIn?.verb ?? `${verb} ${this.typed}`;
    return { ...button, text, command, confirm: (allIn ?? button).confirm };
  }

  /** @param {Option} option @param {Choice} button @param {number} lastStake @returns {Choice[]} */
  #stakeButtons({ verb, min = 0, max = 0 }, button, lastStake) {
    const last = formatAmount(lastStake);
    const row = this.wager && ROWS.extra;
    const repeat = { id: "repeat", text: `Repeat ${last}`, key: "a", command: `${verb} ${last}`, row };
    const first = this.wager
      ? { ...button, command: `${verb} ${this.typed}` }
      : { id: "again", text: "Play Again", key: "n", primary: true };
    return min <= lastStake && lastStake <= max ? [first, repeat] : [first];
  }
}

/** @param {string} command */
function plainly(command) {
  const [verb, ...words] = command.split(" ");
  return `${verb} ${Chips.read(words.join(" ")) ?? words.sort()}`;
}
