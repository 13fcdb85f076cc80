/** @import {Chips} from "../model/chips.js" */
import { cardAddress, cardName, DECK } from "../model/cards.js";
import { element, fill, setText, show } from "./dom.js";
import { pop } from "./motion.js";

const TALLEST_PILE = 5;

/** @param {string} card @param {boolean} fourColour */
export function cardPicture(card, fourColour) {
  return element("img", { src: cardAddress(card, fourColour), alt: cardName(card), draggable: false });
}

/** @param {number} value */
export function chipPicture(value) {
  return element("img", { src: `/art/chips/${value}.svg`, alt: "", draggable: false });
}

/** The whole deck is fetched ahead and held, so that no card arrives blank. */
export class Deck {
  /** @type {HTMLImageElement[]} */
  pictures = [];
  /** @type {?boolean} */
  #fourColour = null;

  /** @param {boolean} fourColour */
  load(fourColour) {
    if (fourColour !== this.#fourColour) this.pictures = DECK.map((card) => cardPicture(card, fourColour));
    this.#fourColour = fourColour;
  }
}

/** A pile of chips, with its worth beside it. */
export class Pile {
  #chips = element("span", "chips");
  #label = element("span", "unseen");
  #worth = element("span", "worth");
  root = element("span", "pile", this.#chips, this.#label, this.#worth);

  /** @param {?Chips} amount @param {string} [label] what the chips are, for a screen reader */
  draw(amount, label = "Bet") {
    const text = amount?.hundredths ? amount.toString() : "";
    show(this.root, text);
    setText(this.#label, `${label} `);
    if (text === this.#worth.textContent) return;
    setText(this.#worth, text);
    fill(this.#chips, ...(amount?.pile(TALLEST_PILE) ?? []).map(chipPicture));
    pop(this.#chips);
  }
}
