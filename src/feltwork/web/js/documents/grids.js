/** @import {Cell, Grid, Squares} from "../model/protocol.js" */
/** @import {Reader} from "./reader.js" */
import { withArrowKeys } from "../render/arrows.js";
import { element } from "../render/dom.js";
import { meter, signed } from "./figures.js";

// With more columns than this, squares need more than a third of the page.
const NARROW_GRID = 11;
// A player's name may be one, and must break before it pushes the figures out of sight.
const LONG_WORD = /\S{13}/;

/** One that is too wide scrolls, so it takes the focus.
 * @param {Grid} grid @param {Reader} reader */
export function drawGrid({ title, columns, rows, words }, reader) {
  const side = (/** @type {number} */ at) => (at < words ? "left" : "");
  const heads = columns.map((name, at) => element("th", { scope: "col", class: side(at) }, name));
  const lines = rows.map((row, down) =>
    cellsOf(row).map((cell, at) => {
      const text = linked(cell, signed(cell.text, cell.colour ?? (at ? undefined : "")), reader);
      if (at) return element("td", side(at), text);
      const again = down > 0 && row[0] === rows[down - 1][0];
      const heading = element("th", { scope: "row", class: again ? "left muted" : "left" }, text);
      if (LONG_WORD.test(cell.text)) heading.style.setProperty("overflow-wrap", "anywhere");
      return heading;
    }),
  );
  const made = table(heads, lines);
  made.style.setProperty("overflow-wrap", "normal"); // or narrow columns would break their figures
  return element("div", { class: "numbers", role: "region", "aria-label": title, tabindex: 0 }, made);
}

/** @param {Squares} block @param {Reader} [reader] for squares that lead somewhere */
export function drawSquares({ grids, legend }, reader) {
  const keys = legend.map(({ text, colour, meaning }) =>
    element("li", {}, element("span", `square on-${colour}`, text), ` ${meaning}`),
  );
  const made = element(
    "div",
    grids.length > 3 ? "chart long" : "chart",
    ...grids.map((grid) => squaresOf(grid, reader)),
    element("ul", "legend", ...keys),
  );
  // Printers drop backgrounds unless told otherwise, in a word that CSS 2.1 lacks.
  for (const prefix of ["", "-webkit-"]) made.style.setProperty(`${prefix}print-color-adjust`, "exact");
  return made;
}

/** @param {Grid} grid @param {Reader} [reader] */
function squaresOf({ title, columns: [corner, ...columns], rows }, reader) {
  const heads = [
    element("th", { scope: "col", class: "corner" }, element("span", "unseen", corner)),
    ...columns.map((name) => element("th", { scope: "col" }, name)),
  ];
  const lines = rows
    .map(cellsOf)
    .map(([heading, ...cells]) => [
      element("th", { scope: "row" }, heading.text),
      ...cells.map((cell) => square(cell, reader)),
    ]);
  const made = table(heads, lines);
  made.prepend(element("caption", "caption", title));
  return element("div", heads.length > NARROW_GRID ? "grid broad" : "grid", withArrowKeys(made));
}

/** @param {Cell} cell @param {Reader} [reader] */
function square(cell, reader) {
  const { text, colour, shares, marks = [], name, meaning } = cell;
  const title = [name, meaning ?? text].filter(Boolean).join(": ");
  const indices = marks.map((mark) =>
    element("span", "index", element("span", {}, mark[0]), element("span", {}, mark.slice(1))),
  );
  const code = element("span", { "aria-hidden": true }, text, ...indices);
  const content = linked(cell, element("span", {}, code, element("span", "unseen", title)), reader);
  const look = shares ? "square in-shares" : `square on-${colour ?? ""}`;
  const attributes = { class: look, title, "aria-current": cell.chosen ?? null };
  return element("td", attributes, shares && meter(shares), content);
}

/** @param {Cell} cell @param {HTMLElement} content @param {Reader} [reader] */
function linked({ to }, content, reader) {
  return to && reader ? reader.anchor(to, {}, content) : content;
}

/** @param {(Cell | string)[]} row @returns {Cell[]} */
function cellsOf(row) {
  return row.map((cell) => (typeof cell === "string" ? { text: cell } : cell));
}

/** @param {Element[]} heads @param {Element[][]} lines */
function table(heads, lines) {
  const head = heads.length > 0 && element("thead", {}, element("tr", {}, ...heads));
  const body = element("tbody", {}, ...lines.map((cells) => element("tr", {}, ...cells)));
  return element("table", {}, head, body);
}
