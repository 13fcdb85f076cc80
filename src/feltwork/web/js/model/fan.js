import { HIDDEN } from "./cards.js";

// The share of a card's width that its index takes.
const CORNER_INDEX = 0.26;
const LARGE_INDEX = 0.56;
// A place with cards narrower than this gives them a large index. Cards that had to shrink keep their
// corner index a little longer, since it lets them lie closer.
const LEAST_CORNERED = 60;
const LEAST_SHRUNK = 50;
const SMALLEST = 20;
const GAP = 0.16;
const LABEL_GAP = 3;
// Beside cards that are face up, a back needs only this share of their room.
const TUCKED = 0.3;

/** A hand's cards from left to right, each with how many steps along it lies. Where the viewer sees only the up
 * cards, the backs are tucked in behind them.
 * @param {{cards: string[], up?: string[]}} hand */
export function fanned({ cards, up = [] }) {
  const backs = up.length ? cards.filter((card) => card === HIDDEN) : [];
  const faces = backs.length ? cards.filter((card) => card !== HIDDEN) : cards;
  return [
    ...backs.map((card, at) => ({ card, steps: at * TUCKED })),
    ...faces.map((card, at) => ({ card, steps: backs.length * TUCKED + at })),
  ];
}

/** The width in which so many small cards can all be read.
 * @param {number} count @param {number} card their width */
export function widthToRead(count, card) {
  return card * (1 + (count - 1) * LARGE_INDEX);
}

/**
 * Spreads a seat's hands across its place. When room runs out the cards first close up, then shrink, and
 * only at the last cover each other's indices. Small cards have a large index, of which more must show.
 */
export class Fan {
  /**
   * @param {number[]} counts the cards in each hand
   * @param {{width: number, card: number}} place
   * @param {number} spread the share of each card that shows when there is room
   */
  constructor(counts, place, spread) {
    const overlaps = counts.map((count) => Math.max(count - 1, 0));
    const overlapped = overlaps.reduce((sum, count) => sum + count, 0);
    const whole = counts.length + (counts.length - 1) * GAP;
    const showing = (/** @type {number} */ share) =>
      Math.min(place.card, place.width / (whole + overlapped * share));
    this.largeIndex = place.card < LEAST_CORNERED || showing(CORNER_INDEX) < LEAST_SHRUNK;
    const readable = showing(this.largeIndex ? LARGE_INDEX : CORNER_INDEX);
    this.card = Math.max(readable, Math.min(SMALLEST, showing(0.08)));
    this.step = Math.min(this.card * spread, (place.width - this.card * whole) / (overlapped || 1));

    const widths = overlaps.map((count) => this.card + count * this.step);
    const spare = place.width - widths.reduce((sum, width) => sum + width, 0);
    const gap = Math.min(spare / (counts.length - 1 || 1), this.card * 0.45);
    let left = (spare - gap * (counts.length - 1)) / 2;
    this.hands = widths.map((width) => {
      const hand = { left, width };
      left += width + gap;
      return hand;
    });
  }

  /** How wide a label may be under a hand, and not meet its neighbours'.
   * @param {number} number of the hand */
  roomUnder(number) {
    const middles = this.hands.map(({ left, width }) => left + width / 2);
    const apart = middles.filter((_, at) => at !== number).map((one) => Math.abs(one - middles[number]));
    return Math.min(...apart) - LABEL_GAP;
  }
}
