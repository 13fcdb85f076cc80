/** @import {Place} from "../model/layout.js" */
/** @import {View} from "../model/protocol.js" */
/** @import {Manner} from "./hand.js" */
import { BOARD_SPREAD } from "../model/layout.js";
import { element, fill, position, setAttributes, show } from "./dom.js";
import { PlaceView } from "./seat.js";

const NO_HAND = { text: "", total: null, bust: false, bet: 0, active: false, outcome: null };

/** The cards that all may use, and an outline for each that is still to come. */
export class BoardView extends PlaceView {
  #outlines = element("div");

  constructor() {
    super();
    setAttributes(this.root, { id: "board", class: "seat", "aria-label": "Board" });
    this.root.prepend(this.#outlines);
  }

  /** @param {View} view @param {?Place} place @param {Manner} manner */
  draw({ board, board_size }, place, manner) {
    show(this.root, place && board.length);
    if (!place) return;
    this.drawHands([{ ...NO_HAND, cards: board }], place, BOARD_SPREAD, manner, board_size);
    const outlines = Array.from({ length: board_size }, (_, at) => {
      const outline = element("span", "outline");
      position(outline, { left: at * place.card * BOARD_SPREAD, width: place.card });
      return outline;
    });
    fill(this.#outlines, ...outlines.slice(board.length));
  }
}
