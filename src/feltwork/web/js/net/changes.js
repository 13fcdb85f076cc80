/** @import {View} from "../model/protocol.js" */

/** A view told as its difference from the one before.
 * @typedef {object} ViewChanges
 * @property {"changes"} type
 * @property {number} serial 1 for the first after a whole view, and so on
 * @property {Partial<View>} [view]
 * @property {Record<string, ?object>} [seats]
 * @property {object} [table]
 * @property {number} [events_kept]
 * @property {View["events"]} [events]
 */

/** Keeps one socket's view up to date. */
export class ViewFollower {
  /** @type {?View} */
  #view = null;
  #serial = 0;

  /** The view that the message gives, or null if one before it is missing.
   * @param {View | ViewChanges} message
   * @returns {?View} */
  follow(message) {
    if (message.type === "view") {
      this.#serial = 0;
      return (this.#view = message);
    }
    return (this.#view =
      this.#view && message.serial === ++this.#serial ? changed(this.#view, message) : null);
  }
}

/** @param {View} old @param {ViewChanges} changes @returns {View} */
function changed(old, { view, seats = {}, table, events_kept, events = [] }) {
  const next = { ...old, ...view };
  return /** @type {View} */ ({
    ...next,
    seats: next.seats.map((seat, at) => (at in seats ? seats[at] && { ...seat, ...seats[at] } : seat)),
    table: { ...next.table, ...table },
    events: [...next.events.slice(0, events_kept), ...events],
  });
}
