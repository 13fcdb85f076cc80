import { keyed } from "../dom.js";

/** A list that stays at its newest line, unless the reader has scrolled back.
 * @param {HTMLElement} lines @param {string[]} keys @param {(at: number) => Element} create */
export function showLines(lines, keys, create) {
  const atTheEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  keyed(lines, keys, (at) => ({ root: create(at) }));
  if (atTheEnd) lines.scrollTop = lines.scrollHeight;
}
