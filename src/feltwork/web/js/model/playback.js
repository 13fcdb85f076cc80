/** @import {RoundEvent, Seat, View} from "./protocol.js" */

/**
 * One picture of the table. `news` are the events that it is the first to show, and `pause` is how many
 * milliseconds it stays. A frame that is not `settled` is a step on the way to a view, and offers no moves.
 * @typedef {{view: View, news: RoundEvent[], pause: number, settled: boolean, receivedAt: number}} Frame
 */

// With more views than this still to show, the page jumps to the newest.
const MOST_BEHIND = 12;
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
    const before = this.#latest ?? view;
    this.#latest = view;
    let told = before.number === view.number ? before.events.length : 0;
    // The new ledger, chat and controls would give the result away.
    const { table, controls, unavailable, can_play_again } = view.phase === "over" ? before : view;
    let step = atTheStart({ ...view, table, controls, unavailable, can_play_again });
    for (const event of view.events.slice(0, -1)) {
      step = after(step, event);
      if (!event.pause || step.events.length <= told) continue;
      const news = step.events.slice(told);
      this.#queue.push({ view: step, news, pause: event.pause, settled: false, receivedAt });
      told = step.events.length;
    }
    this.#queue.push({ view, news: view.events.slice(told), pause: 0, settled: true, receivedAt });
    if (this.#queue.filter((frame) => frame.settled).length > MOST_BEHIND) this.skip();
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

/** The table with its cards and bets taken away, and each stack as it stands.
 * @param {View} view @returns {View} */
export function cleared(view) {
  const bare = { hands: [], bet: 0, staked: 0, outcome: null, net: null };
  /** @param {Seat} seat */
  const dealtIn = (seat) => (seat.opening === null ? {} : { status: "", playing: true });
  const seats = view.seats.map((seat) => seat && { ...seat, ...bare, ...dealtIn(seat) });
  const middle = {
    dealer: null,
    board: [],
    second_board: [],
    third_board: [],
    rabbit_cards: [],
    winning_cards: [],
    pot: 0,
    pots: [],
  };
  return { ...view, ...middle, seats, summary: "", headline: "" };
}

/** The round before its first event. It offers no move and runs no clock.
 * @param {View} view @returns {View} */
function atTheStart(view) {
  const seats = view.seats.map(
    (seat) => seat && { ...seat, stack: seat.opening ?? seat.stack, to_act: false, seconds_left: null },
  );
  const prompt = view.place ? view.prompt : "";
  return { ...cleared({ ...view, seats }), prompt, events: [], options: [], can_hint: false };
}

/** @param {View} view @param {RoundEvent} event @returns {View} */
function after(view, event) {
  const { seats: changed = [], ...changes } = event.changes ?? {};
  const ofSeats = [...(event.hands ? [{ seat: event.seat, hands: event.hands }] : []), ...changed];
  const seats = view.seats.map((seat, at) =>
    // Since the round ended, its player may have left and another sat down.
    seat && seat.opening !== null
      ? Object.assign({}, seat, ...ofSeats.filter((one) => one.seat === at))
      : seat,
  );
  const dealer = (event.seat === undefined && event.hands?.[0]) || view.dealer;
  return { ...view, ...changes, seats, dealer, phase: "dealing", events: [...view.events, event] };
}
