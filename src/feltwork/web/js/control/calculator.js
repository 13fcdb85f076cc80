/** @import {Equity, EquityGame, RangeGrid} from "../model/protocol.js" */
/** @import {Deal} from "../model/equity.js" */
/** @import {Change} from "./range.js" */
import { dealAddress, dealIn, MOST_HANDS, withCard } from "../model/equity.js";
import { keepAddress } from "../net/address.js";
import { player } from "../net/api.js";
import { byId, closeButton, element, fill, setText, show } from "../render/dom.js";
import { reporting } from "../render/forms.js";
import { Holding } from "../render/holding.js";
import { CardPicker, RangePicker } from "../render/pickers.js";
import { Job } from "./job.js";
import { readRange } from "./range.js";

/** The equity page. The pickers write into the field that last had the focus, but no card replaces a range. */
export class Calculator {
  #choice = /** @type {HTMLSelectElement} */ (byId("game"));
  /** @type {Holding[]} */
  #hands = [];
  #board = this.#field("board-cards", "Board", "none yet");
  #dead = this.#field("dead-cards", "Dead cards", "none");
  #picked = this.#board;
  #job = new Job(byId("progress"));
  #deck = new CardPicker(byId("deck"), (card) => this.#pick(card));
  #range = new RangePicker(byId("range"), (change) => this.#readRange(change));
  #slider = element("input", { id: "best-hands", type: "range", min: 0, max: 100, value: 0 });
  #spoken = element("p", { class: "unseen", role: "status" });
  /** Changes to a range go to the server in turn, as each builds on the last. */
  #reading = Promise.resolve();

  /** @param {EquityGame[]} games */
  constructor(games) {
    this.games = games;
    fill(byId("common-cards"), this.#board.root, this.#dead.root, this.#spoken);
    const label = element("label", { for: "best-hands", class: "small" }, "The best hands, from none to all");
    byId("range-size").before(label, this.#slider);
    this.#slider.addEventListener("input", () => {
      this.#picked.input.value = this.#slider.valueAsNumber ? `${this.#slider.value}%` : "";
      this.#changed();
    });
    this.#choice.addEventListener("change", () => this.#set(this.#deal));
    byId("add-hand").addEventListener("click", () => this.#setHands([...this.#deal.hands, ""], -1));
    byId("clear").addEventListener("click", () =>
      this.#set({ ...dealIn(new URLSearchParams()), game: this.#game.name }),
    );
    byId("deal").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#calculate();
    });
    byId("problem").setAttribute("role", "alert");
    fill(this.#choice, ...games.map(({ name, title }) => element("option", { value: name }, title)));
    this.#set(dealIn(new URLSearchParams(location.search || location.hash.slice(1))));
    if (this.#hands.some(({ text }) => text)) this.#calculate();
  }

  /** @returns {Deal} */
  get #deal() {
    const hands = this.#hands.map(({ text }) => text);
    return { game: this.#game.name, hands, board: this.#board.text, dead: this.#dead.text };
  }

  get #game() {
    return this.games[this.#choice.selectedIndex];
  }

  /** Where a picked card goes: past a range, to the next field that is open. */
  get #cardField() {
    const field = this.#picked;
    return this.#hands.includes(field) && !field.isCards(this.#game.hand_size) ? this.#nextOpen : field;
  }

