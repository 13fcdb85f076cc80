// The small things that the history and the review are written with.
/** @import {Child} from "./dom.js" */
import { cardFace, cardName } from "../model/cards.js";
import { Chips } from "../model/chips.js";
import { element } from "./dom.js";

// Without this, a phone draws a suit as an emoji.
const AS_TEXT = "\uFE0E";

/** Cards small enough for a line of text. At this size only rank and suit can be read, so that is all they show.
 * @param {string[]} cards */
export function smallCards(cards) {
  const faces = cards.map((card) => {
    const { rank, sign, suit } = cardFace(card);
    return element("span", `mini ${suit}`, rank, element("span", {}, sign && sign + AS_TEXT));
  });
  return element(
    "span",
    { class: "minis", role: "img", "aria-label": cards.map(cardName).join(", ") },
    ...faces,
  );
}

/** @param {number} amount */
export function signedAmount(amount) {
  return element("span", amount > 0 ? "gain" : amount < 0 ? "loss" : "", Chips.of(amount).signed);
}

/** A large value under its name.
 * @param {Child} value @param {Child[]} name */
export function figure(value, ...name) {
  return element("p", "figure", element("span", "small", ...name), " ", element("strong", {}, value));
}

/** A bar in parts, which repeats for the eye what the words beside it say.
 * @param {Record<string, number>} shares from 0 to 1, by class */
export function meter(shares) {
  const parts = Object.entries(shares).map(([name, share]) => {
    const part = element("span", name);
    part.style.width = `${share * 100}%`;
    return part;
  });
  return element("span", "meter", ...parts);
}

/** A link that fills a line of a list.
 * @param {string} href @param {Child[]} cells */
export function entry(href, ...cells) {
  return element("li", {}, element("a", { href, class: "entry" }, ...cells));
}
