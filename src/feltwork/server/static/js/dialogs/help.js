/** @import {GameInfo} from "../model/protocol.js" */
import { withExample } from "../model/cards.js";
import { element } from "../draw/dom.js";
import { cardPicture } from "../draw/pictures.js";
import { Dialog } from "./dialog.js";

const EVERYWHERE = ["?=Hint", "Esc=Close a panel"];
/** @type {Record<string, string[]>} */
const KEYS = {
  blackjack: [
    ...[
      "0–9=Type a bet",
      "B=Bet",
      "A=Repeat the last bet",
      "K=Skip this round",
      "H=Hit",
      "S=Stand",
      "D=Double",
    ],
    ...["P=Split", "R=Surrender", "I=Insure", "N=No insurance, or Play Again", "Y=Rebuy"],
  ],
  draw: [
    ...[
      "N=Deal",
      "K=Check",
      "C=Call",
      "0–9=Type an amount",
      "B=Bet",
      "R=Raise",
      "A=All-in, then Enter",
      "F=Fold",
    ],
    ...["1–5=Pick a card to discard", "D=Discard", "P=Stand pat", "W=Show cards", "Y=Rebuy"],
  ],
};

/** @param {GameInfo} game @param {boolean} fourColour */
export function showHelp(game, fourColour) {
  const sections = game.guide.flatMap(([heading, paragraphs]) => [
    element("h3", {}, heading),
    ...paragraphs.map((text) => paragraph(text, fourColour)),
  ]);
  const keys = [...(KEYS[game.name] ?? []), ...EVERYWHERE].map((pair) => {
    const [key, meaning] = pair.split("=");
    return element("li", {}, element("kbd", {}, key), ` ${meaning}`);
  });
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
