/** @import {Place} from "../model/layout.js" */
/** @import {Hand, Seat} from "../model/protocol.js" */
/** @import {Manner} from "./hand.js" */
import { Chips, formatAmount } from "../model/chips.js";
import { Fan } from "../model/fan.js";
import { CARD_SHAPE } from "../model/layout.js";
import { element, KeyedList, position, setAttributes, setText, show } from "./dom.js";
import { HandView } from "./hand.js";
import { Pile } from "./pictures.js";

export const WARNING_SECONDS = 8;
const PLATE_ROOM = 52;

/** The hands at one place: a seat's, or the dealer's. */
export class PlaceView {
  #row = element("div", "hands");
  root = element("div", { role: "group" }, this.#row);
  /** @type {KeyedList<Hand, HandView>} */
  #hands = new KeyedList(
    this.#row,
    (_, at) => at,
    () => new HandView(),
  );

  clear() {
    this.#hands.update([]);
  }

  /** @param {Hand[]} hands @param {Place} place @param {number} spread @param {Manner} manner */
  drawHands(hands, place, spread, manner) {
    const { x, y, width, height } = place;
    position(this.root, { left: x - width / 2, top: y, width, height });
    const fan = new Fan(
      hands.map((hand) => hand.cards.length),
      place,
      spread,
    );
    const top = place.plateOnTop ? PLATE_ROOM : ((place.card - fan.card) * CARD_SHAPE) / 2;
    this.root.classList.toggle("plate-on-top", Boolean(place.plateOnTop));
    this.#row.className = hands.length > 1 ? "hands split" : "hands";
    this.#hands.update(hands).forEach((view, at) => {
      view.draw(hands[at], { ...fan.hands[at], top, card: fan.card, step: fan.step }, manner);
    });
  }
}

/** A place with a name plate, a clock, and the chips in front of it. */
export class SeatView extends PlaceView {
  #name = element("span", "name");
  #stack = element("span", "stack");
  #status = element("span", "status");
  #wagered = element("span", "wagered");
  #first = element("span", { class: "first", title: "First to act" }, "1st");
  #seconds = element("span", { class: "seconds", role: "timer" });
  #bar = element("span", "bar");
  #plate = element(
    "div",
    "plate",
    this.#name,
    this.#stack,
    this.#status,
    this.#wagered,
    this.#first,
    this.#seconds,
    this.#bar,
  );
  #bet = new Pile();
  #spot = element("div", "stake", this.#bet.root);

  constructor() {
    super();
    this.root.prepend(this.#plate);
    this.root.append(this.#spot);
  }

  /** @param {?Seat} seat @param {{near: boolean, mine: boolean, betting: boolean}} role */
  drawPlate(seat, { near, mine, betting }) {
    const classes = {
      near,
      mine,
      empty: !seat,
      chipless: !betting,
      acting: seat?.to_act,
      out: seat?.status && !seat.playing,
    };
    const names = Object.entries(classes).flatMap(([name, on]) => (on ? [name] : []));
    this.root.className = ["seat", ...names, seat?.outcome ?? ""].join(" ");
    const name = !seat ? "Open seat" : mine ? "You" : seat.name;
    const title = [name, seat?.bot, seat?.host && "host"].filter(Boolean).join(" · ");
    setAttributes(this.root, { "aria-label": title });
    setAttributes(this.#plate, { title });
    setText(this.#name, title);
    const away = seat?.status === "Sitting out";
    setText(this.#stack, seat && betting ? formatAmount(seat.stack) : "");

    setText(
      this.#status,
      seat?.net && seat.playing && !away ? Chips.of(seat.net).signed : (seat?.status ?? ""),
    );
    setText(this.#wagered, seat?.bet && !this.#status.textContent ? `bet ${formatAmount(seat.bet)}` : "");
    show(this.#first, seat?.first);
  }

  /** @param {?Chips} bet @param {Place} place */
  drawBet(bet, { x, y, width, stake }) {
    position(this.#spot, { left: stake.x - x + width / 2, top: stake.y - y });
    this.#bet.draw(bet);
  }

  /** @param {?number} left in seconds, or null if no clock runs @param {number} whole */
  drawClock(left, whole) {
    show(this.#seconds, left !== null);
    show(this.#bar, left !== null);
    this.#plate.classList.toggle("hurry", left !== null && left <= Math.min(WARNING_SECONDS, whole / 2));
    if (left === null) return;
    setText(this.#seconds, String(Math.ceil(left)));
    this.#bar.style.width = `${Math.min(left / whole, 1) * 76}%`;
  }
}
