/** @import {CountBar, Fan} from "../model/lab.js" */
import { Plot } from "../model/plot.js";
import { shape } from "./dom.js";
import { levelLines, sizedPicture } from "./plot.js";

const BANDS = [
  [5, 95],
  [25, 75],
];
const LEAST_PITCH = 24; // between two labels of counts

/** Bands of bankrolls over the hours, with the middle player's line and a few real courses.
 * @param {Fan} fan @param {number} top the most that is shown, so that two fans can share a scale */
export function fanPlot({ hours, percentiles, samples, text }, top) {
  const line = (/** @type {number[]} */ held) =>
    held.map((chips, at) => /** @type {[number, number]} */ ([hours[at], Math.min(chips, top)]));
  const lines = [percentiles[50], ...BANDS.flat().map((share) => percentiles[share]), ...samples].map(line);
  return sizedPicture(text, (width, height) => {
    const laid = new Plot(
      [
        [
          [0, 0],
          [0, top],
        ],
        ...lines,
      ],
      width,
      height,
    );
    const [, middle, ...others] = laid.lines;
    const bands = BANDS.map((_, at) => [...others[2 * at], ...others[2 * at + 1].slice().reverse()]);
    // A course that rises out of the picture ends there.
    const courses = others.slice(2 * BANDS.length).map((points, at) => {
      const out = samples[at].findIndex((chips) => chips > top);
      return out < 0 ? points : points.slice(0, out + 1);
    });
    const stroke = { fill: "none", stroke: "currentColor", "stroke-linejoin": "round" };
    return [
      ...levelLines(laid),
      ...laid.rounds.map(({ at, text }, place) => label(at, laid.bottom + 20, place ? text : "Hour 0")),
      ...bands.map((points) =>
        shape("polygon", { points: points.join(" "), class: "of-luck", opacity: 0.18 }),
      ),
      ...courses.map((points) => shape("polyline", { points: points.join(" "), ...stroke, opacity: 0.35 })),
      shape("polyline", { points: middle.join(" "), class: "of-net", ...stroke, "stroke-width": 3 }),
    ];
  });
}

/** A bar for how often each count comes, in green where the player has the edge.
 * @param {CountBar[]} bars @param {string} text */
export function countPlot(bars, text) {
  const [first, last] = [bars[0].true_count, bars[bars.length - 1].true_count];
  return sizedPicture(text, (width, height) => {
    const tops = bars.map((bar) => /** @type {[number, number]} */ ([bar.true_count, 100 * bar.share]));
    const laid = new Plot(
      [
        tops,
        [
          [first - 0.5, 0],
          [last + 0.5, 0],
        ],
      ],
      width,
      height,
    );
    const pitch = (laid.right - laid.left) / (last - first + 1);
    const every = Math.ceil(LEAST_PITCH / pitch);
    const columns = bars.flatMap(({ true_count: count, edge }, at) => {
      const [x, y] = laid.lines[0][at];
      const box = { x: x - 0.4 * pitch, y, width: 0.8 * pitch, height: laid.bottom - y, rx: 2 };
      const name = count % every ? [] : [label(x, laid.bottom + 20, count > 0 ? `+${count}` : String(count))];
      return [shape("rect", { ...box, class: edge > 0 ? "gain" : "of-behind" }), ...name];
    });
    return [...levelLines(laid), ...columns];
  });
}

/** @param {number} x @param {number} y @param {string} text */
function label(x, y, text) {
  return shape("text", { x, y, "text-anchor": "middle" }, text);
}
