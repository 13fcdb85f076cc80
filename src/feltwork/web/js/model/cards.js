export const HIDDEN = "??";

const RANKS = "23456789TJQKA";
const RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const SUITS = "shdc";
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];
const SUIT_SIGNS = "♠♥♦♣";

export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** The spoken form: `ten of diamonds`.
 * @param {string} card */
export function cardName(card) {
  if (card === HIDDEN) return "face-down card";
  return `${RANK_NAMES[RANKS.indexOf(card[0])]} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;
}

/** What the card's corner shows.
 * @param {string} card */
export function cardFace(card) {
  if (card === HIDDEN) return { rank: "", sign: "", suit: "back" };
  const suit = SUITS.indexOf(card[1]);
  return { rank: card[0].replace("T", "10"), sign: SUIT_SIGNS[suit], suit: SUIT_NAMES[suit] };
}

/** The short form: `10♦`.
 * @param {string} card */
export function cardLabel(card) {
  const { rank, sign } = cardFace(card);
  return rank + sign;
}

/** @param {string} card @param {boolean} fourColour @param {boolean} [largeIndex] */
export function cardAddress(card, fourColour, largeIndex = false) {
  if (card === HIDDEN) return "/art/cards/back.svg";
  const query = [fourColour && "colours=4", largeIndex && "index=large"].filter(Boolean).join("&");
  return `/art/cards/${card}.svg${query && `?${query}`}`;
}

/** Separates a sentence from the example that follows it, as in "Pair: two of one rank. 8♠ 8♥ A♦ 10♣ 3♥".
 * @param {string} paragraph */
export function withExample(paragraph) {
  const example = /(?: (?:10|[2-9JQKA])[♠♥♦♣])+$/.exec(paragraph);
  if (!example) return { text: paragraph, cards: [] };
  const labels = example[0].trim().replaceAll("10", "T").split(" ");
  const cards = labels.map((label) => label[0] + SUITS[SUIT_SIGNS.indexOf(label[1])]);
  return { text: paragraph.slice(0, example.index), cards };
}
