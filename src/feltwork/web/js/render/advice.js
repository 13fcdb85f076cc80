/** @import {Hint, HintLine, Link} from "../model/protocol.js" */
import { drawSquares } from "../documents/grids.js";
import { byId, closeButton, element, fill, setAttributes, show } from "./dom.js";
import { rise } from "./motion.js";

const PADDING = 40;

/** The coach's hint: the advice, then what each move is worth. */
export class Advice {
  root = byId("coach");
  /** @type {?Hint} */
  #shown = null;

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.onClose = onClose;
    setAttributes(this.root, { role: "region", "aria-label": "The coach's hint" });
    new ResizeObserver(() => this.#makeRoom()).observe(this.root);
    addEventListener("resize", () => this.#makeRoom());
  }

  /** @param {?Hint} hint @param {boolean} ring whether seats stand where the hint would lie on the felt */
  draw(hint, ring) {
    if (hint === this.#shown) return;
    this.#shown = hint;
    show(this.root, hint);
    document.body.classList.toggle("hint-apart", Boolean(hint) && ring);
    if (!hint) return fill(this.root);
    const body = element(
      "div",
      { class: "scroll", tabindex: 0 },
      element("p", "advice", hint.text),
      hint.lines.length > 0 && valuesTable(hint.lines),
      hint.note && element("p", "small", hint.note),
      hint.link && element("p", "small", beside(hint.link)),
      hint.squares && drawSquares(hint.squares),
    );
    fill(this.root, closeButton("Close the hint", this.onClose), body);
    rise(this.root);
  }

  /** Where the hint does not lie on the stage, the stage ends above it, so that no card or total is hidden. */
  #makeRoom() {
    const stage = byId("stage");
    const apart = this.#shown && getComputedStyle(this.root).position === "fixed";
    const { offsetLeft, offsetWidth } = this.root;
    const below = apart && offsetLeft < stage.offsetWidth && offsetLeft + offsetWidth > stage.offsetLeft;
    // Beside the table, it may be as tall as the page has room for.
    const room = this.root.offsetTop + this.root.offsetHeight - stage.offsetTop - PADDING;
    const scroll = /** @type {?HTMLElement} */ (this.root.querySelector(".scroll"));
    if (scroll) scroll.style.maxHeight = apart && stage.offsetLeft > offsetWidth ? `${room}px` : "";
    const overlap = below ? byId("dock").offsetTop - this.root.offsetTop : 0;
    stage.style.marginBottom = `${Math.max(overlap, 0)}px`;
  }
}

/** It opens in a tab of its own, so that the player stays at the table.
 * @param {Link} link */
function beside({ text, to, name }) {
  const warning = element("span", "unseen", " (in a new tab)");
  return element("a", { href: to, id: `do-${name}`, target: "_blank" }, text, warning);
}

/** What each move is worth.
 * @param {HintLine[]} lines */
function valuesTable(lines) {
  const brief = !lines.some((line) => line.detail || line.share !== null);
  return element("table", brief ? "values brief" : "values", element("tbody", {}, ...lines.map(row)));
}

/** @param {HintLine} line */
function row({ text, value_text, detail, best }) {
  const move = element("th", { scope: "row" }, text, best && element("span", "unseen", " (best)"));
  if (detail) move.append(element("span", "small", detail));
  const [figure, unit] = value_text.replace(/^-/, "−").split(/(?= chips?$)/);
  const worth = element("td", {}, figure, unit && element("span", "unit", unit));
  return element("tr", best ? "best" : "", move, worth);
}
