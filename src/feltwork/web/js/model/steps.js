/** @import {Choice} from "./choices.js" */
/** @import {Mistake, SteppedRound, Table, View} from "./protocol.js" */

/** A finished round, and how far through it the player has stepped. */
export class Steps {
  at = 0;
  /** @type {Mistake[]} */
  mistakes = [];

  /** @param {SteppedRound} stepped */
  constructor({ round, steps, streets }) {
    this.round = round;
    this.steps = steps;
    this.streets = streets;
  }

  get text() {
    return this.steps[this.at].text;
  }

  /** What was wrong with the move that the player made next, if anything. */
  get remark() {
    return this.mistakes.find(({ step }) => step === this.at)?.remark ?? "";
  }

  /** The address of the player's next decision from this step on. */
  get decision() {
    return `/poker-decision?round=${this.round.number}&step=${this.at + 1}`;
  }

  get place() {
    const { number, imported, origin, unit, rake } = this.round;
    if (imported && !origin) return `Round ${number} was imported, and says only how it ended.`;
    const amounts = [unit && `in ${unit}`, rake && `rake ${rake.toFixed(2).replace(/\.00$/, "")}`];
    const step = `step ${this.at + 1} of ${this.steps.length}`;
    return [origin || `Round ${number}`, ...amounts, step].filter(Boolean).join(" · ");
  }

  /** The step's view, with as much of a table as the stage reads.
   * @returns {View} */
  get view() {
    const { number, imported, bet, origin } = this.round;
    const betting = (!imported || Boolean(origin)) && bet !== null;
    const table = { betting, felt: [`Round ${number}`], closed: true };
    return { ...this.steps[this.at].view, table: /** @type {Table} */ (table) };
  }

  /** @returns {Choice[]} */
  get buttons() {
    const [first, last] = [this.at === 0, this.at === this.steps.length - 1];
    if (first && last) return [{ id: "history", text: "Back to the history", primary: true }];
    const now = this.streets.findLast(({ step }) => step <= this.at);
    /** @type {Choice[]} */
    const jumps = this.streets.length
      ? this.streets.map((street, at) => ({
          id: street.step === this.steps.length - 1 ? "end" : `street-${at}`,
          text: street.text,
          current: street === now,
        }))
      : [
          { id: "start", text: "Start", disabled: first },
          { id: "end", text: "Result", disabled: last },
        ];
    return [
      { id: "back", text: "← Back", disabled: first },
      { id: "next", text: "Next →", disabled: last, primary: !last },
      ...(this.streets.length ? [{ id: "coach", text: "Coach" }] : []),
      ...jumps.map((jump) => ({ ...jump, row: /** @type {const} */ ("extras") })),
      { id: "history", text: "History", row: "asides" },
    ];
  }

  /** @param {string} way a button's id, or "earlier" or "later" for a whole street */
  go(way) {
    const last = this.steps.length - 1;
    const starts = this.streets.map(({ step }) => step);
    /** @type {Record<string, number>} */
    const ways = {
      ...Object.fromEntries(starts.map((step, at) => [`street-${at}`, step])),
      back: this.at - 1,
      next: this.at + 1,
      earlier: starts.findLast((step) => step < this.at) ?? 0,
      later: starts.find((step) => step > this.at) ?? last,
      start: 0,
      end: last,
    };
    this.at = Math.min(Math.max(ways[way] ?? this.at, 0), last);
  }

  /** Goes to the step that a link names: by its number, or by the hand that was misplayed there.
   * @param {URLSearchParams} link */
  follow(link) {
    const misplayed = this.mistakes.find(({ hand }) => hand.join(" ") === link.get("hand"));
    const at = misplayed?.step ?? Number(link.get("step")) - 1;
    this.at = at in this.steps ? at : 0;
  }
}
