/** @import {Fan} from "../model/fan.js" */
/** @import {Place} from "../model/layout.js" */
/** @import {Hand} from "../model/protocol.js" */
import { cardAddress, cardName, HIDDEN } from "../model/cards.js";
import { setPicture } from "../net/pictures.js";
import { Chips } from "../model/chips.js";
import { fanned } from "../model/fan.js";
import { CARD_SHAPE } from "../model/layout.js";
import { element, fill, keyed, position, setAttributes, setText, show } from "./dom.js";
import { fit } from "./fitting.js";
import { deal, glide, turnOver } from "./motion.js";
import { Pile } from "./pictures.js";

/**
 * How cards are drawn. `source` is where they fly in from, or null to lay them down without motion.
 * The `pickable` cards are toggles for a `purpose`, such as "Discard".
 * If any cards are `winning`, they are lit and the rest are dimmed. The `unplayed` ones would have come.
 * The `up` ones were dealt face up.
 * @typedef {{fourColour: boolean, source: ?Element, winning?: string[], unplayed?: string[], pickable?: string[],
 *   picked?: string[], purpose?: string, up?: string[], onPick?: (card: string) => void}} CardStyle
 */

class CardView {
  card = "";
  #picture = element("img", { draggable: false });
  #key = element("kbd", { "aria-hidden": true });
  #spoken = element("span", "unseen");
  root = element("span", "card", this.#spoken, this.#picture, element("span", "eye"), this.#key);
  /** @type {CardStyle["onPick"]} */
  #onPick;

  constructor() {
    this.root.addEventListener("click", () => this.#onPick?.(this.card));
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      this.root.click();
    });
  }

  /** @param {string} card @param {number} at @param {boolean} largeIndex @param {CardStyle} style */
  draw(card, at, largeIndex, { fourColour, winning, unplayed, up, pickable, picked, purpose, onPick }) {
    const toggle = pickable?.includes(card) || undefined;
    const lit = winning?.includes(card);
    const faded = unplayed?.includes(card);
    this.card = card;
    this.#onPick = toggle && onPick;
    setPicture(this.#picture, cardAddress(card, fourColour, largeIndex));
    setAttributes(this.#picture, { alt: cardName(card) });
    const showing = Boolean(up?.includes(card));
    setText(this.#spoken, lit ? "winning" : faded ? "would have come" : showing ? "showing" : "");
    this.root.className = lit ? "card lit" : winning?.length || faded ? "card unlit" : "card";
    this.root.classList.toggle("up", showing);
    setText(this.#key, toggle ? String(at + 1) : "");
    setAttributes(this.root, {
      role: toggle && "button",
      tabindex: toggle && 0,
      "aria-pressed": toggle && picked?.includes(card),
      "aria-label": toggle && `${purpose} the ${cardName(card)}`,
    });
  }
}

/** One hand: its cards, its total or name, and its stake. */
export class HandView {
  #row = element("div", "cards");
  #text = element("span", "total");
  #stake = new Pile();
  #under = element("div", "under", this.#text, this.#stake.root);
  root = element("div", "hand", this.#row, this.#under);
  /** @type {CardView[]} */
  #cards = [];

  /** @param {Hand} hand @param {Fan} fan @param {number} number of the hand in the fan
   * @param {Place} place @param {CardStyle} style */
  draw(hand, fan, number, place, style) {
    const { card: width, step, largeIndex } = fan;
    const before = new Map(this.#cards.map((view) => [view, view.root.getBoundingClientRect()]));
    const faceDown = this.#cards.map((view) => view.card === HIDDEN);
    // Cards that had to shrink keep their foot in place, and with it their label.
    const top = (place.card - width) * CARD_SHAPE * 0.8;
    position(this.root, { ...fan.hands[number], top, height: width * CARD_SHAPE });
    this.root.className = `hand ${hand.outcome ?? (hand.bust ? "bust" : "")} ${hand.active ? "active" : ""}`;
    this.#stake.draw(Chips.of(hand.bet));
    this.#label(hand, fan, number, place);
    // To a screen reader, cards that nobody can see are one thing.
    const unseen = hand.cards.length > 1 && hand.cards.every((card) => card === HIDDEN);
    const label = unseen ? `${hand.cards.length} face-down cards` : null;
    setAttributes(this.#row, { role: label && "img", "aria-label": label });

    // Equal cards from a shoe of several decks are told apart by how many came before.
    const cards = fanned(hand);
    const keys = cards.map(
      ({ card }, at) => card + cards.slice(0, at).filter((one) => one.card === card).length,
    );
    let arrivals = 0;
    this.#cards = keyed(this.#row, keys, () => new CardView());
    this.#cards.forEach((view, at) => {
      view.draw(cards[at].card, at, largeIndex, { ...style, up: hand.up });
      position(view.root, { left: cards[at].steps * step, width, height: width * CARD_SHAPE });
      const was = before.get(view);
      if (!style.source) return;
      if (was) glide(view.root, was);
      else if (faceDown[at]) turnOver(view.root, arrivals++);
      else deal(view.root, style.source, arrivals++);
    });
  }

  /** Says as much of the hand as there is room for: "Two pair, kings and nines", "Two pair", or nothing.
   * @param {Hand} hand @param {Fan} fan @param {number} number of the hand in the fan @param {Place} place */
  #label({ cards, text, total }, fan, number, place) {
    if (this.#text.textContent !== text) fill(this.#text, ...partsOf(text));
    show(this.#text, cards.length && text);
    this.#text.classList.toggle("two-names", text.includes(" / "));
    setAttributes(this.#text, { "data-total": total, title: text });
    const seat = this.root.closest(".seat");
    const hands = fan.hands.length;
    const share = Math.min(1 / hands, fan.roomUnder(number) / place.width);
    const isAlone = hands === 1 && seat?.matches(".near, #dealer, #board");
    const room = isAlone ? this.#under.clientWidth : (seat?.clientWidth ?? 0) * share;
    const width = () => this.#text.offsetWidth + this.#stake.root.offsetWidth;
    const steps = [
      "without-chips",
      "without-stake",
      total === null ? "without-detail" : "total-only",
      "stacked",
      "spoken",
    ];
    fit(this.#under, steps, () => place.unlabelled || width() > room);
  }
}

/** A name may have a detail after a comma or a colon. Two boards, or a low, give more names, with slashes between.
 * @param {string} text */
export function partsOf(text) {
  return text.split(" / ").flatMap((name, at) => {
    const [gist] = name.split(/[,:]/);
    const slash = at > 0 && element("span", "slash", " / ");
    return [slash, element("span", {}, gist), element("span", "detail", name.slice(gist.length))];
  });
}
