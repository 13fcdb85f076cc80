/** @import {Layout} from "../model/layout.js" */
/** @import {Pot, View} from "../model/protocol.js" */
import { Chips } from "../model/chips.js";
import { headline } from "../model/headline.js";
import { element, fill, KeyedList, position, setText, shape, show } from "./dom.js";
import { pop } from "./motion.js";
import { Pile } from "./pictures.js";

// The curves that the two lines of lettering follow.
const ARCS = ["M0 6Q260 92 520 6", "M0 36Q260 124 520 36"];

class PotView {
  #name = element("span", { class: "pot-name", "aria-hidden": true });
  #pile = new Pile();
  root = element("span", "pot", this.#name, this.#pile.root);

  /** @param {Pot} pot */
  draw(pot) {
    setText(this.#name, pot.text);
    this.#pile.draw(Chips.of(pot.amount), pot.text);
  }
}

/** The middle of the table: the lettering on the cloth, the pots, and the result. */
export class Middle {
  #lettering = element("div", "lettering");
  #potRow = element("div", { id: "pots" });
  #words = element("span", "words");
  #payout = element("span", "payout");
  #result = element("div", { id: "result" }, this.#words, " ", this.#payout);
  root = element("div", "middle", this.#lettering, this.#potRow, this.#result);
  /** @type {KeyedList<Pot, PotView>} */
  #pots = new KeyedList(
    this.#potRow,
    (_, at) => at,
    () => new PotView(),
  );
  #lettered = "";

  /** @param {View} view @param {Layout} layout */
  draw(view, layout) {
    const { x, y, width } = layout.middle;
    position(this.root, { left: x - width / 2, top: y, width });
    const result = headline(view);
    const pots = view.pots.filter((pot) => pot.amount);
    this.#pots.update(pots).forEach((part, at) => part.draw(pots[at]));
    this.#potRow.className = pots.length > 2 ? "many" : "";
    show(this.#potRow, !result);
    show(this.#lettering, !result && !pots.length);
    this.#letter(view.table.felt, layout.hasDealer && !layout.crowded);

    const fresh = result && !this.#words.textContent;
    setText(this.#words, result?.words ?? "");
    setText(this.#payout, result?.payout ?? "");
    this.#result.className = result?.outcome ?? "hidden";
    if (fresh) pop(this.#result);
  }

  /** @param {string[]} lines @param {boolean} curved */
  #letter(lines, curved) {
    if (this.#lettered === `${lines} ${curved}`) return;
    this.#lettered = `${lines} ${curved}`;
    if (!curved) return fill(this.#lettering, ...lines.map((line) => element("p", {}, line)));
    const texts = lines
      .slice(0, ARCS.length)
      .flatMap((line, at) => [
        shape("path", { id: `arc-${at}`, d: ARCS[at], fill: "none" }),
        shape(
          "text",
          { class: `line-${at}`, fill: "currentColor", "text-anchor": "middle" },
          shape("textPath", { href: `#arc-${at}`, startOffset: "50%" }, line),
        ),
      ]);
    fill(this.#lettering, shape("svg", { viewBox: "0 0 520 100" }, ...texts));
  }
}
