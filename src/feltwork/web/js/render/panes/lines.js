/** @import {Child} from "../dom.js" */
import { Chips } from "../../model/chips.js";
import { element, fill } from "../dom.js";

/** Keeps a list at its newest line through a change, unless the reader has scrolled back.
 * @param {HTMLElement} lines @param {() => void} change */
export function following(lines, change) {
  const atTheEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  change();
  if (atTheEnd) lines.scrollTop = lines.scrollHeight;
}

/** A table of figures, in which the first cell of each row names it. */
export class Records {
  #body = element("tbody");

  /** @param {string} id @param {string[]} heads */
  constructor(id, heads) {
    const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
    this.root = element("table", { id, class: "records" }, element("thead", {}, head), this.#body);
  }

  /** Leaves equal rows alone, so that a screen reader keeps its place.
   * @param {{cells: Child[], kind?: string}[]} rows */
  draw(rows) {
    const made = rows.map(({ cells: [name, ...rest], kind = "" }) =>
      element(
        "tr",
        kind,
        element("th", { scope: "row" }, name),
        ...rest.map((cell) => element("td", {}, cell)),
      ),
    );
    const body = element("tbody", {}, ...made);
    if (!body.isEqualNode(this.#body)) fill(this.#body, ...made);
  }
}

/** @param {number} net */
export function netAmount(net) {
  return element("span", net > 0 ? "gain" : net < 0 ? "loss" : "", Chips.of(net).signed);
}
