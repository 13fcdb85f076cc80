/** @import {Choice, Choices} from "../model/choices.js" */
/** @import {Preferences} from "../model/preferences.js" */
/** @import {Hint, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
import { Advice } from "../render/advice.js";

const STILL_THINKING =
  "The coach is still thinking. The first time on a computer, its solver takes a while to compile.";
// Only the compiler takes longer.
const THINKING_MS = 4000;

/** The coach at the table: a hint on request, which holds until the turn moves. */
export class Coaching {
  /** @type {?Hint} */
  hint = null;
  /** Said under the table while a hint is on its way. */
  note = "";
  /** @type {?Hint} */
  #sized = null;

  /** @param {Connection} connection @param {Preferences} preferences @param {() => void} redraw */
  constructor(connection, preferences, redraw) {
    this.connection = connection;
    this.preferences = preferences;
    this.redraw = redraw;
    this.advice = new Advice(() => {
      this.hint = null;
      redraw();
    });
  }

  /** Tells the server whether to remark on moves. Every command is answered, so this also tests the line.
   * @param {number} [patience] in milliseconds */
  greet(patience) {
    const command = `remarks ${this.preferences.all.remarks ? "on" : "off"}`;
    // Where the coach is forbidden, or the line is down, there is nothing for the player to do about it.
    this.connection.send(command, undefined, patience).catch(() => {});
  }

  /** @param {View} view @returns {Choice[]} */
  buttons(view) {
    return view.can_hint ? [{ id: "hint", text: "Hint", key: "?", row: "asides" }] : [];
  }

  async ask() {
    if (this.note) return;
    this.#say("The coach is thinking…");
    const slow = setTimeout(() => this.#say(STILL_THINKING), THINKING_MS);
    try {
      await this.connection.send(this.preferences.all.hintSeen ? "hint seen" : "hint");
    } finally {
      clearTimeout(slow);
      this.#say("");
    }
  }

  /** @param {string} note */
  #say(note) {
    this.note = note;
    this.redraw();
  }

  /** Whether the button would make the very move that the hint calls best.
   * @param {Choice} choice @param {Choices} choices */
  advises(choice, choices) {
    return this.hint?.lines.some((line) => line.best && choices.makes(choice, line.do)) ?? false;
  }

  /** Shows the hint for as long as it holds. A new one puts its size into the amount.
   * @param {Choices} choices */
  draw(choices) {
    const { view } = choices;
    if (this.hint?.turn !== view.turn || !view.table.coach) this.hint = null;
    if (this.hint?.amount && this.hint !== this.#sized) choices.chooseSize(this.hint.amount);
    this.#sized = this.hint;
    this.advice.draw(this.hint, view.layout === "ring");
  }
}
