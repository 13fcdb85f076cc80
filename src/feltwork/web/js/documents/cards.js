/** @import {Cards, Countdown, Entries, Entry, Holding} from "../model/protocol.js" */
/** @import {Reader} from "./reader.js" */
import { HIDDEN } from "../model/cards.js";
import { button, element, fill, setText } from "../render/dom.js";
import { markRepeatable } from "../render/guard.js";
import { whole } from "../render/morph.js";
import { rise } from "../render/motion.js";
import { cardPicture, smallCards } from "../render/pictures.js";
import { TrayView } from "../render/tray.js";
import { signed } from "./figures.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
// In em, of a mat that is 35 wide.
const ROOM = 32;
const WIDEST_CARD = 6.8;
const BETWEEN_HOLDINGS = 1.2;

/** @param {Cards} block @param {Reader} reader */
export function drawCards(block, { fourColour }) {
  const cards = scene(block.holdings, fourColour);
  const tray = new TrayView();
  tray.draw(block.tray);
  cards.append(tray.root);
  rise(cards);
  return whole(element("div", "mat", cards), [block, fourColour]);
}

/** The clock starts with the first cards, and stops when the last are put away.
 * @param {Countdown} block @param {Reader} reader */
export function drawCountdown(block, reader) {
  const { prompt, cards, at_a_time, to } = block;
  const lying = (/** @type {string[]} */ cards) => scene([{ name: "", cards, text: "" }], reader.fourColour);
  // Made now, so that no card keeps the player waiting on the clock.
  const turns = cards.flatMap((_, at) => (at % at_a_time ? [] : [lying(cards.slice(at, at + at_a_time))]));
  const mat = element("div", { class: "mat", "aria-live": "polite" }, lying([HIDDEN]));
  const question = element("p", "said question", prompt);
  let [shown, began] = [0, 0];
  const turn = () => {
    began ||= performance.now();
    if (shown === turns.length)
      return reader.open(`${to}&seconds=${((performance.now() - began) / 1000).toFixed(1)}`);
    fill(mat, turns[shown++]);
    setText(question, `${shown * at_a_time} of ${cards.length}`);
    setText(next, "Next cards");
  };
  const next = markRepeatable(button("Start the clock", turn, { id: "do-turn", class: "button primary" }));
  return whole(element("div", {}, mat, question, element("p", "answers of-1", next)), block);
}

/** @param {Holding[]} holdings @param {boolean} fourColour */
function scene(holdings, fourColour) {
  const covered = holdings.reduce((sum, { cards }) => sum + cards.length - 1, 0);
  const showing = covered > 4 ? 0.36 : 0.62;
  const room = ROOM - BETWEEN_HOLDINGS * holdings.length;
  const width = Math.min(WIDEST_CARD, room / (holdings.length + showing * covered));
  const shown = holdings.map(({ name, cards, text }) => {
    const pictures = cards.map((card, at) => {
      const picture = cardPicture(card, fourColour, width < 4);
      const marginLeft = `${at && (showing - 1) * width}em`;
      Object.assign(picture.style, { width: `${width}em`, height: `${1.4 * width}em`, marginLeft });
      return picture;
    });
    const label = name && element("span", "total", name, text && " ", element("strong", {}, text));
    const look = holdings.length < 3 && covered < 3 ? "shown apart" : "shown";
    return element("p", look, element("span", {}, ...pictures), label);
  });
  return element("div", "mat-scene", element("div", "centred-cards", ...shown));
}

/** @param {Entries} block @param {Reader} reader */
export function drawEntries({ title, entries }, reader) {
  const lines = entries.map((entry) =>
    element("li", {}, reader.anchor(entry.to, { class: "entry" }, ...cells(entry))),
  );
  const look = entries.some(({ number }) => number) ? "entries rounds" : "entries";
  return element("ol", { class: look, "aria-label": title }, ...lines);
}

/** @param {Entry} entry */
function cells({ text, holdings, number, title, time, figure }) {
  const heading = number !== null && element("strong", {}, element("span", "unseen", "Round "), `${number}`);
  const when = time !== null && element("span", "small", TIME.format(time * 1000));
  const own = holdings.filter(({ name }) => name === holdings[0].name);
  const sides = number ? [own, holdings.slice(own.length)] : holdings.map((one) => [one]);
  const sum = figure && [element("strong", {}, signed(figure.text)), element("span", "small", figure.label)];
  return [
    (heading || when) && element("span", "when", heading, ` ${title} `, when),
    !(heading || when) && title && element("span", "when", element("strong", {}, title)),
    ...sides.map((side) => element("span", "side", ...side.flatMap(held))),
    element("span", "told", text),
    sum && element("span", "sum", ...sum),
  ];
}

/** @param {Holding} holding */
function held({ name, cards, text }) {
  const score = element(cards.length ? "strong" : "span", {}, text);
  const words = element("span", "small", name, text && " · ", score);
  return cards.length ? [words, smallCards(cards)] : [words];
}
