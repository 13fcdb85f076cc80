/** @import {Line, Plot} from "../model/protocol.js" */
import { Axes } from "../model/plot.js";
import { element, fill, shape } from "../render/dom.js";
import { whole } from "../render/morph.js";
import { drawFigure } from "./figures.js";

/** @type {Record<string, string>} */
const DASHES = { dotted: "1 6", dashed: "8 6" };

/** It is drawn afresh for whatever size it gets.
 * @param {Plot} plot */
export function drawPlot(plot) {
  const { text, lines, rings } = plot;
  const picture = element("div", { class: "plot", role: "img", "aria-label": text });
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = picture;
    if (width)
      fill(picture, shape("svg", { width, height, fill: "currentColor" }, ...shapes(plot, width, height)));
  }).observe(picture);
  const figures = lines
    .filter((line) => line.figure)
    .map((line) => drawFigure({ label: line.label, text: line.figure }, swatch(stroke(line, "2,7 24,7"))));
  const keys = lines
    .filter((line) => line.label && !line.figure)
    .map((line) => element("li", {}, swatch(stroke(line, "2,7 24,7")), line.label));
  if (rings) keys.push(element("li", {}, swatch(ring([13, 7])), rings.label));
  const parts = [
    figures.length > 0 && element("div", "figures", ...figures),
    picture,
    keys.length > 1 && element("ul", "legend", ...keys),
    element("p", "in-words", text),
  ];
  return whole(element("div", figures.length ? "tall" : "", ...parts), plot);
}

/** @param {Plot} plot @param {number} width @param {number} height */
function shapes({ unit, lines, rings, reach }, width, height) {
  const extent = extentOf(lines);
  const reached = reach.map((level) => [extent[0][0], level]);
  const axes = new Axes([...extent, ...reached], width, height, lines[0].stroke === "bars");
  const { left, right, bottom } = axes;
  const levels = axes.levels.flatMap(({ at, text }) => [
    shape("path", { d: `M${left} ${at}H${right}`, stroke: "#fff", opacity: text === "0" ? 0.35 : 0.08 }),
    shape("text", { x: left - 8, y: at + 4, "text-anchor": "end" }, text),
  ]);
  const steps = axes.steps.map(({ at, text }, place) =>
    shape("text", { x: at, y: bottom + 20, "text-anchor": "middle" }, place ? text : `${unit} ${text}`),
  );
  const drawn = lines.flatMap((line) => {
    const look = { class: `in-${line.colour}` };
    const points = line.points.map(axes.place);
    if (line.stroke === "band") return shape("polygon", { points: points.join(" "), ...look, opacity: 0.18 });
    if (line.stroke === "bars") {
      const wide = 0.8 * (axes.place([1, 0])[0] - axes.place([0, 0])[0]);
      return points.map(([x, y]) =>
        shape("rect", { x: x - wide / 2, y, width: wide, height: bottom - y, ...look }),
      );
    }
    const under = `${left},${bottom} ${points.join(" ")} ${right},${bottom}`;
    const wash = lines.length === 1 ? [shape("polygon", { points: under, ...look, opacity: 0.1 })] : [];
    return [...wash, stroke(line, points.join(" "))];
  });
  return [...levels, ...steps, ...drawn, ...(rings?.points ?? []).map(axes.place).map(ring)];
}

/** The points that must be in the picture. Bars stand on 0, and a faint line may run out of it.
 * @param {Line[]} lines @returns {number[][]} */
function extentOf(lines) {
  return lines.flatMap(({ stroke, points }) => {
    if (stroke === "bars")
      return points.flatMap(([x, y]) => [
        [x - 0.5, 0],
        [x + 0.5, y],
      ]);
    return stroke === "faint" ? [] : points;
  });
}

/** @param {Line} line @param {string} points */
function stroke({ colour, stroke }, points) {
  return shape("polyline", {
    points,
    class: `line in-${colour}`,
    fill: "none",
    stroke: "currentColor",
    opacity: stroke === "faint" ? 0.3 : 1,
    "stroke-width": stroke === "faint" ? 1 : colour === "gold" ? 3 : 2,
    "stroke-dasharray": DASHES[stroke],
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

/** @param {number[]} point */
function ring([cx, cy]) {
  return shape("circle", { class: "ring", cx, cy, r: 5, fill: "none", stroke: "#fff", "stroke-width": 2 });
}

/** @param {Element} sample of a line, for its key */
function swatch(sample) {
  return shape("svg", { class: "swatch", width: 26, height: 13, "aria-hidden": true }, sample);
}
