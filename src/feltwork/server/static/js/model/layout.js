/** @import {Box, Size} from "./boxes.js" */
import { along, around, between, centre, distance, gap, isWithin, quarter } from "./boxes.js";

/**
 * Where things lie on the table, in the scene's units, which `scale` turns into pixels.
 *
 * The viewer's place is at the bottom, and the others are spread evenly along the rail. Words keep a size
 * that can be read, so it is the cards that give way: they start large, and shrink until all fits.
 *
 * @typedef {{seats: number, dealer: boolean, hand: number, board: number}} Table
 *   whether the far side is a dealer's, and how many cards a hand and the board come to
 * @typedef {Box & {card: number, unlabelled?: boolean, stake?: Box, button?: Box}} Place
 *   `card` is the width of its cards, and `unlabelled` says that it has no room to name its hand.
 *   Chips and the button lie on the place itself if they have no spot.
 */

export const CARD_SHAPE = 1.4;
export const BOARD_SPREAD = 1.06;
// The share of a card's height that nothing may lie over.
const CLEAR = 0.8;
const SHRINKINGS = 16;

// The style sheet draws plates, labels and stakes at these sizes. A pair is the least and the most.
const WIDE = {
  scene: { width: 1200, height: 620 },
  mostScene: { width: 1320, height: 720 },
  margin: 8,
  elbow: 24,
  plate: 44,
  nearPlate: 48,
  label: 24,
  nearLabel: 32,
  stake: { width: 92, height: 26 },
  button: { width: 28, height: 28 },
  pots: { width: 300, height: 36 },
  result: 36,
  curves: [1, 0.6],
  ring: { seat: [124, 190], card: [38, 66], near: [62, 108], board: [50, 92] },
  dealer: { seat: [140, 210], card: [44, 76], near: [70, 128], dealer: [60, 108], middle: [64, 104] },
};
/** @type {typeof WIDE} */
const TIGHT = {
  scene: { width: 400, height: 520 },
  mostScene: { width: 720, height: 700 },
  margin: 2,
  elbow: 22,
  plate: 30,
  nearPlate: 34,
  label: 16,
  nearLabel: 20,
  stake: { width: 52, height: 16 },
  button: { width: 18, height: 18 },
  pots: { width: 140, height: 32 },
  result: 22,
  curves: [0.7, 0],
  ring: { seat: [78, 136], card: [24, 52], near: [46, 96], board: [32, 68] },
  dealer: { seat: [88, 124], card: [24, 56], near: [38, 100], dealer: [32, 92], middle: [16, 72] },
};
// Under this width a far seat's cards leave no room to name the hand.
const LEAST_LABELLED = 32;
// The viewer's place is no narrower than this, so that four hands can be read.
const LEAST_FOR_SPLITS = 240;

export class Layout {
  /** The places clockwise from the near one, which is the viewer's.
   * @type {Place[]} */
  places = [];
  /** @type {?Place} */
  dealer = null;
  /** @type {?Place} */
  board = null;
  /** Where the lettering and the result go: at a ring, the pots and the result have a box each. */
  middle = { x: 0, y: 0, width: 0, height: 0 };
  result = this.middle;
  #table;
  #sizes;

