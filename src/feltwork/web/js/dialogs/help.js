/** @import {GameInfo, Guide, View} from "../model/protocol.js" */
import { withExample } from "../model/cards.js";
import { hasDealer } from "../model/protocol.js";
import { element } from "../render/dom.js";
import { cardPicture } from "../render/pictures.js";
import { Dialog } from "./dialog.js";

/** The keys that can do anything at this table, each with its meaning.
 * @param {View} view */
function keysAt(view) {
  const { betting, coach, private: alone } = view.table;
  const { double_on, max_split_hands, late_surrender, early_surrender, insurance } = view.rules;
  /** @type {[key: string, meaning: string, applies?: unknown][]} */
  const keys = hasDealer(view)
    ? [
        ["0–9", "Type a bet", betting],
        ["B", "Bet", betting],
        ["A", "Repeat the last bet", betting],
        ["K", "Skip this round", !alone],
        ["H", "Hit"],
        ["S", "Stand"],
        ["D", "Double", double_on !== "none"],
        ["P", "Split", max_split_hands !== 1],
        ["R", "Surrender", late_surrender || early_surrender !== "none"],
        ["I", "Insure", insurance],
        ["N", insurance ? "No insurance, or Play Again" : "Play Again"],
      ]
    : [
        ["N", "Deal"],
        ["K", "Check"],
        ["C", "Call"],
        ["0–9", "Type an amount"],
        ["B", "Bet"],
        ["R", "Raise"],
        ["A", "All-in, then Enter"],
        ["F", "Fold"],
        ["1–5", "Pick a card to discard"],
        ["D", "Discard"],
        ["P", "Stand pat"],
        ["W", "Show cards"],
      ];
  keys.push(["Y", "Rebuy", betting], ["?", "Hint", coach], ["Esc", "Close a panel"]);
  return keys.filter(([, , applies = true]) => applies);
}

/** @param {GameInfo} game @param {Guide} guide for the table's rules @param {View} view @param {boolean} fourColour */
export function showHelp(game, guide, view, fourColour) {
  const sections = guide.flatMap(([heading, paragraphs]) => [
    element("h3", {}, heading),
    ...paragraphs.map((text) => paragraph(text, fourColour)),
  ]);
  const keys = keysAt(view).map(([key, meaning]) =>
    element("li", {}, element("kbd", {}, key), ` ${meaning}`),
  );
  const content = [...sections, element("h3", {}, "Keys"), element("ul", "keys", ...keys)];
  new Dialog(`How to play ${game.title.toLowerCase()}`, [element("div", "guide", ...content)], "broad");
}

/** @param {string} written @param {boolean} fourColour */
function paragraph(written, fourColour) {
  const { text, cards } = withExample(written);
  const term = /^[\w -]{1,16}:/.exec(text)?.[0] ?? "";
  const pictures = cards.map((card) => cardPicture(card, fourColour));
  return element(
    "p",
    cards.length ? "with-example" : "",
    cards.length > 0 && element("span", "example", ...pictures),
    term && element("strong", {}, term),
    text.slice(term.length),
  );
}
