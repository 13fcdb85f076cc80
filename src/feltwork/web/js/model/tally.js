/** @import {View} from "./protocol.js" */
import { ownSeat } from "./view.js";

/** @typedef {{played: number, won: number}} Counts */

/** Games played and won: the player's history since they last pressed Reset on this device. */
export class Tally {
  /** Null until the history has been asked.
   * @type {?Counts} */
  counts = null;
  #table = "";
  #lastCounted = 0;
  #lastJoined = 0;
  #mayBeAhead = false;

  /** @param {{read(): string, write(text: string): void}} jar keeps the moment of the last reset
   * @param {(since: string) => Promise<Counts & {mark: string}>} ask the history */
  constructor(jar, ask) {
    this.jar = jar;
    this.ask = ask;
  }

  async load() {
    const [before, since] = [this.#lastCounted, this.jar.read()];
    const { played, won, mark } = await this.ask(since);
    // A round that ended meanwhile may or may not be in the answer.
    if (before !== this.#lastCounted || since !== this.jar.read()) return void (await this.load());
    this.counts = { played, won };
    // Releases up to 0.2.0 kept a reset as "played|won", which a wipe would shift.
    if (since.includes("|")) this.jar.write(mark);
  }

  /** Says that the history's next answer may hold a round that the page has yet to show. */
  expectMore() {
    this.#mayBeAhead = Boolean(this.counts);
  }

  /** @param {View} view
   * @returns {boolean} whether the history must be asked: playback had to catch up, the player left a round,
   *   or the counts may hold this one already */
  count(view) {
    const { number, phase, left } = view;
    const seat = ownSeat(view);
    if (view.table.id !== this.#table) {
      // Each table of a tournament numbers its own rounds.
      const hasMoved = this.#table !== "";
      this.#table = view.table.id;
      if (hasMoved) this.#lastCounted = this.#lastJoined = phase === "over" ? number : number - 1;
    }
    if (number <= this.#lastCounted) return false;
    if (seat?.outcome) {
      const missed = Boolean(this.counts) && number > this.#lastCounted + 1;
      this.#lastCounted = number;
      if (this.#mayBeAhead) {
        this.#mayBeAhead = false;
        return true;
      }
      this.counts &&= {
        played: this.counts.played + 1,
        won: this.counts.won + Number(seat.outcome === "win"),
      };
      return missed;
    }
    const lastOver = phase === "over" ? number : number - 1;
    const missed = this.#lastCounted < this.#lastJoined && this.#lastJoined <= lastOver;
    if (missed) this.#lastCounted = lastOver;
    if (seat || left) this.#lastJoined = number;
    return missed;
  }

  async reset() {
    this.counts = { played: 0, won: 0 };
    this.jar.write((await this.ask("")).mark);
  }
}
