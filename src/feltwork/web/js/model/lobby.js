/** @import {GameInfo} from "./protocol.js" */

/** A table for friends, unless its host says otherwise. */
export const USUAL_TABLE = { stack: 1000, clock: 30, time_bank: 60 };

/** The level that is wanted or, if the game has none so strong, its strongest.
 * @param {GameInfo} game @param {string} wanted */
export function levelFor({ levels }, wanted) {
  return levels.includes(wanted) ? wanted : levels.at(-1);
}

/** Percentages as people type them: `50, 30, 20`, `50/30/20`, `62.5% 37.5%` or `62,5; 37,5`. Null if they
 * are not numbers. The server judges whether they make sense.
 * @param {string} text */
export function readPayouts(text) {
  const numbers = (/** @type {string} */ written) => written.split(/[\s,;/%-]+/).filter(Boolean);
  if (/(^|[^\d%\s])\s*-/.test(text) || !numbers(text).every((one) => /^\d+(\.\d+)?$/.test(one))) return null;
  const readings = [text, text.replace(/(\d),(\d)/g, "$1.$2")].map((one) => numbers(one).map(Number));
  const whole = (/** @type {number[]} */ shares) =>
    shares.reduce((sum, one) => sum + one, 0).toFixed(2) === "100.00";
  return readings.find(whole) ?? readings[0];
}
