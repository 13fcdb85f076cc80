/** @import {Equity} from "../model/protocol.js" */
import { meter } from "../documents/figures.js";
import { cardsIn } from "../model/equity.js";
import { element, fill } from "./dom.js";
import { textInput } from "./forms.js";
import { smallCards } from "./pictures.js";

/** @param {number} share @param {number} digits */
const percent = (share, digits) => `${(100 * share).toFixed(digits)}%`;

/** One field of the equity calculator: a hand with its share of the pot, or the board or the dead cards. */
export class Holding {
  #beside = element("span");

  /** @param {string} id @param {string} title @param {string} placeholder */
  constructor(id, title, placeholder) {
    this.title = title;
    this.input = textInput(id, { autocapitalize: "off", spellcheck: false, placeholder });
    this.root = element("p", "holding", element("label", { for: id }, title), this.input, this.#beside);
  }

  get text() {
    return this.input.value;
  }

  get cards() {
    return cardsIn(this.text);
  }

  /** Whether a card can be added with nothing that was typed being lost.
   * @param {number} most */
  isCards(most) {
    return !this.text.trim() || (this.cards.length > 0 && this.cards.length <= most);
  }

  drawCards() {
    fill(this.#beside, this.cards.length > 0 && smallCards(this.cards));
    this.#beside.className = this.cards.length > 5 ? "many" : "";
  }

  /** @param {?Equity} answer @param {number} at */
  drawShare(answer, at) {
    if (!answer) return fill(this.#beside);
    const share = answer.equity[at];
    const figure = element("strong", {}, percent(share, answer.exact ? 2 : 1));
    const halves =
      answer.high && answer.low && `high ${percent(answer.high[at], 0)}, low ${percent(answer.low[at], 0)}`;
    const notes = halves
      ? [halves, `scoops ${percent(answer.win[at], 1)}`]
      : [`ties ${percent(answer.tie[at], 1)}`];
    const small = notes.map((note) => element("span", "small", note));
    fill(this.#beside, element("span", "share", figure, " ", meter([["green", share]]), ...small));
  }
}
