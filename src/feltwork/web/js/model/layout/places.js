/** @import {Place, Scene} from "../layout.js" */
/** @import {Box} from "./boxes.js" */
import { gap } from "./boxes.js";

/** The viewer's place, at the bottom.
 * @param {Scene} scene @param {{width: number, height: number, card: number}} size @returns {Place} */
export function nearPlace(scene, size) {
  return { ...size, x: scene.width / 2, y: scene.height - size.height - 2 };
}

/** @param {Scene} scene @param {Place} place @returns {Place} */
export function mirrored(scene, place) {
  return { ...place, x: scene.width - place.x };
}

/**
 * So many of the places on a way, as far as can be from each other and from their neighbours at its ends.
 * @param {Place[]} way @param {number} count @param {number} least room between them
 * @param {(place: Place) => Box[]} neighbours
 * @returns {?Place[]} null if they do not fit
 */
export function spread(way, count, least, neighbours) {
  const apartBy = (/** @type {number} */ room) => {
    /** @type {Place[]} */
    const chosen = [];
    for (const place of way) {
      if (chosen.length === count) break;
      if ([...chosen, ...neighbours(place)].every((box) => gap(place, box) >= room)) chosen.push(place);
    }
    return chosen.length === count ? chosen : null;
  };
  if (!apartBy(least)) return null;
  let [possible, impossible] = [least, 1024];
  while (impossible - possible > 1) {
    const room = (possible + impossible) / 2;
    if (apartBy(room)) possible = room;
    else impossible = room;
  }
  return apartBy(possible);
}
