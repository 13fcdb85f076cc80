// The two grids of the equity calculator: the deck, and hold'em's 169 starting hands.
/** @import {Change} from "../control/range.js" */
import { cardFace, cardName } from "../model/cards.js";
import { CLASSES, RANKS } from "../model/equity.js";
import { stopAt, withArrowKeys } from "./arrows.js";
import { element, fill, setAttributes } from "./dom.js";

/** @param {string} label @param {HTMLElement[][]} rows */
function buttonGrid(label, rows) {
  const lines = rows.map((row) => element("tr", {}, ...row.map((cell) => element("td", {}, cell))));
  const body = element("tbody", {}, ...lines);
  body.addEventListener("focusin", () => stopAt(document.activeElement));
  return withArrowKeys(element("table", { class: "picker", role: "grid", "aria-label": label }, body));
}

export class CardPicker {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {HTMLElement} root @param {(card: string) => void} onPick */
  constructor(root, onPick) {
    const button = (/** @type {string} */ card) => {
      const { rank, sign, suit } = cardFace(card);
      const attributes = { type: "button", id: `card-${card}`, class: suit, "aria-label": cardName(card) };
      const made = element("button", attributes, rank, element("span", {}, `${sign}\uFE0E`));
      made.addEventListener("click", () => made.hasAttribute("aria-disabled") || onPick(card));
      this.#buttons.set(card, made);
      return made;
    };
    const rows = [..."shdc"].map((suit) => RANKS.map((rank) => button(rank + suit)));
    fill(root, buttonGrid("Cards", rows));
  }

  /** @param {string[]} chosen @param {string[]} elsewhere @param {string[]} [deck] if it is not a full one */
  draw(chosen, elsewhere, deck) {
    for (const [card, button] of this.#buttons) {
      const taken = (elsewhere.includes(card) || deck?.includes(card) === false) && !chosen.includes(card);
      setAttributes(button, { "aria-pressed": chosen.includes(card), "aria-disabled": taken || null });
    }
  }
}

/** A press turns a cell on or off, and a drag with the mouse does the same to all that it crosses. */
export class RangePicker {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {?{names: Set<string>, adding: boolean}} */
  #stroke = null;

  /** @param {HTMLElement} root @param {(change: Change) => void} onChange */
  constructor(root, onChange) {
    const finish = () => {
      if (this.#stroke) onChange({ [this.#stroke.adding ? "add" : "remove"]: [...this.#stroke.names] });
      this.#stroke = null;
    };
    const button = (/** @type {string} */ name) => {
      const kind = { s: "suited", o: "offsuit" }[name[2]] ?? "paired";
      const label = name.length > 2 ? `${name[0]} ${name[1]} ${kind}` : `${name[0]} ${name[1]}`;
      const attributes = { type: "button", id: `class-${name}`, class: kind, "aria-label": label };
      const suits = element("span", "suits", name.slice(2));
      const made = element("button", attributes, element("span", "held"), name.slice(0, 2), suits);
      let byMouse = false;
      made.addEventListener("pointerdown", (event) => {
        byMouse = event.pointerType === "mouse";
        if (byMouse && event.button === 0) this.#paint(name);
      });
      made.addEventListener("pointerenter", () => this.#stroke && this.#paint(name));
      made.addEventListener("click", (event) => {
        if (byMouse && event.detail) return;
        this.#paint(name);
        finish();
      });
      this.#buttons.set(name, made);
      return made;
    };
    addEventListener("pointerup", finish);
    const rows = CLASSES.map((row) => row.map(button));
    fill(root, buttonGrid("Starting hands", rows));
  }

  /** @param {Record<string, number>} cells how much of each class the range holds */
  draw(cells) {
    for (const [name, button] of this.#buttons) {
      if (this.#stroke?.names.has(name)) continue;
      const share = cells[name] ?? 0;
      setAttributes(button, { "aria-pressed": share && share < 1 ? "mixed" : share === 1 });
      button.querySelector("span")?.style.setProperty("height", `${100 * share}%`);
    }
  }

  /** @param {string} name */
  #paint(name) {
    const button = /** @type {HTMLElement} */ (this.#buttons.get(name));
    this.#stroke ??= { names: new Set(), adding: button.getAttribute("aria-pressed") !== "true" };
    this.#stroke.names.add(name);
    setAttributes(button, { "aria-pressed": this.#stroke.adding });
  }
}
