/** @import {AllInChances, View} from "../model/protocol.js" */
import { HIDDEN } from "../model/cards.js";
import { call } from "../net/api.js";

/** Each hand's chances while an all-in's board is dealt. One answer serves all the cards that are on their way. */
export class Chances {
  /** @type {AllInChances & {table: string}} */
  #known = { table: "", number: 0, events: [] };
  #asked = "";

  /** @param {() => void} onKnown */
  constructor(onKnown) {
    this.onKnown = onKnown;
  }

  /** Percentages by seat, or none until the server has counted them.
   * @param {View} view */
  at(view) {
    const { table, number, events } = this.#known;
    const known = table === view.table.id && number === view.number && events[view.events.length - 1];
    // The server's first count takes seconds to load, so the first all-in starts that before it is called.
    const isFirst = !this.#asked && view.board_size && view.seats.some((seat) => seat?.bet && !seat.stack);
    if (isFirst || (!known && isRunningOut(view))) this.#ask(view);
    return known || {};
  }

  /** @param {View} view */
  async #ask({ table: { id }, number, version }) {
    if (this.#asked === `${id} ${number} ${version}`) return;
    this.#asked = `${id} ${number} ${version}`;
    // The hand is dealt as well without them.
    const answer = await call("GET /api/tables/{table}/chances", { table: id }).catch(() => null);
    if (answer) this.#known = { ...answer, table: id };
    this.onKnown();
  }
}

/** @param {View} view */
function isRunningOut({ seats, board, board_size, phase }) {
  const hands = seats.flatMap((seat) => (seat?.playing ? [seat.hands[0]?.cards ?? [HIDDEN]] : []));
  return phase !== "over" && board.length < board_size && hands.length > 1 && !hands.flat().includes(HIDDEN);
}
