/** @import {Hand, Pot, View} from "./protocol.js" */
import { Chips, formatAmount } from "./chips.js";
import { ownSeat } from "./view.js";

/** Those who were dealt in there, though others may have taken their seats since.
 * @param {number[]} seats @param {View} view */
export function namesOf(seats, view) {
  const you = ownSeat(view)?.opening === null ? null : view.you;
  return seats.map((at) => (at === you ? "you" : (view.dealt[at] ?? view.seats[at]?.name))).join(", ");
}

/** Who can win a pot, in the fewest names: "everyone", "all but Ada" or "Bruno, you".
 * @param {Pot} pot @param {View} view */
export function claimants(pot, view) {
  const left = view.pots[0].seats.filter((at) => !pot.seats.includes(at));
  if (!left.length) return "everyone";
  return left.length + 1 < pot.seats.length ? `all but ${namesOf(left, view)}` : namesOf(pot.seats, view);
}

/** `Side pot 1 (second board, low)` as the pot's name and the share of it.
 * @param {Pot} pot */
export function nameAndShare({ text }) {
  const [name, share = ""] = text.replace(/\)$/, "").split(" (");
  return { name, share };
}

/** Where a hand has room for only one of its names, the one that won says most.
 * @param {Hand} hand @param {number} seat @param {View} view */
export function namedForWhatWon(hand, seat, { pots }) {
  const won = pots.filter((pot) => pot.winners.includes(seat));
  const names = hand.text.split(" / ").filter((name) => won.some((pot) => pot.why.startsWith(name)));
  return names.length ? { ...hand, text: names.join(" / ") } : hand;
}

/** What the viewer won or lost, to follow the view's headline.
 * @param {View} view */
export function payout(view) {
  const net = ownSeat(view)?.net;
  const signed = net ? Chips.of(net).signed : "";
  // After "You lose", a minus would say it twice.
  return view.headline.startsWith("You") ? signed.replace("−", "") : signed;
}

/** @param {number} stack @param {?number} bigBlind to count it in, or null for chips */
export function stackInWords(stack, bigBlind) {
  if (!bigBlind) return formatAmount(stack);
  // Rounded down, so that nobody seems to have more than they do. Tenths matter only in a short stack.
  const tenths = Math.floor((Chips.of(stack).hundredths * 10) / Chips.of(bigBlind).hundredths);
  return `${(tenths < 1000 ? tenths / 10 : Math.floor(tenths / 10)).toLocaleString("en")} BB`;
}
