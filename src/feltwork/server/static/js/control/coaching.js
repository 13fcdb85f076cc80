/** @import {Choice} from "../model/choices.js" */
/** @import {Preferences} from "../model/preferences.js" */
/** @import {Hint, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
import { Advice } from "../draw/advice.js";
import { ownSeat } from "../model/protocol.js";

/** The coach at the table: a hint on request, which holds until the turn moves. */
export class Coaching {
  /** @type {?Hint} */
  hint = null;

  /** @param {Connection} connection @param {Preferences} preferences @param {() => void} redraw */
  constructor(connection, preferences, redraw) {
    this.connection = connection;
    this.preferences = preferences;
    this.advice = new Advice(() => {
      this.hint = null;
      redraw();
    });
  }

  /** Tells the server whether to remark on moves. Every command is answered, so this also tests the line. */
  greet() {
    // Where the coach is forbidden, or the line is down, there is nothing for the player to do about it.
    this.connection.send(`remarks ${this.preferences.all.remarks ? "on" : "off"}`).catch(() => {});
  }

  /** @param {View} view @returns {Choice[]} */
  buttons(view) {
    const deciding = ownSeat(view)?.to_act && view.options.length > 0 && view.phase !== "bet";
    const command = this.preferences.all.hintSeen ? "hint seen" : "hint";
    return view.table.coach && deciding ? [{ id: "hint", text: "Hint", key: "?", command }] : [];
  }

  /** Shows the hint while it holds, and returns the verb that it advises.
   * @param {View} view */
  draw(view) {
    if (this.hint?.turn !== view.turn || !view.table.coach) this.hint = null;
    this.advice.draw(this.hint);
    return this.hint?.lines.find((line) => line.best)?.do.split(" ")[0] ?? "";
  }
}
