/** @import {Me, View} from "../model/protocol.js" */
/** @import {Api} from "../net/api.js" */
/** @import {Connection} from "../net/connection.js" */
import { askName } from "../dialogs/name.js";
import { offered } from "../model/protocol.js";
import { isRefusal } from "../net/api.js";

/** Gets a visitor from an invite to a seat: a name if they have none, then a chair or a place in line. */
export class Seating {
  #inLine = false;
  #busy = false;

  /** @param {Api} api @param {Connection} connection @param {Me} me */
  constructor(api, connection, me) {
    this.api = api;
    this.connection = connection;
    this.me = me;
  }

  /** Whoever has never sat here is seated unasked. Someone who left chooses when to come back.
   * @param {View} view */
  async arrive(view) {
    const known = view.table.ledger.some((line) => line.name === this.me.name);
    const nameInUse = view.seats.some((seat) => seat?.name === this.me.name);
    if (!(offered(view, "sit") || offered(view, "wait")) || (known && !nameInUse)) return;
    await this.join(view);
  }

  /** @param {View} view */
  async join(view) {
    const names = view.seats.flatMap((seat) => (seat ? [seat.name] : []));
    const company = names.length ? ` with ${new Intl.ListFormat("en-GB").format(names)}` : "";
    const deed = offered(view, "sit") ? "Sit down" : "Wait for a seat";
    const full = offered(view, "sit") ? "" : " The table is full, but you can watch until a seat is free.";
    await this.#named(`${view.table.title}${company}.${full}`, deed, async () => {
      try {
        await this.connection.send("sit");
      } catch (error) {
        if (!isRefusal(error, "table_full")) throw error;
        await this.connection.send("wait");
        this.#inLine = true;
      }
    });
  }

  async stopWaiting() {
    this.#inLine = false;
    await this.connection.send("unwait");
  }

  /** @param {string} text */
  say(text) {
    return this.#named("The others will see who is talking.", "Send", () =>
      this.connection.send(`say ${text}`),
    );
  }

  /** Takes the seat that a player has waited for, and their place in line again after a dropped connection.
   * @param {View} view */
  async follow(view) {
    if (view.you !== null) this.#inLine = false;
    const [first = this.me.name] = view.table.waiting;
    const due = offered(view, "wait") || (offered(view, "sit") && first === this.me.name);
    if (!this.#inLine || this.#busy || !due) return;
    this.#inLine = false;
    await this.join(view);
  }

  /** Does something that needs a name of one's own at this table, asking until there is one.
   * @param {string} reason @param {string} deed @param {() => Promise<void>} action */
  async #named(reason, deed, action) {
    this.#busy = true;
    try {
      this.me = await this.api.player();
      for (let ask = !this.me.named; ; ask = true) {
        const me = ask
          ? await askName(this.api, { title: "Join the table", reason, deed, otherwise: "Just watch" })
          : this.me;
        if (!me) return;
        this.me = me;
        try {
          return await action();
        } catch (error) {
          if (!isRefusal(error, "name_taken")) throw error;
          reason = /** @type {Error} */ (error).message;
        }
      }
    } finally {
      this.#busy = false;
    }
  }
}
