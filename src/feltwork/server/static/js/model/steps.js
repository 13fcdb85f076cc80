/** @import {Choice} from "./choices.js" */
/** @import {Table, View} from "./protocol.js" */
/** @import {SteppedRound} from "./study.js" */
import { ownSeat } from "./protocol.js";

/** A finished round, and how far through it the player has stepped. */
export class Steps {
  at = 0;

  /** @param {SteppedRound} stepped */
  constructor({ round, steps }) {
    this.round = round;
    this.steps = steps;
  }

  get text() {
    return this.steps[this.at].text;
  }

  get place() {
    const { number, imported } = this.round;
    if (imported) return `Round ${number} was imported, and says only how it ended.`;
    return `Round ${number} · step ${this.at + 1} of ${this.steps.length}`;
  }

  /** The step's view, with as much of a table as the stage reads.
   * @returns {View} */
  get view() {
    const { number, imported, bet } = this.round;
    const table = { betting: !imported && bet !== null, felt: [`Round ${number}`] };
    return { ...this.steps[this.at].view, table: /** @type {Table} */ (table) };
  }

  /** @returns {Choice[]} */
  get buttons() {
    const [first, last] = [this.at === 0, this.at === this.steps.length - 1];
    if (first && last) return [{ id: "history", text: "Back to the history", primary: true }];
    return [
      { id: "back", text: "← Back", disabled: first },
      { id: "next", text: "Next →", disabled: last, primary: !last },
      { id: "start", text: "Start", row: "extras", disabled: first },
      { id: "end", text: "Result", row: "extras", disabled: last },
      { id: "history", text: "History", row: "asides" },
    ];
  }

  /** @param {string} way a button's id */
  go(way) {
    const last = this.steps.length - 1;
    const wanted = { back: this.at - 1, next: this.at + 1, start: 0, end: last }[way] ?? this.at;
    this.at = Math.min(Math.max(wanted, 0), last);
  }

  /** Goes to where the player first held this hand against these cards, or else to the start.
   * @param {string[]} hand @param {string[]} dealer */
  seek(hand, dealer) {
    const sorted = (/** @type {string[]} */ cards) => cards.toSorted().join();
    const found = this.steps.findIndex(
      ({ view }) =>
        ownSeat(view)?.hands.some(({ cards }) => sorted(cards) === sorted(hand)) &&
        dealer.every((card) => view.dealer?.cards.includes(card)),
    );
    this.at = Math.max(found, 0);
  }
}
