// Fonts differ in width, and the style sheet cannot ask whether words fit. So they are measured.
/** @import {Box} from "../model/layout/boxes.js" */
import { position } from "./dom.js";

/**
 * Adds the classes one by one, each of which makes the content smaller, until nothing overflows.
 * @param {HTMLElement} box @param {string[]} steps
 * @param {() => boolean} [overflows] by default, whether the box's content is wider or taller than it
 */
export function fit(box, steps, overflows = () => spills(box)) {
  box.classList.remove(...steps);
  for (const step of steps) {
    if (!overflows()) return;
    box.classList.add(step);
  }
}

/** @param {HTMLElement} box */
function spills(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2;
}

/** @param {HTMLElement} target @param {Box} box @param {Box} [parent] the box that the target's parent fills */
export function lay(target, { x, y, width, height }, parent) {
  const [left, top] = parent ? [parent.x - parent.width / 2, parent.y] : [0, 0];
  position(target, { left: x - width / 2 - left, top: y - top, width, height });
}
