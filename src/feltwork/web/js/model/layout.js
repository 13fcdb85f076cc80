/** @import {Box, Size} from "./layout/boxes.js" */
import { gap, isWithin } from "./layout/boxes.js";
import { faceTheDealer } from "./layout/dealer.js";
import { TIGHT, WIDE } from "./layout/measures.js";
import { sitInARing } from "./layout/ring.js";

export { BOARD_SPREAD, CARD_SHAPE } from "./layout/measures.js";

/**
 * @typedef {{seats: number, dealer: boolean, hand: number, board: number, laterRows?: number}} Table
 *   whether the far side is a dealer's, how many cards a hand and the board come to, and how many rows
 *   the board has under its first
 * @typedef {Size & {tight: boolean, scale: number, measures: typeof WIDE}} Scene
 * @typedef {Box & {card: number, unlabelled?: boolean, stake?: Box, button?: Box}} Place
 *   `card` is the width of its cards, and `unlabelled` says that it has no room to name its hand.
 *   Chips and the button lie on the place itself if they have no spot.
 * @typedef {{places: Place[], dealer: ?Place, board: ?Place, middle: Box, result: Box}} Arrangement
 *   `places` go clockwise from the near one, which is the viewer's. The pots lie in the `middle`.
 */

// A table is at most so many times as long as it is deep.
const LONGEST = 2.3;
const SIZES = Array.from({ length: 17 }, (_, at) => 1 - at / 16);

/**
 * Where things lie on the table, in the scene's units, which `scale` turns into pixels.
 *
 * The viewer's place is at the bottom, and the others are spread evenly along the rail. Words keep a size
 * that can be read, so it is the cards that give way: they start large, and shrink until all fits.
 */
export class Layout {
  /** @param {Size} stage in pixels @param {Table} table */
  constructor(stage, table) {
    const { scene, arrangement } = arrange(stage, table);
    this.scale = scene.scale;
    this.tight = scene.tight;
    this.width = scene.width;
    this.height = scene.height;
    this.places = arrangement.places;
    this.dealer = arrangement.dealer;
    this.board = arrangement.board;
    this.middle = arrangement.middle;
    this.result = arrangement.result;
  }

  /** @param {number} seat @param {?number} viewer's seat, which has the near place */
  placeOf(seat, viewer) {
    return this.places[(seat - (viewer ?? 0) + this.places.length) % this.places.length];
  }

  /** A ring's rail runs under the plates. A dealer's table runs off the top of the screen.
   * @returns {Box} */
  get cloth() {
    const [across, top, bottom] = this.dealer ? [0, 0, 0] : this.tight ? [14, 22, 8] : [10, 34, 0];
    return { x: this.width / 2, y: top, width: this.width - 2 * across, height: this.height - top - bottom };
  }

  /** The lettering on the cloth lies where the board will, if there is one.
   * @returns {Box} */
  get lettering() {
    if (this.dealer) return this.middle;
    const { x, y, width } = this.middle;
    return this.board ?? { x, y, width, height: this.result.y - y };
  }

  /** The pots have a box of their own, and may spread up and out from it as far as the cloth is bare.
   * With no board in the way, a `long` list of them also pushes the result down.
   * @param {boolean} betting whether there are chips in front of the seats @param {Box} [button] */
  roomInTheMiddle(betting, button, long = false) {
    const spots = [button, ...this.places.flatMap((place) => [place, betting && place.stake])];
    const isBare = (/** @type {Box} */ box) =>
      isWithin(box, this) && spots.every((spot) => !spot || gap(box, spot) >= 2);
    let { middle: room, result } = this;
    while (long && !this.board && isBare({ ...result, height: result.height + 20 })) {
      result = { ...result, y: result.y + 4 };
      room = { ...room, height: room.height + 4 };
    }
    for (const [up, out] of [
      [4, 0],
      [0, 8],
    ]) {
      const grown = () => ({ ...room, y: room.y - up, height: room.height + up, width: room.width + out });
      while (isBare(grown())) room = grown();
    }
    return { pots: room, result };
  }
}

/** @param {Size} stage @param {Table} table */
function arrange(stage, table) {
  // A hidden stage has no size, and nothing would ever fit it.
  for (const scene of scenes({ width: Math.max(stage.width, 160), height: Math.max(stage.height, 160) })) {
    for (const size of SIZES) {
      const arrangement = (table.dealer ? faceTheDealer : sitInARing)(scene, table, size);
      if (arrangement) return { scene, arrangement };
    }
  }
  throw new Error(`No table has room for ${table.seats} seats`);
}

/** The scenes that a stage can hold, the largest first.
 * @param {Size} stage @returns {Generator<Scene>} */
function* scenes({ width, height }) {
  const natural = (/** @type {typeof WIDE} */ { scene }) =>
    Math.max(1, Math.min(width / scene.width, height / scene.height));
  /** @param {typeof WIDE} measures @param {number} scale */
  const sceneOf = (measures, scale) => ({
    width: Math.min(width / scale, measures.mostScene.width, (height / scale) * LONGEST),
    height: Math.min(height / scale, measures.mostScene.height),
    tight: measures === TIGHT,
    scale,
    measures,
  });
  if (width >= Math.max(840, height) && height >= 470) yield sceneOf(WIDE, natural(WIDE));
  // Only on a stage smaller than any phone's does the whole scene shrink, words and all.
  for (let scale = natural(TIGHT); scale > 0.1; scale *= 0.94) yield sceneOf(TIGHT, scale);
}
