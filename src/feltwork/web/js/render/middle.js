/** @import {Layout} from "../model/layout.js" */
/** @import {Pot, View} from "../model/protocol.js" */
import { Chips } from "../model/chips.js";
import { claimants, namesOf, payout } from "../model/pots.js";
import { ownSeat } from "../model/view.js";
import { element, fill, KeyedList, setAttributes, setText, shape, show } from "./dom.js";
import { fit, lay } from "./fitting.js";
import { pop } from "./motion.js";
import { Pile, potMark } from "./pictures.js";

// The curves that the two lines of lettering follow, and the room that they need.
const ARCS = ["M0 6Q260 92 520 6", "M0 36Q260 124 520 36"];
const ARCS_ROOM = { width: 430, height: 84 };

class PotView {
  #mark = element("span");
  #name = element("span", { class: "pot-name", "aria-hidden": true });
  pile = new Pile();
  #verb = element("span", "unseen");
  #claimants = element("span", "claimants");
  root = element("span", "pot", this.#mark, this.#name, this.pile.root, this.#verb, this.#claimants);

  /** @param {Pot} pot @param {?number} number null for the only pot @param {View} view */
  draw(pot, number, view) {
    const won = pot.winners.length > 0;
    const names = won ? namesOf(pot.winners, view) : number === null ? "" : claimants(pot, view);
    const verb = !names ? "" : won ? "won by" : "can be won by";
    fill(this.#mark, number !== null && potMark(number));
    setText(this.#name, pot.text);
    this.pile.draw(Chips.of(pot.amount), pot.text);
    setText(this.#verb, ` ${verb} `);
    setText(this.#claimants, names);
    this.root.classList.toggle("named", Boolean(names));
    this.#claimants.classList.toggle("won", won);
    setAttributes(this.root, { title: `${pot.text} ${verb} ${names}`.trim() });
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
  /** @type {KeyedList<Pot, PotView>} */
  #pots = new KeyedList(
    this.#potRow,
    (_, at) => at,
    () => new PotView(),
  );
  #lettered = "";

  /** @param {View} view @param {Layout} layout */
  draw(view, layout) {
    const pots = view.pots.filter((pot) => pot.amount);
    this.#drawPots(pots, view, layout);
    this.#drawResult(view, layout);
    const bare = layout.board ? !view.board.length && !view.rabbit_cards.length : !pots.length;
    show(this.#lettering, bare && !(view.headline && layout.dealer));
    this.#letter(view.table.felt, layout);
  }

  /** The chips that picture each pot. */
  get piles() {
    return [...this.#pots.parts.values()].map((part) => part.pile);
  }

  /** @param {Pot[]} pots @param {View} view @param {Layout} layout */
  #drawPots(pots, view, layout) {
    const several = pots.length > 1;
    this.#pots.update(pots).forEach((part, at) => part.draw(pots[at], several ? at : null, view));
    this.#potRow.className = several ? "several" : "";
    const betting = view.seats.some((seat) => seat?.bet) && view.phase !== "over";
    const room = layout.roomForPots(betting, layout.placeOf(view.button ?? 0, view.you).button);
    lay(this.#boxes.pots, room);
    const overflows = () => exceeds(this.#potRow, room, layout.scale);
    fit(this.#potRow, ["smaller", "without-names", "without-labels", "packed"], overflows);
  }

  /** @param {View} view @param {Layout} layout */
  #drawResult(view, layout) {
    const fresh = view.headline && !this.#words.textContent;
    setText(this.#words, view.headline);
    setText(this.#payout, view.headline && payout(view));
    this.#result.className = view.headline ? (ownSeat(view)?.outcome ?? "") : "hidden";
    lay(this.#boxes.result, layout.result);
    fit(this.#result, ["smaller", "smallest"], () => exceeds(this.#result, layout.result, layout.scale));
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
    fit(
      this.#lettering,
      ["smaller", "first-line", "unseen"],
      () => !curved && exceeds(this.#lettering, room, layout.scale),
    );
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