  get #nextOpen() {
    return this.#hands.find(({ text }) => !text.trim()) ?? (this.#game.board_size ? this.#board : this.#dead);
  }

  /** @param {string} id @param {string} title @param {string} placeholder */
  #field(id, title, placeholder) {
    const field = new Holding(id, title, placeholder);
    field.input.addEventListener("focus", () => this.#choose(field));
    field.input.addEventListener("input", () => this.#changed());
    return field;
  }

  /** @param {Deal} deal */
  #set({ game, hands, board, dead }) {
    this.#choice.value = this.games.some(({ name }) => name === game) ? game : this.games[0].name;
    this.#board.input.value = this.#game.board_size ? board : "";
    show(this.#board.root, this.#game.board_size > 0);
    this.#dead.input.value = dead;
    this.#hands = hands.map((text, at) => {
      const hand = this.#field(`hand-${at + 1}`, `Hand ${at + 1}`, "random");
      hand.input.value = text;
      const others = () => this.#deal.hands.filter((_, other) => other !== at);
      const remove = closeButton(`Remove hand ${at + 1}`, () => this.#setHands(others(), at - 1));
      if (hands.length > 2) hand.root.append(remove);
      return hand;
    });
    fill(byId("holdings"), ...this.#hands.map(({ root }) => root));
    show(byId("add-hand"), hands.length < MOST_HANDS);
    this.#picked = this.#hands[0];
    this.#changed();
  }

  /** @param {string[]} hands @param {number} focused */
  #setHands(hands, focused) {
    this.#set({ ...this.#deal, hands });
    this.#hands.at(focused)?.input.focus();
  }

  /** @param {Holding} picked */
  #choose(picked) {
    this.#picked = picked;
    const fields = [...this.#hands, this.#board, this.#dead];
    for (const field of fields) field.root.classList.toggle("picked", field === picked);
    const known = fields.filter(
      (one) => !this.#hands.includes(one) || one.cards.length <= this.#game.hand_size,
    );
    this.#deck.draw(
      this.#cardField.cards,
      known.flatMap(({ cards }) => cards),
      this.#game.deck,
    );
    const ranged = this.#game.name === "holdem" && this.#hands.includes(picked);
    const forOne = `${picked.title}: pick cards${ranged ? ", or a range" : ""}`;
    const forTwo = `${this.#cardField.title}: pick cards${ranged ? `. ${picked.title}: pick a range` : ""}`;
    setText(byId("picking"), this.#cardField === picked ? forOne : forTwo);
    show(byId("range-tools"), ranged);
    if (ranged) this.#readRange();
  }

  /** A hand that is complete passes the turn to the next empty one, and then to the board.
   * @param {string} card */
  #pick(card) {
    const field = this.#cardField;
    const most = field === this.#board ? 5 : field === this.#dead ? Infinity : this.#game.hand_size;
    if (!field.isCards(most)) {
      return setText(byId("problem"), `${field.title}: mend or clear what is typed, then pick cards.`);
    }
    field.input.value = withCard(field.text, card, most);
    const isComplete = this.#hands.includes(field) && field.cards.length === most;
    this.#picked = isComplete ? this.#nextOpen : field;
    this.#changed();
  }

  /** Shows the picked field's range in the grid, after any change of cells.
   * @param {Change} [change] */
  #readRange(change) {
    const field = this.#picked;
    const asked = field.text;
    this.#reading = this.#reading.then(async () => {
      const { text } = field;
      if (!change && text !== asked) return;
      const grid = await readRange(text, change);
      if (field.text !== text) return;
      if (field === this.#picked) this.#drawRange(grid);
      if (!change) return;
      field.input.value = grid.text;
      this.#forget();
      setText(byId("problem"), grid.problem);
    });
  }

  /** @param {RangeGrid} grid */
  #drawRange({ cells, share, words }) {
    this.#range.draw(cells);
    setText(byId("range-size"), share ? words : "");
    if (document.activeElement !== this.#slider) this.#slider.valueAsNumber = 100 * share;
  }

  #changed() {
    this.#forget();
    this.#choose(this.#picked);
  }

  /** An answer is for the question as it was. */
  #forget() {
    this.#job.stop();
    this.#drawAnswer(null);
    setText(byId("problem"), "");
    for (const field of [this.#board, this.#dead]) field.drawCards();
    keepAddress(location.pathname + dealAddress(this.#deal));
  }

  async #calculate() {
    const deal = this.#deal;
    history.replaceState(null, "", location.pathname + dealAddress(deal));
    this.#forget();
    await reporting(byId("problem"), async () => {
      await player();
      const asked = { ...deal, hands: deal.hands.map((hand) => hand.trim() || "random") };
      this.#job.show(0);
      let answer = /** @type {?Equity} */ (null);
      await this.#job.follow("POST /api/equity", asked, ({ progress, so_far, result }) => {
        this.#job.show(progress);
        if (so_far) this.#drawAnswer(so_far);
        answer = result;
      });
      if (!answer) return;
      this.#drawAnswer(answer);
      const shares = answer.equity.map((share, at) => `Hand ${at + 1}: ${(100 * share).toFixed(1)}%.`);
      setText(this.#spoken, [...shares, answer.text].join(" "));
    });
  }

  /** @param {?Equity} answer */
  #drawAnswer(answer) {
    this.#hands.forEach((hand, at) => hand.drawShare(answer, at));
    setText(byId("method"), answer?.text ?? "");
  }
}
