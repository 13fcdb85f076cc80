/** @import {Frame} from "./playback.js" */

/**
 * A seat's clock. `share` is how much of it is left, from 0 to 1. `bank` is the seconds that wait behind it,
 * and `onBank` says that the turn's own time is up, and the bank is being spent.
 * @typedef {{seconds: number, share: number, hurry: boolean, bank: number, onBank: boolean}} Clock
 */

const WARNING_SECONDS = 8;
const COUNTDOWN_SECONDS = 10;

/** @param {Frame} frame @param {?number} at the seat @param {number} now @returns {?Clock} null if none runs */
export function clockOf({ view: { seats, table }, receivedAt }, at, now) {
  const seat = at === null ? null : seats[at];
  if (!seat || seat.seconds_left === null) return null;
  const left = Math.max(seat.seconds_left - (now - receivedAt) / 1000, 0);
  const whole = table.countdown ? COUNTDOWN_SECONDS : seat.on_bank ? table.time_bank : (table.clock ?? 1);
  return {
    seconds: Math.ceil(left),
    share: Math.min(left / whole, 1),
    hurry: left <= Math.min(WARNING_SECONDS, whole / 2),
    bank: seat.on_bank || table.countdown ? 0 : (seat.bank ?? 0),
    onBank: seat.on_bank,
  };
}

/** `9:05` or `2:09:05`, and never less than `0:00`.
 * @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes > 99 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes}:${two(whole)}`;
}
