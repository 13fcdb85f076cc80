import { Plot } from "../model/plot.js";
import { element, fill, shape } from "./dom.js";

/** @typedef {{name: string, points: [number, number][], marked?: number[]}} Line `marked` points get a ring */

/** Each line has a stroke of its own, so that colour is never the only sign.
 * @type {Record<string, string>} */
const DASHES = { house_edge: "1 6", mistakes: "8 6", unaided: "8 6", adjusted: "8 6" };
const BOLD = ["net", "wallet"];

/** Amounts over rounds, drawn afresh for whatever size it gets. The style sheet colours a line by its name.
 * @param {Line[]} lines @param {string} label @param {string} [unit] of the axis */
export function plot(lines, label, unit = "Round") {
  return sizedPicture(label, (width, height) => picture(lines, unit, width, height));
}

/** @param {string} label @param {(width: number, height: number) => Element[]} shapes */
export function sizedPicture(label, shapes) {
  const root = element("div", { class: "plot", role: "img", "aria-label": label });
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = root;
    if (width) fill(root, shape("svg", { width, height, fill: "currentColor" }, ...shapes(width, height)));
  }).observe(root);
  return root;
}

/** The level lines of a plot, with their amounts.
 * @param {Plot} laid */
export function levelLines({ levels, left, right }) {
  return levels.flatMap(({ at, text }) => [
    shape("path", { d: `M${left} ${at}H${right}`, stroke: "#fff", opacity: text === "0" ? 0.35 : 0.08 }),
    shape("text", { x: left - 8, y: at + 4, "text-anchor": "end" }, text),
  ]);
}

/** A short piece of a line, for its key.
 * @param {string} name */
export function swatch(name) {
  return shape(
    "svg",
    { class: "swatch", width: 26, height: 10, "aria-hidden": true },
    stroke(name, "2,5 24,5"),
  );
}

/** The ring on a marked point, for its key. */
export function ringSwatch() {
  return shape("svg", { class: "swatch", width: 14, height: 14, "aria-hidden": true }, ring([7, 7]));
}

/** @param {number[]} point */
function ring([cx, cy]) {
  return shape("circle", { class: "ring", cx, cy, r: 5, fill: "none", stroke: "#fff", "stroke-width": 2 });
}

/** @param {Line[]} lines @param {string} unit @param {number} width @param {number} height */
function picture(lines, unit, width, height) {
  const laid = new Plot(
    lines.map((line) => line.points),
    width,
    height,
  );
  const { left, right, bottom } = laid;
  const rounds = laid.rounds.map(({ at, text }, place) =>
    shape("text", { x: at, y: bottom + 20, "text-anchor": "middle" }, place ? text : `${unit} ${text}`),
  );
  const paths = laid.lines.map((points) => points.join(" "));
  const under = `${left},${bottom} ${paths[0]} ${right},${bottom}`;
  const wash = { points: under, class: `of-${lines[0].name}`, fill: "currentColor", opacity: 0.1 };
  const strokes = lines.map(({ name }, at) => stroke(name, paths[at]));
  if (lines.length === 1) strokes.unshift(shape("polygon", wash));
  const rings = lines.flatMap(({ marked = [] }, at) => marked.map((point) => ring(laid.lines[at][point])));
  return [...levelLines(laid), ...rounds, ...strokes, ...rings];
}

/** @param {string} name @param {string} points */
function stroke(name, points) {
  return shape("polyline", {
    points,
    class: `line of-${name}`,
    fill: "none",
    stroke: "currentColor",
    "stroke-width": BOLD.includes(name) ? 3 : 2,
    "stroke-dasharray": DASHES[name],
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}
