/** @import {Clock} from "../model/clock.js" */
/** @import {Place} from "../model/layout.js" */
/** @import {Hand, Seat} from "../model/protocol.js" */
/** @import {CardStyle} from "./hand.js" */
import { HIDDEN } from "../model/cards.js";
import { Chips, formatAmount } from "../model/chips.js";
import { Fan, fanned } from "../model/fan.js";
import { element, fill, keyed, setAttributes, setText, show } from "./dom.js";
import { fit, lay } from "./fitting.js";
import { HandView } from "./hand.js";
import { morph } from "./morph.js";
import { Pile, potMark } from "./pictures.js";

/** What is printed on the plate, and what is spoken.
 * @type {Record<Seat["blind"], string[]>} */
const BLINDS = {
  "": ["", ""],
  small: ["SB", "small blind"],
  big: ["BB", "big blind"],
  straddle: ["STR", "straddle"],
};

/**
 * What a seat's plate tells, beyond the seat itself. `stack` is in words, and empty where nobody bets.
 * `paid` is for the winner of any pot. `blind` is empty once it no longer matters, and `wager` puts the bet on
 * the plate. `pots` are the numbers of the pots that it can win, if there is more than one pot.
 * While an all-in's board is dealt, its `chance` in percent matters more than the stack.
 * @typedef {{near: boolean, mine: boolean, paid: boolean, stack: string, blind: Seat["blind"], wager: boolean,
 *   pots: number[], chance?: number, leading: boolean}} Standing
 */

/** The hands at one place: a seat's, the dealer's, or the board. */
export class PlaceView {
  #row = element("div", "hands");
  root = element("div", { role: "group" }, this.#row);

  clear() {
    keyed(this.#row, [], () => new HandView());
  }

  /** @param {Hand[]} hands @param {Place} place @param {number} spread @param {CardStyle} style
   * @param {number} [room] for how many cards a hand keeps room, if it is not to move as they come */
  drawHands(hands, place, spread, style, room = 0) {
    lay(this.root, place);
    const counts = hands.map((hand) => Math.max((fanned(hand).at(-1)?.steps ?? -1) + 1, room));
    const fan = new Fan(counts, place, spread);
    this.#row.className = hands.length > 1 ? "hands split" : "hands";
    const views = keyed(this.#row, hands.keys(), () => new HandView());
    views.forEach((view, at) => view.draw(hands[at], fan, at, place, style));
  }
}

/** A place with a name plate, a clock, and the chips in front of it. */
export class SeatView extends PlaceView {
  #name = element("span", "name");
  #figures = element("span", "standing");
  #left = element("span");
  #bank = element("span", "bank");
  #seconds = element("span", { class: "seconds", role: "timer" }, this.#left, this.#bank);
  #spoken = element("span", "unseen");
  #shares = element("span", { class: "shares", "aria-hidden": true });
  #bar = element("span", "bar");
  plate = element("div", "plate", this.#name, this.#figures, this.#spoken, this.#shares, this.#bar);
  bet = new Pile();
  #spot = element("div", "stake", this.bet.root);
  #button = element(
    "span",
    { class: "dealer-button", role: "img", "aria-label": "Dealer button", title: "Dealer button" },
    element("span", {}, "D"),
  );

  constructor() {
    super();
    this.root.prepend(this.plate);
    this.root.append(this.#spot, this.#button);
    this.drawClock(null);
    // CSS 2.1 has no such property, so the style sheet cannot set it.
    this.#name.style.setProperty("text-overflow", "ellipsis");
  }

  /** @param {?Seat} seat @param {Standing} standing */
  drawPlate(seat, { near, mine, paid, stack, blind, wager, pots, chance, leading }) {
    const classes = {
      near,
      far: !near,
      mine,
      paid,
      empty: !seat,
      chipless: !stack,
      acting: seat?.to_act,
      out: seat?.status && !seat.playing,
      "face-up": seat?.hands.some((hand) => hand.cards.some((card) => card !== HIDDEN)),
    };
    const names = Object.entries(classes).flatMap(([name, on]) => (on ? [name] : []));
    this.root.className = ["seat", ...names, seat?.outcome ?? ""].join(" ");
    const name = !seat ? "Open seat" : mine ? "You" : seat.name;
    const title = [name, seat?.bot, seat?.host && "host"].filter(Boolean).join(" · ");
    setAttributes(this.root, { "aria-label": title });
    setAttributes(this.plate, { title });
    morph(this.#name, [element("span", {}, name), element("span", "role", title.slice(name.length))]);
    const settled = seat?.net && seat.playing && seat.status !== "Sitting out";
    const status = settled ? Chips.of(seat.net ?? 0).signed : (seat?.status ?? "");
    const bet = wager && seat?.bet && !status && !seat.outcome ? `bet ${formatAmount(seat.bet)}` : "";
    const [printed, spoken] = BLINDS[blind];
    const racing = chance !== undefined;
    const figure = racing ? [`${chance}%`, element("span", "detail", " chance")] : [stack];
    const badge = blind && !status && !racing ? "blind" : "blind hidden";
    morph(this.#figures, [
      element("span", { class: badge, "aria-hidden": true }, printed),
      element("span", leading ? "stack leading" : "stack", ...figure),
      " ",
      element("span", "status", !racing && status),
      " ",
      element("span", "wagered", bet),
      this.#seconds,
    ]);
    setText(this.#spoken, [spoken, seat?.to_act && "to act"].filter(Boolean).join(", "));
    fill(this.#shares, ...pots.map(potMark));
  }

  /** Call once the seat has its place. What its plate has no room for moves out, or is only spoken. */
  fitWords() {
    fit(this.#name, ["without-role"]);
    fit(this.#figures, ["apart", "smaller"], () => this.#figures.scrollWidth > this.#figures.clientWidth);
    fit(this.#spot, ["without-chips", "lighter"], () => this.bet.root.offsetWidth > this.#spot.offsetWidth);
  }

  /** @param {?Chips} bet @param {Place} place */
  drawBet(bet, place) {
    show(this.#spot, bet?.hundredths);
    this.#spot.classList.toggle("on-cards", !place.stake);
    lay(this.#spot, place.stake ?? { ...place, height: 16 }, place);
    this.bet.draw(bet);
  }

  /** @param {boolean} here @param {Place} place */
  drawButton(here, place) {
    show(this.#button, here);
    this.#button.classList.toggle("on-cards", !place.button);
    const corner = { x: place.x + place.width / 2 - 9, y: place.y, width: 18, height: 18 };
    lay(this.#button, place.button ?? corner, place);
  }

  /** @param {?Clock} clock */
  drawClock(clock) {
    for (const part of [this.#seconds, this.#bar]) {
      show(part, clock);
      part.classList.toggle("hurry", Boolean(clock?.hurry));
      part.classList.toggle("on-bank", Boolean(clock?.onBank));
    }
    if (!clock) return;
    const { seconds, share, bank, onBank } = clock;
    setText(this.#left, String(seconds));
    setText(this.#bank, onBank ? " bank" : bank ? ` +${bank}` : "");
    const behind = onBank ? " in the time bank" : bank ? `, and ${bank} more in the time bank` : "";
    setAttributes(this.#seconds, { "aria-label": `${seconds} seconds${behind}` });
    this.#bar.style.width = `${share * 76}%`;
  }
}
