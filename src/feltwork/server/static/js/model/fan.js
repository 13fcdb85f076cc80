// A card's corner index takes a quarter of its width.
const LEAST_SHOWN = 0.26;
const SMALLEST = 0.4;
const GAP = 0.16;

/**
 * Spreads a seat's hands across its place. When room runs out the cards first close up, then shrink, and
 * only at the last cover each other's corners.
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
    const readable = place.width / (whole + overlapped * LEAST_SHOWN);
    const smallest = Math.min(place.card * SMALLEST, place.width / (whole + overlapped * 0.08));
    this.card = Math.max(Math.min(place.card, readable), smallest);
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
}
