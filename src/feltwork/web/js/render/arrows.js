/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Makes a table's links or buttons one stop for Tab. The arrow keys move among them.
 * @param {HTMLElement} table */
export function withArrowKeys(table) {
  stopAt(table.querySelector("[aria-current] a") ?? table.querySelector("a, button"));
  // Only a property, since `morph` may turn this table into a plain one, and a plain one into this.
  table.onkeydown = moveFocus;
  return table;
}

/** @param {?Element} cell @returns {HTMLElement[]} */
function withItsTable(cell) {
  return Array.from(cell?.closest("table")?.querySelectorAll("a, button") ?? []);
}

/** Makes it the one in its table that Tab stops at.
 * @param {?Element} stop */
export function stopAt(stop) {
  for (const cell of withItsTable(stop)) cell.tabIndex = cell === stop ? 0 : -1;
}

/** To the nearest in an arrow's direction; up and down also look to the sides, so that all can be reached.
 * @param {KeyboardEvent} event */
function moveFocus(event) {
  const [down, across] = STEPS[event.key] ?? [];
  const from = /** @type {HTMLElement} */ (event.target);
  if (down === undefined || event.altKey) return;
  event.preventDefault();
  const place = (/** @type {Element} */ cell) =>
    [cell.closest("tr")?.rowIndex, cell.closest("td")?.cellIndex].map(Number);
  const [row, column] = place(from);
  const distance = (/** @type {Element} */ cell) => {
    const [y, x] = place(cell);
    const ahead = down ? (y - row) * down : y === row ? (x - column) * across : 0;
    return ahead > 0 ? 100 * ahead + Math.abs(x - column) : Infinity;
  };
  const onTheWay = withItsTable(from).filter((cell) => distance(cell) < Infinity);
  const [nearest] = onTheWay.sort((one, other) => distance(one) - distance(other));
  stopAt(nearest);
  nearest?.focus();
}
