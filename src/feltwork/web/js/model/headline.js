/** @import {View} from "./protocol.js" */
import { Chips } from "./chips.js";
import { ownSeat } from "./protocol.js";

/** @type {Record<string, string>} */
const WORDS = {
  win: "You win",
  push: "Push",
  lose: "You lose",
  blackjack: "Blackjack!",
  bust: "Bust!",
  surrender: "Surrendered",
};
const AGREEING = ["win blackjack", "lose bust", "lose surrender"];

/** A finished round's result in a word or two, for the middle of the table. The view's summary says why.
 * @param {View} view */
export function headline(view) {
  const seat = ownSeat(view);
  if (!seat?.outcome) return null;
  const ofTheHand = seat.hands.length === 1 ? seat.hands[0].outcome : null;
  const kind = ofTheHand && AGREEING.includes(`${seat.outcome} ${ofTheHand}`) ? ofTheHand : seat.outcome;
  const words = kind === "push" && ofTheHand !== "push" ? "Even" : WORDS[kind];
  const signed = seat.net ? Chips.of(seat.net).signed : "";
  // "You lose" has said the minus already.
  return { outcome: seat.outcome, words, payout: kind === "lose" ? signed.replace("−", "") : signed };
}
