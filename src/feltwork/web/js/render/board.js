/** @import {Place} from "../model/layout.js" */
/** @import {View} from "../model/protocol.js" */
/** @import {CardStyle} from "./hand.js" */
import { BOARD_SPREAD, CARD_SHAPE } from "../model/layout.js";
import { element, fill, position, setAttributes, show } from "./dom.js";
import { PlaceView } from "./seat.js";

const NO_HAND = { text: "", total: null, bust: false, bet: 0, active: false, outcome: null, up: [] };

/** A row of cards, and an outline for each that is still to come. */
class Row extends PlaceView {
  #outlines = element("div");

  /** @param {string} id @param {string} name */
  constructor(id, name) {
    super();
    setAttributes(this.root, { id, class: "seat", "aria-label": name });
    this.root.prepend(this.#outlines);
  }

  /** @param {string[]} cards @param {number} size of the full row @param {Place} place @param {CardStyle} style */
  draw(cards, size, place, style, text = "") {
    show(this.root, cards.length);
    this.drawHands([{ ...NO_HAND, cards, text }], place, BOARD_SPREAD, style, size);
    const outlines = Array.from({ length: size }, (_, at) => {
      const outline = element("span", "outline");
      position(outline, { left: at * place.card * BOARD_SPREAD, width: place.card });
      return outline;
    });
    fill(this.#outlines, ...outlines.slice(cards.length));
  }
}

/** The cards that all may use. When they are dealt again, each later run lies under the cards that it replaces. */
export class BoardView {
  #first = new Row("board", "Board");
  #later = [new Row("second-board", "Second board"), new Row("third-board", "Third board")];
  root = element("div", {}, this.#first.root, ...this.#later.map((row) => row.root));

  clear() {
    for (const row of [this.#first, ...this.#later]) row.clear();
  }

  /** @param {View} view @param {?Place} place @param {CardStyle} style */
  draw({ board, second_board, third_board, rabbit_cards, board_size, seats }, place, style) {
    show(this.root, place);
    if (!place) return;
    const row = { ...place, height: place.card * CARD_SHAPE };
    // Among up cards, a board is a surprise.
    const text = seats.some((seat) => seat?.hands[0]?.up.length) ? "All share" : "";
    const cards = [...board, ...rabbit_cards];
    this.#first.draw(cards, board_size, row, { ...style, unplayed: rabbit_cards }, text);

    const drop = (place.height - row.height) / (third_board.length ? 2 : 1);
    [second_board, third_board].forEach((run, at) => {
      const fresh = run.filter((card) => !board.includes(card));
      const shared = run.length - fresh.length;
      const indent = shared * place.card * BOARD_SPREAD;
      const under = { x: row.x + indent / 2, y: row.y + (at + 1) * drop, width: row.width - indent };
      this.#later[at].draw(fresh, board_size - shared, { ...row, ...under }, style);
    });
  }
}
