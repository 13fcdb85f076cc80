/** @typedef {{game: string, hands: string[], board: string, dead: string}} Deal as typed */

export const RANKS = [..."AKQJT98765432"];
export const MOST_HANDS = 10;
export const LONGEST_QUERY = 2000;

/** The grid's rows: pairs on the diagonal, suited hands above it and offsuit ones below. */
export const CLASSES = RANKS.map((one, row) =>
  RANKS.map((other, column) => (row < column ? `${one}${other}s` : other + one + (row > column ? "o" : ""))),
);

/** The cards that a text lists; none if it is a range, or anything else.
 * @param {string} text */
export function cardsIn(text) {
  const letters = text
    .toLowerCase()
    .replace(/[\s,]|\uFE0E|\uFE0F/g, "")
    .replaceAll("10", "t")
    .replace(/[♠♥♦♣]/g, (sign) => "shdc"["♠♥♦♣".indexOf(sign)]);
  const cards = letters.match(/[2-9tjqka][shdc]/g) ?? [];
  return cards.join("") === letters ? cards.map((card) => card[0].toUpperCase() + card[1]) : [];
}

/** With a card put in or taken out. A card too many pushes out the first.
 * @param {string} text @param {string} card @param {number} most */
export function withCard(text, card, most) {
  const cards = cardsIn(text);
  const changed = cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
  return changed.slice(-most).join(" ");
}

/** @param {URLSearchParams} query @returns {Deal} */
export function dealIn(query) {
  const hands = query.getAll("hand").slice(0, MOST_HANDS);
  return {
    game: query.get("game") ?? "holdem",
    hands: hands.concat(["", ""].slice(hands.length)),
    board: query.get("board") ?? "",
    dead: query.get("dead") ?? "",
  };
}

/** What follows the page's path. A long question goes after a #, since servers refuse a long query.
 * @param {Deal} deal */
export function dealAddress({ hands, ...rest }) {
  const given = Object.entries(rest).filter(([, text]) => text && text !== "holdem");
  if (!given.length && !hands.some(Boolean)) return "";
  const query = String(new URLSearchParams([...hands.map((hand) => ["hand", hand]), ...given]));
  return (query.length > LONGEST_QUERY ? "#" : "?") + query;
}
