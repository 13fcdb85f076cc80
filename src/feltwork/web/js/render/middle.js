/** @import {Layout} from "../model/layout.js" */
/** @import {Box} from "../model/layout/boxes.js" */
/** @import {Pot, View} from "../model/protocol.js" */
import { Chips } from "../model/chips.js";
import { claimants, nameAndShare, namesOf, payout } from "../model/pots.js";
import { ownSeat } from "../model/view.js";
import { element, fill, keyed, setText, shape, show } from "./dom.js";
import { fit, lay } from "./fitting.js";
import { capitalised } from "./forms.js";
import { partsOf } from "./hand.js";
import { morph } from "./morph.js";
import { pop } from "./motion.js";
import { Pile, potMark } from "./pictures.js";

// The curves that the two lines of lettering follow, and the room that they need.
const ARCS = ["M0 6Q260 92 520 6", "M0 36Q260 124 520 36"];
const ARCS_ROOM = { width: 430, height: 84 };
// What the pots give up, in this order, until they fit.
const POT_STEPS = [
  "smaller",
  "without-detail",
  "shares-only",
  "without-why",
  "without-names",
  "without-labels",
  "packed",
];

class PotView {
  pile = new Pile();
  root = element("span", "pot");

  /** @param {Pot} pot @param {?number} number null for the only pot @param {View} view */
  draw(pot, number, view) {
    const won = pot.winners.length > 0;
    const names = won ? namesOf(pot.winners, view) : number === null ? "" : claimants(pot, view);
    const verb = !names ? "" : won ? "won by" : "can be won by";
    const { name, share } = nameAndShare(pot);
    const portion = share && element("span", "portion", capitalised(share));
    this.pile.draw(Chips.of(pot.amount), pot.text);
    morph(this.root, [
      element("span", {}, number !== null && potMark(number)),
      element("span", { class: "pot-name", "aria-hidden": true }, element("span", "label", name), portion),
      this.pile.root,
      element("span", "unseen", ` ${verb} `),
      element("span", won ? "claimants won" : "claimants", names),
      element("span", "why", ...(number !== null && pot.why ? [" ", ...partsOf(pot.why)] : [])),
    ]);
    this.root.classList.toggle("divided", Boolean(share));
    this.root.classList.toggle("named", Boolean(names));
    this.root.title = `${pot.text} ${verb} ${names}${pot.why ? `: ${pot.why}` : ""}`.trim();
  }
}

/** The middle of the table: the lettering on the cloth, the pots, and the result. */
export class Middle {
  #lettering = element("div", "lettering");
  #potRow = element("div", { id: "pots", role: "group", "aria-label": "Pots" });
  #words = element("span", "words");
  #payout = element("span", "payout");
  #result = element("div", { id: "result" }, this.#words, " ", this.#payout);
  #boxes = {
    lettering: element("div", "centring", this.#lettering),
    pots: element("div", "centring", this.#potRow),
    result: element("div", "centring", this.#result),
  };
  root = element("div", "middle", ...Object.values(this.#boxes));
  /** Where cards come from, at a table with no shoe. */
  source = this.#boxes.pots;
  /** The chips that picture each pot. @type {Pile[]} */
  piles = [];
  #lettered = "";

  /** @param {View} view @param {Layout} layout */
  draw(view, layout) {
    const pots = view.pots.filter((pot) => pot.amount);
    const betting = view.seats.some((seat) => seat?.bet) && view.phase !== "over";
    const { button } = layout.placeOf(view.button ?? 0, view.you);
    const room = layout.roomInTheMiddle(betting, button, pots.length > 2);
    this.#drawPots(pots, view, room.pots, layout.scale);
    this.#drawResult(view, room.result, layout.scale);
    const bare = layout.board ? !view.board.length && !view.rabbit_cards.length : !pots.length;
    show(this.#lettering, bare && !(view.headline && layout.dealer));
    this.#letter(view.table.felt, layout);
  }

  /** @param {Pot[]} pots @param {View} view @param {Box} room @param {number} scale */
  #drawPots(pots, view, room, scale) {
    const several = pots.length > 1;
    // The shares of one pot have one colour.
    const names = [...new Set(pots.map((pot) => nameAndShare(pot).name))];
    const numberOf = (/** @type {Pot} */ pot) => (several ? names.indexOf(nameAndShare(pot).name) : null);
    const parts = keyed(this.#potRow, pots.keys(), () => new PotView());
    parts.forEach((part, at) => part.draw(pots[at], numberOf(pots[at]), view));
    this.piles = parts.map(({ pile }) => pile);
    this.#potRow.className = pots.length > 2 ? "several listed" : several ? "several" : "";
    show(this.#potRow, pots.length);
    lay(this.#boxes.pots, room);
    fit(this.#potRow, POT_STEPS, () => exceeds(this.#potRow, room, scale));
  }

  /** @param {View} view @param {Box} room @param {number} scale */
  #drawResult(view, room, scale) {
    const fresh = view.headline && !this.#words.textContent;
    setText(this.#words, view.headline);
    setText(this.#payout, view.headline && payout(view));
    this.#result.className = view.headline ? (ownSeat(view)?.outcome ?? "") : "hidden";
    lay(this.#boxes.result, room);
    fit(this.#result, ["smaller", "smallest"], () => exceeds(this.#result, room, scale));
    if (fresh) pop(this.#result);
  }

  /** @param {string[]} lines @param {Layout} layout */
  #letter(lines, layout) {
    const room = layout.lettering;
    const curved = Boolean(layout.dealer) && room.width >= ARCS_ROOM.width && room.height >= ARCS_ROOM.height;
    lay(this.#boxes.lettering, room);
    this.#lettering.style.overflowWrap = "normal"; // a word that is too wide is shrunk, never broken
    if (this.#lettered !== `${lines} ${curved}`)
      fill(this.#lettering, ...(curved ? [arcs(lines)] : lines.map((line) => element("p", {}, line))));
    this.#lettered = `${lines} ${curved}`;
    const spills = () => !curved && exceeds(this.#lettering, room, layout.scale);
    fit(this.#lettering, ["smaller", "first-line", "unseen"], spills);
  }
}

/** @param {HTMLElement} content @param {{width: number, height: number}} room @param {number} scale */
function exceeds(content, room, scale) {
  return content.scrollWidth > room.width * scale + 1 || content.offsetHeight > room.height * scale + 1;
}

/** @param {string[]} lines */
function arcs(lines) {
  const texts = lines
    .slice(0, ARCS.length)
    .flatMap((line, at) => [
      shape("path", { id: `arc-${at}`, d: ARCS[at], fill: "none" }),
      shape(
        "text",
        { class: `line-${at}`, fill: "currentColor", "text-anchor": "middle" },
        shape("textPath", { href: `#arc-${at}`, startOffset: "50%" }, line),
      ),
    ]);
  return shape("svg", { viewBox: "0 4 520 92" }, ...texts);
}
