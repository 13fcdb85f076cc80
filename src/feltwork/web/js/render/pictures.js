/** @import {Chips} from "../model/chips.js" */
import { cardAddress, cardFace, cardName, DECK } from "../model/cards.js";
import { fetchAhead, setPicture } from "../net/pictures.js";
import { element, fill, setText, show } from "./dom.js";
import { pop } from "./motion.js";

const TALLEST_PILE = 5;
const POT_COLOURS = 5;
// Without this, a phone draws a suit as an emoji.
const AS_TEXT = "\uFE0E";

/** @param {string} card @param {boolean} fourColour @param {boolean} [largeIndex] */
export function cardPicture(card, fourColour, largeIndex = false) {
  const address = cardAddress(card, fourColour, largeIndex);
  return setPicture(element("img", { alt: cardName(card), draggable: false }), address);
}

/** Cards small enough for a line of text. At this size only rank and suit can be read, so that is all they show.
 * @param {string[]} cards */
export function smallCards(cards) {
  const faces = cards.map((card) => {
    const { rank, sign, suit } = cardFace(card);
    return element("span", `mini ${suit}`, rank, element("span", {}, sign && sign + AS_TEXT));
  });
  const spoken = cards.map(cardName).join(", ");
  return element("span", { class: "minis", role: "img", "aria-label": spoken }, ...faces);
}

/** The coloured mark that a pot shares with the plates of those who can win it.
 * @param {number} number 0 for the main pot */
export function potMark(number) {
  return element("span", { class: `pot-mark pot-${number % POT_COLOURS}`, "aria-hidden": true });
}

/** @param {number} value */
export function chipPicture(value) {
  return setPicture(element("img", { alt: "", draggable: false }), `/art/chips/${value}.svg`);
}

let deckFetched = "";

/** The whole deck is fetched ahead, so that no card arrives blank.
 * @param {boolean} fourColour @param {boolean} small whether some cards will have a large index */
export function fetchDeck(fourColour, small) {
  if (deckFetched === `${fourColour} ${small}`) return;
  deckFetched = `${fourColour} ${small}`;
  const indices = small ? [false, true] : [false];
  fetchAhead(indices.flatMap((large) => DECK.map((card) => cardAddress(card, fourColour, large))));
}

/** A pile of chips, with its worth beside it. */
export class Pile {
  chips = element("span", "chips");
  #label = element("span", "unseen");
  #worth = element("span", "worth");
  root = element("span", "pile", this.chips, this.#label, this.#worth);

  /** @param {?Chips} amount @param {string} [label] what the chips are, for a screen reader */
  draw(amount, label = "Bet") {
    const text = amount?.hundredths ? amount.toString() : "";
    show(this.root, text);
    setText(this.#label, `${label} `);
    if (text === this.#worth.textContent) return;
    setText(this.#worth, text);
    fill(this.chips, ...(amount?.pile(TALLEST_PILE) ?? []).map(chipPicture));
    pop(this.chips);
  }
}
