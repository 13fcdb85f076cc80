/** @import {Arrangement, Scene, Table} from "../layout.js" */
import { along, between, gap, quarter } from "./boxes.js";
import { CARD_SHAPE, CLEAR } from "./measures.js";
import { mirrored, nearPlace, spread } from "./places.js";

// On a phone the viewer's place is no narrower than this, so that four split hands can be read.
const LEAST_FOR_SPLITS = 240;
const LEAST_FOR_WORDS = 48;

/**
 * The dealer at the top, and the other seats down both sides.
 * @param {Scene} scene @param {Table} table @param {number} size from 0 for the smallest cards to 1
 * @returns {?Arrangement} null if they do not fit
 */
export function faceTheDealer(scene, { seats }, size) {
  const { width, tight, measures } = scene;
  const { dealer: ranges, margin, elbow, plate, nearPlate, label, nearLabel } = measures;
  const sized = (/** @type {number[]} */ [least, most]) => between(least, most, size);
  const [x, others] = [width / 2, seats - 1];
  const card = sized(ranges.card);
  const cards = tight ? card * CARD_SHAPE * CLEAR : card * CARD_SHAPE + 8;
  const seat = { card, width: sized(ranges.seat), height: cards + label + plate };
  const rail = tight ? margin : width * 0.055;
  const inner = Math.min(width - 2 * (others ? rail + seat.width + margin : 8), 520);

  const held = sized(ranges.near);
  const share = others > 4 ? 0.3 : others ? 0.46 : 0.6;
  const near = nearPlace(scene, {
    card: held,
    width: !tight ? width * share : inner >= LEAST_FOR_SPLITS ? inner : width - 12,
    height: held * CARD_SHAPE + nearLabel + nearPlate + (tight ? 8 : 20),
  });
  const dealt = sized(ranges.dealer);
  const [top, height] = [between(4, 22, size), dealt * CARD_SHAPE + nearLabel + 6];
  const dealer = { x, y: top, width: tight ? inner : Math.min(inner, 380), height, card: dealt };
  const middle = { x, y: top + height, width: inner, height: near.y - top - height };
  if (middle.height < sized(ranges.middle)) return null;

  const left = rail + seat.width / 2;
  const bottom = scene.height - seat.height - (tight ? 0 : 40);
  const bend = tight ? { x: 0, y: 0 } : { x: (x - left) * 0.55, y: bottom * 0.75 };
  const corner = quarter({ x: left + bend.x, y: bottom - bend.y }, -bend.x, bend.y);
  const way = along([{ x: left, y: margin }, ...corner]).map((point) => ({ ...seat, ...point }));
  const free = way.filter((place) => gap(place, middle) >= 0);
  const edge = { x: left, y: -margin, width: seat.width, height: 0 };
  const flank = spread(free, Math.ceil(others / 2), margin + (size * elbow) / 4, () => [edge, near]);
  if (!flank) return null;
  const right = flank.slice(others % 2).map((place) => mirrored(scene, place));
  // Words have the whole width of a phone, if the seats leave a band of cloth bare.
  const y = Math.max(middle.y, ...flank.map((place) => place.y + place.height));
  const band = { x, y, width: width - 16, height: near.y - y };
  const words = tight && band.height >= LEAST_FOR_WORDS ? band : middle;
  return { places: [near, ...flank.reverse(), ...right], dealer, board: null, middle: words, result: words };
}