  /** @param {Size} stage in pixels @param {Table} table */
  constructor(stage, table) {
    this.#table = table;
    this.tight = stage.width < 840 || stage.height < 470 || stage.width < stage.height;
    this.#sizes = this.tight ? TIGHT : WIDE;
    const { scene, mostScene } = this.#sizes;
    this.scale = Math.max(1, Math.min(stage.width / scene.width, stage.height / scene.height));
    // Only on a stage smaller than any phone's does the whole scene shrink, words and all.
    for (; ; this.scale *= 0.94) {
      this.width = Math.min(stage.width / this.scale, mostScene.width);
      this.height = Math.min(stage.height / this.scale, mostScene.height);
      if (this.#arrange() || this.scale < 0.3) break;
    }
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
   * @param {boolean} betting whether there are chips in front of the seats */
  roomForPots(betting) {
    const spots = this.places.flatMap((place) => [place, place.button, betting && place.stake]);
    const isBare = (/** @type {Box} */ box) =>
      isWithin(box, this) && spots.every((spot) => !spot || gap(box, spot) >= 2);
    let room = this.middle;
    for (const [up, out] of [
      [4, 0],
      [0, 8],
    ]) {
      const grown = () => ({ ...room, y: room.y - up, height: room.height + up, width: room.width + out });
      while (isBare(grown())) room = grown();
    }
    return room;
  }

  #arrange() {
    for (let step = SHRINKINGS; step >= 0; step--) {
      const size = step / SHRINKINGS;
      if (this.#table.dealer ? this.#faceTheDealer(size) : this.#sitInARing(size)) return true;
    }
    return false;
  }

  /** @param {number} size from 0 for the smallest cards to 1 for the largest */
  #faceTheDealer(size) {
    const { dealer: ranges, margin, plate, nearPlate, label, nearLabel } = this.#sizes;
    const sized = (/** @type {number[]} */ [least, most]) => between(least, most, size);
    const [x, others] = [this.width / 2, this.#table.seats - 1];
    const card = sized(ranges.card);
    const cards = card * CARD_SHAPE * (this.tight ? CLEAR : 1);
    const seat = { card, width: sized(ranges.seat), height: cards + label + plate + (this.tight ? 0 : 8) };
    const rail = this.tight ? margin : this.width * 0.055;
    const inner = Math.min(this.width - 2 * (others ? rail + seat.width + margin : 8), 520);

    const share = others > 4 ? 0.3 : others ? 0.46 : 0.6;
    const nearWidth = !this.tight ? this.width * share : inner >= LEAST_FOR_SPLITS ? inner : this.width - 12;
    const near = this.#near(sized(ranges.near), nearWidth, 1, nearLabel + nearPlate + (this.tight ? 8 : 20));
    const dealt = sized(ranges.dealer);
    const height = dealt * CARD_SHAPE + nearLabel + 6;
    const top = between(4, 22, size);
    this.dealer = { x, y: top, width: this.tight ? inner : Math.min(inner, 380), height, card: dealt };
    const room = near.y - top - height;
    this.middle = this.result = { x, y: top + height, width: inner, height: room };

    const left = rail + seat.width / 2;
    const bottom = this.height - seat.height - (this.tight ? 0 : 40);
    const bend = this.tight ? { x: 0, y: 0 } : { x: (x - left) * 0.55, y: bottom * 0.75 };
    const corner = quarter({ x: left + bend.x, y: bottom - bend.y }, -bend.x, bend.y);
    const way = along([{ x: left, y: margin }, ...corner]).map((point) => ({ ...seat, ...point }));
    const edge = { x: left, y: -margin, width: seat.width, height: 0 };
    const free = way.filter((place) => gap(place, this.middle) >= 0);
    const flank = this.#spread(free, Math.ceil(others / 2), size / 4, () => [edge, near]);
    if (!flank || room < sized(ranges.middle)) return false;
    const right = flank.slice(others % 2).map((place) => this.#mirrored(place));
    this.places = [near, ...flank.reverse(), ...right];
    return true;
  }

  /** @param {number} size */
  #sitInARing(size) {
    const { ring: ranges, margin, plate, nearPlate, label, nearLabel, pots, result, curves } = this.#sizes;
    const sized = (/** @type {number[]} */ [least, most]) => between(least, most, size);
    const { seats, hand, board } = this.#table;
    const x = this.width / 2;
    const card = sized(ranges.card);
    const labelled = card >= LEAST_LABELLED;
    const height = card * CARD_SHAPE * CLEAR + plate + (labelled ? label : 0);
    const seat = { card, width: sized(ranges.seat), height, unlabelled: !labelled };

    const held = sized(ranges.near);
    const spread = hand > 2 ? between(0.55, 1.06, size) : 1.06;
    const nearWidth = Math.min(Math.max(held * (1 + (hand - 1) * spread), 120), this.width - 12);
    const near = this.#near(held, nearWidth, CLEAR, nearLabel + nearPlate + 2);
    // The hand's name may be wider than its cards, and on a phone a button stands beside the plate.
    const low = nearLabel + nearPlate + 2;
    const foot = { x, y: near.y + near.height - low, width: this.tight ? this.width : 280, height: low };

    const across = 1 + (board - 1) * BOARD_SPREAD;
    const shared = board ? Math.min(sized(ranges.board), (this.width - 16) / across) : 0;
    const row = { x, width: shared * across, height: shared * CARD_SHAPE, card: shared };
    const tall = pots.height + row.height + result + 2 * margin;
    const [highest, lowest] = [height + 2 * margin, near.y - tall];
    if (lowest < highest) return false;
    const best = Math.min((highest + this.#sizes.stake.height + lowest) / 2, lowest);

    for (const curve of curves) {
      const way = this.#rail(seat, curve, this.tight ? foot.y : this.height - 20);
      // The middle leaves its best height only once the cards have had to shrink.
      for (const y of outwards(best, (1.1 - size) * (lowest - highest), highest, lowest)) {
        this.middle = { x, y, ...pots };
        this.board = board ? { ...row, y: y + pots.height + margin } : null;
        this.result = { x, y: y + tall - result, width: pots.width, height: result };
        const taken = [this.middle, this.result, foot, ...(this.board ? [this.board] : [])];
        const free = way.filter((place) => taken.every((box) => gap(place, box) >= margin));
        const far = seats % 2 ? [] : [{ ...seat, x, y: margin }];
        const count = Math.floor((seats - 1) / 2);
        const flank = this.#spread(free, count, size, (place) => [near, far[0] ?? this.#mirrored(place)]);
        if (!flank) continue;
        this.places = [near, ...flank.toReversed(), ...far, ...flank.map((place) => this.#mirrored(place))];
        // Rather than have the smallest cards, the corner seats of a phone keep their chips on their cards.
        if (this.#layStakes(taken, size === 0 ? seats : this.tight && size < 0.4 ? 2 : 0)) return true;
      }
    }
    return false;
  }

  /** @param {number} card @param {number} width @param {number} clear @param {number} below @returns {Place} */
  #near(card, width, clear, below) {
    const height = card * CARD_SHAPE * clear + below;
    return { x: this.width / 2, y: this.height - height - 2, width, height, card };
  }

  /** Every place on the left half of a ring's rail, from the top to the bottom.
   * @param {Size & {card: number}} seat @param {number} curve from 0 for square corners to 1 for round ends
   * @param {number} end how far down a place may reach
   * @returns {Place[]} */
  #rail(seat, curve, end) {
    const { margin } = this.#sizes;
    const [x, left, bottom] = [this.width / 2, margin + seat.width / 2, end - seat.height - margin];
    const radius = curve * Math.min(x - left, (bottom - margin) / 2);
    const upper = quarter({ x: left + radius, y: margin + radius }, -radius, -radius).reverse();
    const lower = quarter({ x: left + radius, y: bottom - radius }, -radius, radius);
    const corners = [{ x, y: margin }, ...upper, ...lower, { x, y: bottom }];
    return along(corners).map((point) => ({ ...seat, ...point }));
  }

  /**
   * So many of the places on a way, as far as can be from each other and from their neighbours at its ends.
   * @param {Place[]} way @param {number} count
   * @param {number} ease from 0 to 1, how much elbow room they must have
   * @param {(place: Place) => Box[]} neighbours
   * @returns {?Place[]} null if they do not fit
   */
  #spread(way, count, ease, neighbours) {
    const atLeast = (/** @type {number} */ room) => {
      /** @type {Place[]} */
      const chosen = [];
      for (const place of way) {
        if (chosen.length === count) break;
        if ([...chosen, ...neighbours(place)].every((box) => gap(place, box) >= room)) chosen.push(place);
      }
      return chosen.length === count ? chosen : null;
    };
    let [possible, impossible] = [this.#sizes.margin + ease * this.#sizes.elbow, this.height];
    if (!atLeast(possible)) return null;
    while (impossible - possible > 1) {
      const room = (possible + impossible) / 2;
      if (atLeast(room)) possible = room;
      else impossible = room;
    }
    return atLeast(possible);
  }

  /** Finds each place a spot for its chips, and one for the button. False if too many have none for chips.
   * @param {Box[]} middle @param {number} spare how many may have none */
  #layStakes(middle, spare) {
    const { stake, button } = this.#sizes;
    const [near, ...others] = this.places;
    // The result comes only when the bets have gone, so the viewer's chips may lie where it will.
    near.stake = { ...stake, x: near.x, y: near.y - stake.height - 3 };
    const taken = [...middle.filter((box) => box !== this.result), near.stake];
    // Those nearest the middle have the least choice, so they choose first.
    const inwards = (/** @type {Place} */ place) => Math.abs(place.x - near.x);
    for (const place of others.sort((one, other) => inwards(one) - inwards(other))) {
      place.stake = this.#inFront(place, stake, taken, 8);
      if (place.stake) taken.push(place.stake);
      else if (spare-- === 0) return false;
    }
    for (const place of this.places) place.button = this.#inFront(place, button, [...taken, this.result], 4);
    return true;
  }

  /** The free spot against a place that is most plainly its own, and towards the middle of the table.
   * @param {Place} place @param {Size} size @param {Box[]} taken
   * @param {number} apart how far it must be from any other place @returns {Box | undefined} */
  #inFront(place, size, taken, apart) {
    const { margin } = this.#sizes;
    const others = this.places.filter((other) => other !== place);
    const [own, middle] = [centre(place), centre(this.board ?? this.middle)];
    const cost = (/** @type {Box} */ spot) =>
      distance(centre(spot), own) * 1.5 + distance(centre(spot), middle) * 2;
    return around(place, size, Math.min(margin, apart / 2))
      .filter((spot) => isWithin(spot, this) && distance(centre(spot), middle) < distance(own, middle))
      .filter((spot) => taken.every((box) => gap(spot, box) >= 1))
      .filter((spot) => others.every((other) => gap(spot, other) >= apart))
      .sort((one, other) => cost(one) - cost(other))[0];
  }

  /** @param {Place} place @returns {Place} */
  #mirrored(place) {
    return { ...place, x: this.width - place.x };
  }
}

/** Heights to try, the nearest to the best first.
 * @param {number} best @param {number} reach @param {number} highest @param {number} lowest */
function outwards(best, reach, highest, lowest) {
  const step = Math.max((lowest - highest) / 12, 6);
  const shifts = Array.from({ length: Math.floor(reach / step) }, (_, at) => (at + 1) * step);
  const heights = [best, ...shifts.flatMap((shift) => [best + shift, best - shift])];
  return heights.filter((y) => highest <= y && y <= lowest);
}
