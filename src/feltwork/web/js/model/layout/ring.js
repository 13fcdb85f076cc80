/** @import {Arrangement, Place, Scene, Table} from "../layout.js" */
/** @import {Box} from "./boxes.js" */
import { widthToRead } from "../fan.js";
import { along, around, between, centre, distance, gap, isWithin, quarter } from "./boxes.js";
import { BOARD_SPREAD, CARD_SHAPE, CLEAR } from "./measures.js";
import { mirrored, nearPlace, spread } from "./places.js";

// Under this width a far seat's cards leave no room to name the hand.
const LEAST_LABELLED = 32;
const LONGEST_USUAL = 5;

/**
 * Seats all round the rail. In the middle, from the top, lie the pots, the board and the result.
 * @param {Scene} scene @param {Table} table @param {number} size from 0 for the smallest cards to 1
 * @returns {?Arrangement} null if they do not fit
 */
export function sitInARing(scene, { seats, hand, board: boardSize, laterRows = 0 }, size) {
  const { width, tight, measures } = scene;
  const { ring: ranges, margin, elbow, plate, nearPlate, label, nearLabel, pots, stake } = measures;
  const sized = (/** @type {number[]} */ [least, most]) => between(least, most, size);
  const x = width / 2;
  const card = sized(ranges.card);
  const unlabelled = card < LEAST_LABELLED;
  const height = card * CARD_SHAPE * CLEAR + plate + (unlabelled ? 0 : label);
  // A long hand widens its seat, for as long as the pots still fit between two.
  const long = Math.min(widthToRead(hand, card), (width - pots.width) / 2 - 2 * margin - 1);
  const seatWidth = hand > LONGEST_USUAL ? long : sized(ranges.seat);
  const seat = { x, y: margin, card, width: seatWidth, height, unlabelled };

  const held = sized(ranges.near);
  const shown = hand > 2 ? between(0.58, boardSize ? 0.72 : 1.06, size) : 1.06;
  const low = nearLabel + nearPlate + 2;
  const near = nearPlace(scene, {
    card: held,
    width: Math.min(Math.max(held * (1 + (hand - 1) * shown), measures.nearWidth), width - 12),
    height: held * CARD_SHAPE * CLEAR + low,
  });
  // The hand's name may be wider than its cards, and on a phone buttons stand beside the plate.
  const foot = { x, y: near.y + near.height - low, width: tight ? width : 280, height: low };

  const across = 1 + (boardSize - 1) * BOARD_SPREAD;
  const wanted = laterRows && size === 0 ? card : sized(ranges.board);
  const shared = boardSize ? Math.min(wanted, (width - 16) / across) : 0;
  // Where room is short, each row covers the foot of the one before.
  const rows = 1 + laterRows * between(0.72, 1.04, size);
  const row = { x, width: shared * across, height: shared * CARD_SHAPE * rows, card: shared };
  const tall = pots.height + row.height + measures.result + 2 * margin;
  const [highest, lowest] = [height + 2 * margin, near.y - tall];
  const best = Math.min((highest + stake.height + lowest) / 2, lowest);
  // Rather than have the smallest cards, a phone's corner seats keep their chips on their cards.
  // Nobody bets once the board is being run twice.
  const spare = size === 0 || laterRows ? seats : tight && size < 0.4 ? 2 : 0;

  const far = seats % 2 ? [] : [seat];
  const neighbours = (/** @type {Place} */ place) => [near, far[0] ?? mirrored(scene, place)];
  for (const curve of measures.curves) {
    const way = rail(scene, seat, curve, tight ? foot.y : scene.height - 20);
    // The smaller the cards have had to become, the further the middle may move from its best height.
    for (const y of outwards(best, (1.1 - size) * (lowest - highest), highest, lowest)) {
      const middle = { x, y, ...pots };
      const board = boardSize ? { ...row, y: y + pots.height + margin } : null;
      const result = { x, y: y + tall - measures.result, width: pots.width, height: measures.result };
      const taken = [middle, foot, ...(board ? [board] : [])];
      const free = way.filter((place) => [result, ...taken].every((box) => gap(place, box) >= margin));
      const flank = spread(free, Math.floor((seats - 1) / 2), margin + size * elbow, neighbours);
      if (!flank) continue;
      const places = [near, ...[...flank].reverse(), ...far, ...flank.map((place) => mirrored(scene, place))];
      const arrangement = { places, dealer: null, board, middle, result };
      if (layStakes(scene, arrangement, taken, spare)) return arrangement;
    }
  }
  return null;
}

