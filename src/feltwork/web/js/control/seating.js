/** @import {Me, Option, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
import { askAmount } from "../dialogs/amount.js";
import { confirmed } from "../dialogs/dialog.js";
import { askName } from "../dialogs/name.js";
import { offered } from "../model/view.js";
import { isRefusal, player } from "../net/api.js";

/** Gets a visitor from an invite to a seat: a name if they have none, then a chair or a place in line. */
export class Seating {
  /** The newest view, which the table may not be showing yet.
   * @type {?View} */
  view = null;

  /** @param {Connection} connection @param {Me} me */
  constructor(connection, me) {
    this.connection = connection;
    this.me = me;
  }

  /** A newcomer is seated unasked. Joining the line, or coming back after leaving, takes a press.
   * @param {View} view */
  async arrive(view) {
    if (view.left || view.place !== null) return;
    if (offered(view, "sit") || (offered(view, "wait") && !this.me.named)) await this.join(view);
  }

  /** @param {View} view */
  async join(view) {
    const names = view.seats.flatMap((seat) => (seat ? [seat.name] : []));
    const company = names.length ? ` with ${new Intl.ListFormat("en-GB").format(names)}` : "";
    const deed = offered(view, "sit") ? "Sit down" : "Wait for a seat";
    const full = offered(view, "sit") ? "" : " The table is full, but you can watch until a seat is free.";
    const title = `${view.table.title}${view.table.tournament ? " tournament" : ""}`;
    const buyIn = offered(view, "buyin");
    const sit = () => (buyIn ? this.#buyIn(buyIn) : this.#sitOrWait("sit"));
    await this.#named(`${title}${company}.${full}`, deed, sit);
  }

  /** @param {string} command that takes a seat */
  async #sitOrWait(command) {
    try {
      await this.connection.send(command);
    } catch (error) {
      if (!isRefusal(error, "table_full")) throw error;
      await this.connection.send("wait");
    }
  }

  /** A name that is taken cannot be mended in this dialog, so that refusal closes it and is passed on.
   * @param {Option} control */
  async #buyIn(control) {
    let taken;
    const send = (/** @type {string} */ amount) =>
      this.#sitOrWait(`${control.verb} ${amount}`).catch((error) => {
        if (!isRefusal(error, "name_taken")) throw error;
        taken = error;
      });
    await askAmount(control, send, "Just watch");
    if (taken) throw taken;
  }

  /** False if the speaker would not give a name.
   * @param {string} text */
  say(text) {
    const send = () => this.connection.send(`say ${text}`);
    return this.#named("The others will see who is talking.", "Send", send);
  }

  /** Does something that needs a name of one's own at this table, asking until there is one. False if they decline.
   * @param {string} reason @param {string} deed @param {() => Promise<void>} action */
  async #named(reason, deed, action) {
    if (!this.me.named) this.me = await player();
    for (let ask = !this.me.named; ; ask = true) {
      const me = ask ? await askName("Join the table", reason, { deed, otherwise: "Just watch" }) : this.me;
      if (!me) return false;
      this.me = me;
      try {
        await action();
        return true;
      } catch (error) {
        if (!isRefusal(error, "name_taken")) throw error;
        if (await this.#reclaimed()) return false;
        reason = /** @type {Error} */ (error).message;
      }
    }
  }

  /** The name that is taken may be the player's own, from before the server's address changed. */
  async #reclaimed() {
    const control = this.view && offered(this.view, "reclaim");
    const detail = "If the host confirms it, you get your seat and chips back. If not, choose another name.";
    if (!control || !(await confirmed("Have you played here before?", control.text, detail))) return false;
    await this.connection.send(control.verb);
    return true;
  }
}
