/** @import {GameInfo} from "./protocol.js" */

/** A table for friends, unless its host says otherwise. */
export const USUAL_TABLE = { stack: 1000, clock: 30, time_bank: 60 };

/** The level that is wanted or, if the game has none so strong, its strongest.
 * @param {GameInfo} game @param {string} wanted */
export function levelFor({ levels }, wanted) {
  return levels.includes(wanted) ? wanted : levels.at(-1);
}

/** What the home page bets for a newcomer who asks to be dealt in, and how it tells their table so. */
export const FIRST_HAND = { bet: 5, query: "?deal" };
