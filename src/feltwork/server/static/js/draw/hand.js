/** @import {Hand} from "../model/protocol.js" */
import { cardAddress, cardName, HIDDEN } from "../model/cards.js";
import { Chips } from "../model/chips.js";
import { CARD_SHAPE } from "../model/layout.js";
import { element, KeyedList, position, setAttributes, setText, show } from "./dom.js";
import { deal, glide, turnOver } from "./motion.js";
import { Pile } from "./pictures.js";

/**
 * How cards are drawn. `source` is where they fly in from, or null to lay them down without motion.
 * With `picked`, the cards are toggles.
 * @typedef {{fourColour: boolean, source: ?Element, picked?: string[], onPick?: (card: string) => void}} Manner
 */

class CardView {
  card = "";
  #picture = element("img", { draggable: false });
  #key = element("kbd", { "aria-hidden": true });
  root = element("span", "card", this.#picture, this.#key);
  /** @type {Manner["onPick"]} */
  #onPick;

  constructor() {
    this.root.addEventListener("click", () => this.#onPick?.(this.card));
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.root.click();
    });
  }

  /** @param {string} card @param {number} at @param {Manner} manner */
  draw(card, at, { fourColour, picked, onPick }) {
    this.card = card;
    this.#onPick = picked && onPick;
    setAttributes(this.#picture, { src: cardAddress(card, fourColour), alt: cardName(card) });
    setText(this.#key, picked ? String(at + 1) : "");
    setAttributes(this.root, {
      role: picked && "button",
      tabindex: picked && 0,
      "aria-pressed": picked?.includes(card),
      "aria-label": picked && `Discard the ${cardName(card)}`,
    });
  }
}

/** One hand: its cards, its total or name, and its stake. */
export class HandView {
  #row = element("div", "cards");
  #text = element("span", "total");
  #stake = new Pile();
  root = element("div", "hand", this.#row, element("div", "under", this.#text, this.#stake.root));
  /** @type {KeyedList<string, CardView>} */
  #cards = new KeyedList(
    this.#row,
    (key) => key,
    () => new CardView(),
  );

  /**
   * @param {Hand} hand
   * @param {{left: number, top: number, width: number, card: number, step: number}} box
   * @param {Manner} manner
   */
  draw(hand, { card: width, step, ...box }, manner) {
    const before = new Map(
      [...this.#cards.parts.values()].map((view) => [view, view.root.getBoundingClientRect()]),
    );
    const faceDown = [...before.keys()].map((view) => view.card === HIDDEN);
    position(this.root, { ...box, height: width * CARD_SHAPE });
    this.root.className = `hand ${hand.outcome ?? (hand.bust ? "bust" : "")} ${hand.active ? "active" : ""}`;
    setText(this.#text, hand.text);
    show(this.#text, hand.cards.length && hand.text);
    this.#stake.draw(Chips.of(hand.bet));

    // Equal cards from a shoe of several decks are told apart by how many came before.
    const keys = hand.cards.map(
      (card, at) => card + hand.cards.slice(0, at).filter((one) => one === card).length,
    );
    let arrivals = 0;
    this.#cards.update(keys).forEach((view, at) => {
      view.draw(hand.cards[at], at, manner);
      position(view.root, { left: at * step, width, height: width * CARD_SHAPE });
      const was = before.get(view);
      if (!manner.source) return;
      if (was) glide(view.root, was);
      else if (faceDown[at]) turnOver(view.root, arrivals++);
      else deal(view.root, manner.source, arrivals++);
    });
  }
}
