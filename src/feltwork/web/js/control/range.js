import { call, unlessRefused } from "../net/api.js";

/** @typedef {{add?: string[], remove?: string[]}} Change of a grid's cells */

/** The server reads and spells a range. One that it cannot read is empty, and comes with the `problem`.
 * @param {string} text @param {Change} [change] */
export function readRange(text, change) {
  return unlessRefused(
    async () => ({ ...(await call("POST /api/equity/range", { text, ...change })), problem: "" }),
    ({ message }) => ({ text, cells: {}, share: 0, words: "", problem: message }),
  );
}
