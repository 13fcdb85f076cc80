/** @import {GameInfo, RulesInWords, View} from "../model/protocol.js" */
import { withExample } from "../model/cards.js";
import { element } from "../render/dom.js";
import { capitalised } from "../render/forms.js";
import { cardPicture } from "../render/pictures.js";
import { Dialog } from "./dialog.js";

/** The game's keys and the table's, each with its meaning.
 * @param {GameInfo} game @param {RulesInWords["keys"]} moves @param {View} view */
function keysAt(game, moves, { table }) {
  const ring = game.layout === "ring";
  /** @type {[key: string, meaning: string, applies?: unknown][]} */
  const keys = [
    ...moves,
    ["n", ring ? "Deal" : "Play Again"],
    ["a", "Repeat the last bet", !ring && table.betting],
    ["0–9", "Type an amount", table.betting],
    [`1–${game.hand_size}`, "Pick one of your cards", ring],
    ["⇧", "With a key: choose ahead", game.nights],
    ["y", "Rebuy", table.betting],
    ["?", "Hint", table.coach],
    ["Esc", "Close a panel"],
  ];
  return keys.filter(([, , applies = true]) => applies).map(([key, meaning]) => [capitalised(key), meaning]);
}

/** @param {GameInfo} game @param {RulesInWords} rules the table's
 * @param {View} view @param {boolean} fourColour */
export function showHelp(game, rules, view, fourColour) {
  const sections = rules.guide.flatMap(([heading, paragraphs]) => [
    element("h3", {}, heading),
    ...paragraphs.map((text) => paragraph(text, fourColour)),
  ]);
  const keys = keysAt(game, rules.keys, view).map(([key, meaning]) =>
    element("li", {}, element("kbd", {}, key), ` ${meaning}`),
  );
  const content = [
    ...sections,
    element("h3", {}, "Keys"),
    element("p", "small", "A move's key works while that move is on offer."),
    element("ul", "keys", ...keys),
  ];
  new Dialog(`${game.title}: how to play`, [element("div", "guide", ...content)], "broad");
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
