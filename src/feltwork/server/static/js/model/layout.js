/**
 * Where things lie on the table, in the scene's own units, which `scale` turns into pixels.
 * A place's `x` is its middle and `y` its top; `card` is the width of its cards when there is room.
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number, card: number, stake: Point, plateOnTop?: boolean}} Place
 */

export const CARD_SHAPE = 1.4;
const WIDE = { width: 1200, mostWidth: 1280, height: 620, mostHeight: 740 };
const TALL = { width: 360, mostWidth: 480, height: 510, mostHeight: 680 };
// A tall scene has smaller cards than a wide one of the same scale.
const TALL_WORTH = 0.62;

export class Layout {
  /**
   * @param {{width: number, height: number}} stage in pixels
   * @param {number} seats
   * @param {boolean} dealer whether the far side of the table is the dealer's
   */
  constructor(stage, seats, dealer) {
    /** @param {typeof WIDE} shape */
    const fit = (shape) => Math.min(stage.width / shape.width, stage.height / shape.height);
    this.tall = fit(TALL) * TALL_WORTH > fit(WIDE);
    const shape = this.tall ? TALL : WIDE;
    this.scale = fit(shape);
    this.width = Math.min(stage.width / this.scale, shape.mostWidth);
    this.height = Math.min(stage.height / this.scale, shape.mostHeight);
    this.others = seats - 1;
    this.hasDealer = dealer;
    /** Whether seats flank the middle of the table, and leave it little room. */
    this.crowded = this.tall && this.others > (dealer ? 0 : 1);
  }

  /** The places clockwise from the near one, which is the viewer's. */
  get places() {
    const far = !this.hasDealer && this.others % 2 ? [this.#far()] : [];
    const left = Math.ceil((this.others - far.length) / 2);
    const right = this.others - far.length - left;
    const flank = this.#flank(left);
    const mirrored = flank.slice(0, right).map((place) => this.#mirrored(place));
    return [this.#near(), ...flank, ...far, ...mirrored.reverse()];
  }

  get dealer() {
    if (!this.tall) return this.#place(this.width / 2, 22, 400, 104, 38);
    return this.crowded
      ? this.#place(this.width / 2, 26, this.width - 236, 66, 30)
      : this.#place(this.width / 2, 20, this.width - 24, 88, 32);
  }

  /** The lettering, the pot and the result lie around this point. */
  get middle() {
    const far = this.hasDealer ? this.dealer : this.#far();
    const y = (far.y + far.height + this.#near().y) / 2;
    return { x: this.width / 2, y, width: this.crowded ? this.width - 232 : Math.min(this.width - 24, 520) };
  }

  #near() {
    const hemmedIn = this.others > 4 && this.hasDealer;
    const [width, card] = this.tall
      ? [this.width - 16, this.crowded || !this.hasDealer ? 80 : 96]
      : [hemmedIn ? 420 : this.others && this.hasDealer ? 600 : 780, this.hasDealer ? 122 : 112];
    const below = this.tall ? 80 : 104;
    const y = this.height - 6 - card * CARD_SHAPE - below;
    const place = this.#place(this.width / 2, y, this.hasDealer ? width : Math.min(width, 600), card, below);
    const besidePlate = {
      x: place.x + (this.tall ? -128 : 210),
      y: y + place.height - (this.tall ? 20 : 78),
    };
    return { ...place, stake: besidePlate };
  }

  #far() {
    if (this.crowded) return this.#place(this.width / 2, 8, 112, 42, 42);
    const place = this.#place(
      this.width / 2,
      this.tall ? 14 : this.height * 0.052,
      this.tall ? 230 : 270,
      this.tall ? 62 : 70,
      82,
    );
    const stake = this.tall ? { x: place.x + 118, y: place.y + 18 } : { x: place.x + 165, y: place.y + 110 };
    return { ...place, stake, plateOnTop: true };
  }

  /** The left side's places, nearest first.
   * @param {number} count */
  #flank(count) {
    if (this.tall) {
      const room = this.#near().y - 6;
      const [top, pitch] = this.hasDealer || count > 1 ? [this.hasDealer ? 4 : 40, room / count] : [70, 0];
      const step = this.hasDealer ? Math.min(pitch, 130) : Math.min(pitch - 20, 150);
      const first = this.hasDealer && count < 3 ? (room - step * count) / 2 + 14 : top;
      const card = !this.hasDealer ? 42 : count < 3 ? 48 : 40;
      return Array.from({ length: count }, (_, at) =>
        this.#place(60, first + (count - 1 - at) * step, 112, card, this.hasDealer ? 38 : 42),
      );
    }
    const spots = (this.hasDealer ? DEALER_FLANKS : ROUND_FLANKS)[count];
    return spots.map(([across, down]) => {
      const plateOnTop = !this.hasDealer && down < 0.3;
      const place = this.#place(this.width / 2 - across, down * this.height, 200, count > 2 ? 64 : 70, 76);
      return {
        ...place,
        stake: { x: place.x + 150, y: place.y + (plateOnTop ? 125 : 0) },
        plateOnTop,
      };
    });
  }

  /** @param {Place} place */
  #mirrored(place) {
    return { ...place, x: this.width - place.x, stake: { ...place.stake, x: this.width - place.stake.x } };
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} card
   * @param {number} below the room under the cards, for their total and the name plate
   * @returns {Place} */
  #place(x, y, width, card, below) {
    const height = card * CARD_SHAPE + below;
    return { x, y, width, height, card, stake: { x, y: y + height + 18 } };
  }
}

// For each number of seats on a side: how far each is from the middle, and its share of the way down.
const DEALER_FLANKS = [
  [],
  [[420, 0.42]],
  [
    [410, 0.5],
    [470, 0.14],
  ],
  [
    [320, 0.6],
    [452, 0.315],
    [480, 0.025],
  ],
];
const ROUND_FLANKS = [
  [],
  [[400, 0.1]],
  [
    [450, 0.52],
    [400, 0.1],
  ],
];
