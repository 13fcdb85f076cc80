/** @import {View} from "./protocol.js" */
import { ownSeat } from "./protocol.js";

/** @typedef {{played: number, won: number}} Counts */

/** Games played and won: the player's history, less what it held when they last pressed Reset on this device. */
export class Tally {
  /** @type {?Counts} */
  #totals = null;
  #lastCounted = 0;

  /** @param {{read(): string, write(text: string): void}} jar keeps the totals at the last reset */
  constructor(jar) {
    this.jar = jar;
  }

  /** Null until the history has been asked.
   * @returns {?Counts} */
  get counts() {
    const [, played = 0, won = 0] = /^(\d+)\|(\d+)$/.exec(this.jar.read())?.map(Number) ?? [];
    if (!this.#totals) return null;
    return { played: Math.max(this.#totals.played - played, 0), won: Math.max(this.#totals.won - won, 0) };
  }

  /** @param {() => Promise<Counts>} ask the history */
  async load(ask) {
    const before = this.#lastCounted;
    const totals = await ask();
    // A round that ended meanwhile may or may not be in the answer.
    if (before !== this.#lastCounted) return void (await this.load(ask));
    this.#totals = totals;
    const wiped = totals.played < parseInt(this.jar.read());
    if (wiped) this.jar.write("");
  }

  /** Whether rounds have gone by uncounted before this one's result, as when playback had to catch up.
   * @param {View} view */
  hasMissed(view) {
    return Boolean(this.#totals && ownSeat(view)?.outcome) && view.number > this.#lastCounted + 1;
  }

  /** @param {View} view */
  count(view) {
    const outcome = ownSeat(view)?.outcome;
    if (!outcome || view.number <= this.#lastCounted) return;
    this.#lastCounted = view.number;
    if (!this.#totals) return;
    this.#totals = { played: this.#totals.played + 1, won: this.#totals.won + Number(outcome === "win") };
  }

  reset() {
    if (this.#totals) this.jar.write(`${this.#totals.played}|${this.#totals.won}`);
  }
}
