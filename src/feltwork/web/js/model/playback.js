/** @import {RoundEvent, Seat, View} from "./protocol.js" */
import { Chips } from "./chips.js";

/**
 * One picture of the table. `news` are the events that it is the first to show, and `pause` is how many
 * milliseconds it stays. A frame that is not `settled` is a step on the way to a view, and offers no moves.
 * @typedef {{view: View, news: RoundEvent[], pause: number, settled: boolean, receivedAt: number}} Frame
 */

/** The events that get a picture of their own. Any other appears with the next picture.
 * @type {Record<string, number>} */
const PAUSES = {
  deal: 260,
  up_card: 380,
  hit: 550,
  double: 650,
  split: 400,
  card: 450,
  reveal: 700,
  draw: 700,
  show: 900,
};
const MOST_BEHIND = 24;
// How long a result stays when someone else is quick to open the next round.
const RESULT_MS = 2500;

/** Turns the views that arrive into frames, so that cards come one by one and the result comes last. */
export class Playback {
  /** @type {Frame[]} */
  #queue = [];
  /** @type {?View} */
  #latest = null;
  /** The last round whose result was shown, and until when it stays. */
  #result = { number: 0, until: 0 };

  /** @param {View} view @param {number} receivedAt */
  add(view, receivedAt) {
    const before = this.#latest;
    this.#latest = view;
    let told = !before ? view.events.length : before.number === view.number ? before.events.length : 0;
    for (let count = told + 1; count <= view.events.length; count++) {
      const pause = PAUSES[view.events[count - 1].kind];
      const last = count === view.events.length;
      if (pause && !last) {
        const news = view.events.slice(told, count);
        this.#queue.push({ view: rewound(view, count), news, pause, settled: false, receivedAt });
        told = count;
      }
    }
    this.#queue.push({ view, news: view.events.slice(told), pause: 0, settled: true, receivedAt });
    if (this.#queue.length > MOST_BEHIND) this.skip();
  }

  /** Go straight to the newest view, with all the news on the way to it. */
  skip() {
    const last = this.#queue.at(-1);
    if (last) this.#queue = [{ ...last, news: this.#queue.flatMap((frame) => frame.news) }];
    this.#result.until = 0;
  }

  /** @param {number} now */
  next(now) {
    const frame = this.#queue.shift();
    if (frame && frame.view.number !== this.#result.number) this.#result.until = 0;
    if (frame?.view.phase === "over" && frame.view.number !== this.#result.number) {
      this.#result = { number: frame.view.number, until: frame.news.length ? now + RESULT_MS : 0 };
    }
    return frame;
  }

  /** The milliseconds for which the next frame must wait, because it would clear a result away.
   * @param {number} now */
  heldFor(now) {
    const clears = this.#queue.length > 0 && this.#queue[0].view.number !== this.#result.number;
    return clears ? Math.max(this.#result.until - now, 0) : 0;
  }

  /** The player has seen enough of the result. True if it was still being kept for them. */
  release() {
    const held = this.#result.until > 0;
    this.#result.until = 0;
    return held;
  }
}

/** The table as it stood after the view's first few events.
 * @param {View} view @param {number} count @returns {View} */
function rewound(view, count) {
  const events = view.events.slice(0, count);
  /** @param {number} [seat] */
  const handsOf = (seat) => events.findLast((event) => event.seat === seat && event.hands)?.hands ?? [];
  return {
    ...view,
    events,
    phase: "dealing",
    options: [],
    prompt: view.place ? view.prompt : "",
    summary: "",
    board: events.findLast((event) => event.changes?.board)?.changes?.board ?? [],
    winning_cards: [],
    dealer: handsOf(undefined)[0] ?? null,
    pots: view.pots.map((pot) => ({ ...pot, winners: [] })),
    seats: view.seats.map((seat, at) => seat && { ...unpaid(seat), hands: handsOf(at) }),
  };
}

/** A seat that does not yet betray how the round ends.
 * @param {Seat} seat @returns {Seat} */
function unpaid(seat) {
  const paid = seat.net === null ? Chips.of(0) : Chips.of(seat.net).plus(Chips.of(seat.staked));
  const stack = Chips.of(seat.stack).minus(paid).amount;
  return { ...seat, stack, outcome: null, net: null, to_act: false, seconds_left: null };
}
