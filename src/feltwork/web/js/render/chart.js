/** @import {ChartCell, ChartSection, Progress, StrategyChart} from "../model/study.js" */
import { element, list } from "./dom.js";

/** @typedef {(cell: ChartCell) => {look: string, text: string}} Painter */

// Any more columns than the dealer has up cards, and a section needs more room.
const UP_CARDS = 10;

/** The chart in the colours of its moves, with its key and the rules that it holds for.
 * @param {StrategyChart} chart */
export function strategyChart({ sections, legend, notes, house_rules }) {
  const made = element(
    "div",
    sizeOf(sections),
    ...sections.map((section) => grid(section, ({ move, code }) => ({ look: move, text: code }))),
    element(
      "div",
      "reading",
      element("h2", "caption", "How to read it"),
      key(legend.map(({ move, code, text }) => [move, code, text])),
      list(notes, "sentences"),
    ),
    element(
      "div",
      { id: "chart-house-rules", class: "reading" },
      element("h2", "caption", "House rules"),
      list(house_rules, "sentences"),
    ),
  );
  // Printers drop backgrounds unless told otherwise, in a word that CSS 2.1 lacks.
  for (const prefix of ["", "-webkit-"]) made.style.setProperty(`${prefix}print-color-adjust`, "exact");
  return made;
}

/** The chart in the colours of what has been learnt.
 * @param {Progress} progress */
export function masteryChart({ chart, legend }) {
  const marks = new Map(legend.map(({ mastery, mark }) => [mastery, mark]));
  /** @type {Painter} */
  const paint = ({ code, mastery = "" }) => ({ look: mastery, text: code + (marks.get(mastery) ?? "") });
  return element(
    "div",
    sizeOf(chart.sections),
    element("h2", {}, "What you have mastered"),
    key(legend.map(({ mastery, mark, text }) => [mastery, mark, text])),
    ...chart.sections.map((section) => grid(section, paint)),
    key(chart.legend.map(({ code, text }) => ["", code, text])),
  );
}

/** Three sections fit side by side. Any more stand in twos.
 * @param {ChartSection[]} sections */
function sizeOf(sections) {
  return sections.length > 3 ? "chart long" : "chart";
}

/** @param {ChartSection} section @param {Painter} paint */
function grid({ title, columns, rows }, paint) {
  const square = (/** @type {ChartCell} */ cell) => {
    const { look, text } = paint(cell);
    const marks = (cell.marks ?? []).map((mark) =>
      element("span", "index", element("span", {}, mark[0]), element("span", {}, mark.slice(1))),
    );
    const code = element("span", { "aria-hidden": true }, text, ...marks);
    return element(
      "td",
      { class: `square ${look}`, title: cell.text },
      code,
      element("span", "unseen", cell.text),
    );
  };
  const heads = columns.map((column) => element("th", { scope: "col" }, column));
  const corner = element("th", { scope: "col", class: "corner" }, element("span", "unseen", "Your hand"));
  const lines = rows.map(({ label, cells }) =>
    element("tr", {}, element("th", { scope: "row" }, label), ...cells.map(square)),
  );
  return element(
    "div",
    columns.length > UP_CARDS ? "grid broad" : "grid",
    element(
      "table",
      {},
      element("caption", "caption", title),
      element("thead", {}, element("tr", {}, corner, ...heads)),
      element("tbody", {}, ...lines),
    ),
  );
}

/** @param {string[][]} meanings each a class, what its squares say, and what that means */
function key(meanings) {
  const items = meanings.map(([look, code, text]) =>
    element("li", {}, element("span", `square ${look}`, code), ` ${text}`),
  );
  return element("ul", "legend", ...items);
}
