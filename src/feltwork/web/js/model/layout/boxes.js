/**
 * Plane geometry for the table's layout. A box's `x` is its middle and `y` its top.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {Point & Size} Box
 */

// How finely a way is searched for a free spot.
const STEP = 4;

/** @param {number} least @param {number} most @param {number} share of the way from one to the other */
export function between(least, most, share) {
  return least + (most - least) * share;
}

/** @param {Box} box @returns {Point} */
export function centre({ x, y, height }) {
  return { x, y: y + height / 2 };
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The room between two boxes, across or down, whichever is more. It is negative if they overlap.
 * @param {Box} one @param {Box} other */
export function gap(one, other) {
  const across = Math.abs(one.x - other.x) - (one.width + other.width) / 2;
  return Math.max(across, one.y - other.y - other.height, other.y - one.y - one.height);
}

/** @param {Box} box @param {Size} area */
export function isWithin({ x, y, width, height }, area) {
  return x >= width / 2 && x + width / 2 <= area.width && y >= 0 && y + height <= area.height;
}

/** Points a step apart along the lines from each corner to the next.
 * @param {Point[]} corners */
export function along(corners) {
  return corners.slice(1).flatMap((to, at) => {
    const from = corners[at];
    const steps = Math.ceil(distance(from, to) / STEP);
    return Array.from({ length: steps }, (_, step) => ({
      x: between(from.x, to.x, step / steps),
      y: between(from.y, to.y, step / steps),
    }));
  });
}

/** A quarter of an ellipse, from the point level with its centre to the point above or below it.
 * @param {Point} middle @param {number} across @param {number} down */
export function quarter(middle, across, down) {
  return Array.from({ length: 13 }, (_, at) => ({
    x: middle.x + across * Math.cos((at * Math.PI) / 24),
    y: middle.y + down * Math.sin((at * Math.PI) / 24),
  }));
}

/** Every way in which something of this size can lie against a box.
 * @param {Box} box @param {Size} size @param {number} margin @returns {Box[]} */
export function around(box, size, margin) {
  const across = (box.width + size.width) / 2 + margin;
  const [left, right] = [box.x - across, box.x + across];
  const [top, bottom] = [box.y - size.height - margin, box.y + box.height + margin];
  const corners = [
    [box.x, top],
    [right, top],
    [right, bottom],
    [box.x, bottom],
    [left, bottom],
    [left, top],
    [box.x, top],
  ];
  return along(corners.map(([x, y]) => ({ x, y }))).map((point) => ({ ...point, ...size }));
}
