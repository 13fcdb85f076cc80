/** @import {Option, View} from "./protocol.js" */
import { Chips, formatAmount } from "./chips.js";
import { hasDealer, offered, ownSeat, takesAmount, takesCards } from "./protocol.js";

/**
 * A button in the dock. One with no `command` does something on the page.
 * @typedef {{id: string, text: string, key?: string, command?: string,
 *   confirm?: string, primary?: boolean, row?: "extras" | "asides", disabled?: boolean}} Choice
 */

/** Moves that stand beside the main row, so that its buttons keep their places.
 * @type {Record<string, Choice["row"]>} */
const ROWS = { double: "extras", split: "extras", surrender: "extras", skip: "asides" };
const NEVER_SUGGESTED = ["fold", "insure", "show", "unwait", "allin", "countdown", ...Object.keys(ROWS)];
const NEED_A_REASON = ["rebuy", "lower"];
const IN_THE_DOCK = ["sit", "wait", "unwait", "back", "countdown"];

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
    const wager = view.options.find(takesAmount);
    const situation = hasDealer(view) ? `${wager?.verb}` : `${view.number} ${view.phase} ${view.turn}`;
    if (situation === this.#situation) return;
    this.#situation = situation;
    this.picked = [];
    this.typed = wager && !hasDealer(view) ? formatAmount(wager.min ?? 0) : "";
  }

  /** Whether the last round has been cleared away for the next bet. */
  get swept() {
    return this.view.phase === "over" && this.#sweptRound === this.view.number;
  }

  sweep() {
    this.#sweptRound = this.view.number;
  }

  /** The option that an amount is being chosen for. */
  get wager() {
    const lingering = this.view.phase === "over" && !this.swept && ownSeat(this.view)?.outcome;
    return lingering ? undefined : this.view.options.find(takesAmount);
  }

  get discard() {
    return this.view.options.find(takesCards);
  }

  /** What is going on, and a line under that. */
  get words() {
    const { prompt, summary, events, you, table, options, phase } = this.view;
    const last = events.at(-1);
    if (this.view.place) return { prompt, note: phase === "over" ? summary : (last?.text ?? "") };
    if (phase === "dealing") return { prompt: "", note: last?.text ?? "" };
    if (summary && !this.wager && !table.paused && !table.closed) {
      const goesWithoutSaying = options.length > 0 && !NEED_A_REASON.some((verb) => offered(this.view, verb));
      return { prompt: summary, note: goesWithoutSaying ? "" : prompt };
    }
    if (this.discard) return { prompt, note: "Tap the cards that you want to throw away." };
    if (this.wager && hasDealer(this.view)) return { prompt, note: "Tap chips, or type an amount." };
    const news = last && last.seat !== you && phase !== "over" && !["deal", "up_card"].includes(last.kind);
    return { prompt, note: news ? last.text : "" };
  }

  /** Chips add up to a bet. Any other size is the whole amount. False if what is typed cannot be added to.
   * @param {number} amount */
  chooseSize(amount) {
    const soFar = hasDealer(this.view) && this.typed.trim() ? Chips.read(this.typed) : Chips.of(0);
    if (!soFar) return false;
    this.typed = soFar
      .plus(Chips.of(amount))
      .atMost(Chips.of(this.wager?.max ?? amount))
      .toString();
    return true;
  }

  /** Pick a card to discard, or put it back. False if that would be one too many.
   * @param {string} card */
  toggle(card) {
    if (this.picked.includes(card)) this.picked = this.picked.filter((other) => other !== card);
    else if (this.picked.length < (this.discard?.max ?? 0)) this.picked = [...this.picked, card];
    else return false;
    return true;
  }

  /** All-in needs no button of its own when it is among the sizes. */
  get allInSize() {
    const allIn = offered(this.view, "allin");
    return this.wager?.sizes?.find((size) => size.text === allIn?.text);
  }

  /** @param {number} lastBet @returns {Choice[]} */
  buttons(lastBet) {
    const { view } = this;
    const options = view.options.filter((option) => !(option.verb === "allin" && this.allInSize));
    const controls = view.controls.filter((control) => IN_THE_DOCK.includes(control.verb));
    const buttons = [...options, ...controls].flatMap((option) => this.#buttonsFor(option, lastBet));
    if (!buttons.length && (view.table.closed || view.you === null)) {
      if (view.table.closed && view.table.betting) buttons.push({ id: "ledger", text: "See the ledger" });
      buttons.push({ id: "home", text: buttons.length ? "Card room" : "Go to the card room" });
    } else if (!buttons.length && view.number === 0 && view.seats.includes(null)) {
      buttons.push({ id: "invite", text: "Invite a friend" });
    }
    buttons.sort((one, other) => Number(other.id === "fold") - Number(one.id === "fold"));
    const passedOver = this.picked.length ? [...NEVER_SUGGESTED, "pat"] : NEVER_SUGGESTED;
    const primary = buttons.find((button) => !passedOver.includes(button.id) && !button.disabled);
    // To light up Hit alone would be advice.
    return buttons.map((button) => ({ ...button, primary: button === primary || button.id === "stand" }));
  }

  /** @param {Option} option @param {number} lastBet @returns {Choice[]} */
  #buttonsFor(option, lastBet) {
    const { verb, text, key, confirm } = option;
    const button = { id: verb, text, key, confirm, command: verb, row: ROWS[verb] };
    if (takesCards(option)) {
      const count = this.picked.length;
      const command = [verb, ...this.picked].join(" ");
      return [{ ...button, command, text: count ? `${text} ${count}` : text, disabled: !count }];
    }
    if (takesAmount(option))
      return this.#wagerButtons(option, { ...button, command: `${verb} ${this.typed}` }, lastBet);
    const again = verb === "deal" && hasDealer(this.view) && this.view.phase === "over";
    return [again ? { ...button, text: "Play Again" } : button];
  }

  /** @param {Option} option @param {Choice} button @param {number} lastBet @returns {Choice[]} */
  #wagerButtons({ verb, min = 0, max = 0 }, button, lastBet) {
    if (!hasDealer(this.view)) {
      const amount = Chips.read(this.typed);
      if (!amount) return [button];
      const confirm = amount.amount === max ? offered(this.view, "allin")?.confirm : button.confirm;
      return [{ ...button, confirm, text: `${button.text} ${verb === "raise" ? "to " : ""}${amount}` }];
    }
    const last = formatAmount(lastBet);
    /** @type {Choice} */
    const repeat = {
      id: "repeat",
      text: `Repeat ${last}`,
      key: "a",
      command: `${verb} ${last}`,
      row: this.wager && "extras",
    };
    const repeats = min <= lastBet && lastBet <= max ? [repeat] : [];
    return [this.wager ? button : { id: "again", text: "Play Again", key: "n" }, ...repeats];
  }
}