/** Every place on the left half of the rail, from the top to the bottom.
 * @param {Scene} scene @param {Place} top @param {number} curve from 0 for square corners to 1 for round ends
 * @param {number} end how far down a place may reach @returns {Place[]} */
function rail({ measures: { margin } }, top, curve, end) {
  const [left, bottom] = [margin + top.width / 2, end - top.height - margin];
  const radius = curve * Math.min(top.x - left, (bottom - margin) / 2);
  const upper = quarter({ x: left + radius, y: margin + radius }, -radius, -radius).reverse();
  const lower = quarter({ x: left + radius, y: bottom - radius }, -radius, radius);
  return along([top, ...upper, ...lower, { x: top.x, y: bottom }]).map((point) => ({ ...top, ...point }));
}

/** Heights to try, the nearest to the best first.
 * @param {number} best @param {number} reach @param {number} highest @param {number} lowest */
function outwards(best, reach, highest, lowest) {
  const step = Math.max((lowest - highest) / 12, 6);
  const shifts = Array.from({ length: Math.floor(reach / step) }, (_, at) => (at + 1) * step);
  const heights = [best, ...shifts.flatMap((shift) => [best + shift, best - shift])];
  return heights.filter((y) => highest <= y && y <= lowest);
}

/** Gives each place a spot for its chips, and one for the button. False if too many have none for chips.
 * @param {Scene} scene @param {Arrangement} arrangement @param {Box[]} taken
 * @param {number} spare how many may have none */
function layStakes(scene, { places, board, middle, result }, taken, spare) {
  const { stake, button, margin, plate, nearPlate, nearWidth } = scene.measures;
  const [near, ...others] = places;
  const towards = centre(board ?? middle);

  /** The free spot that is near the place, far from the other places, and towards the middle.
   * @param {Place} place @param {Box[]} spots @param {number} apart from any other place, at least */
  const bestOf = (place, spots, apart) =>
    spots
      .filter((spot) => isWithin(spot, scene) && taken.every((box) => gap(spot, box) >= 1))
      .map((spot) => {
        const clearance = Math.min(
          ...places.map((other) => (other === place ? stake.width : gap(spot, other))),
        );
        const far = distance(centre(spot), centre(place)) + distance(centre(spot), towards);
        return { spot, clearance, cost: far - clearance };
      })
      .filter(({ clearance }) => clearance >= apart)
      .sort((one, other) => one.cost - other.cost)[0]?.spot;

  // The result comes only when the bets have gone, so chips may lie where it will.
  near.stake = { ...stake, x: near.x, y: near.y - stake.height - 3 };
  taken.push(near.stake);
  // Those nearest the middle have the least choice, so they choose first.
  for (const place of others.sort((one, other) => Math.abs(one.x - near.x) - Math.abs(other.x - near.x))) {
    const reach = distance(centre(place), towards);
    const inFront = around(place, stake, margin).filter((spot) => distance(centre(spot), towards) < reach);
    place.stake = bestOf(place, inFront, 8);
    if (place.stake) taken.push(place.stake);
    else if (spare-- === 0) return false;
  }

  taken.push(result);
  const beside = (nearWidth + button.width) / 2 + 4;
  near.button = { ...button, x: near.x + beside, y: near.y + near.height - (nearPlate + button.height) / 2 };
  for (const place of others) {
    const byThePlate = around(place, button, 1).filter((spot) => spot.y > place.y + place.height - plate - 8);
    place.button = bestOf(place, byThePlate, 4);
  }
  return true;
}
