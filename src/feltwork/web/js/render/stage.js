/** @import {Choices} from "../model/choices.js" */
/** @import {Frame} from "../model/playback.js" */
/** @import {View} from "../model/protocol.js" */
/** @import {CardStyle} from "./hand.js" */
import { HIDDEN } from "../model/cards.js";
import { Chips } from "../model/chips.js";
import { clockOf } from "../model/clock.js";
import { CARD_SHAPE, Layout } from "../model/layout.js";
import { cleared } from "../model/playback.js";
import { namedForWhatWon, stackInWords } from "../model/pots.js";
import { ownSeat } from "../model/view.js";
import { BoardView } from "./board.js";
import { byId, element, keyed, position, setAttributes, show } from "./dom.js";
import { lay } from "./fitting.js";
import { Middle } from "./middle.js";
import { push } from "./motion.js";
import { cardPicture, fetchDeck, Pile } from "./pictures.js";
import { PlaceView, SeatView } from "./seat.js";
import { TrayView } from "./tray.js";

// The share of each card that shows: in a ring, one's own hand lies open, to be tapped.
const SPREADS = { dealt: 0.62, open: 1.06, shown: 0.8, faceDown: 0.3 };

/** The table itself: the cloth, the seats around it, and all that lies on it. */
export class Stage {
  root = byId("stage");
  #scene = byId("scene");
  #cloth = element("div", "cloth", element("div", "rack"));
  #shoe = element(
    "div",
    { class: "shoe", "aria-hidden": true },
    ...[1, 2, 3].map(() => cardPicture(HIDDEN, false)),
  );
  #tray = new TrayView();
  #dealer = new PlaceView();
  #board = new BoardView();
  #middle = new Middle();
  #draft = new Pile();
  #circle = element("div", { class: "circle", "aria-hidden": true }, this.#draft.root);
  #seatRow = element("div");
  /** @type {SeatView[]} */
  #seats = [];
  /** @type {?View} */
  #shown = null;
  /** @type {?{key: string, layout: Layout}} */
  #laidOut = null;

  /** @param {(card: string) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick;
    setAttributes(this.#dealer.root, { id: "dealer", "aria-label": "Dealer" });
    // Its parts have no places until the first view is drawn.
    show(this.#scene, false);
    this.#scene.append(
      this.#cloth,
      this.#shoe,
      this.#tray.root,
      this.#circle,
      this.#dealer.root,
      this.#board.root,
      this.#middle.root,
      this.#seatRow,
    );
  }

  /** @param {Choices} choices @param {{fourColour: boolean, bigBlinds: boolean}} preferences
   * @param {boolean} moving whether changes are animated @param {Record<string, number>} [chances] by seat */
  draw(choices, { fourColour, bigBlinds }, moving, chances = {}) {
    const view = choices.swept ? cleared(choices.view) : choices.view;
    const layout = this.#layOut(view);
    this.#scene.classList.toggle("decided", Boolean(view.headline));
    this.#middle.draw(view, layout);
    const seats = (this.#seats = keyed(this.#seatRow, view.seats.keys(), () => new SeatView()));
    if (view.number !== this.#shown?.number)
      for (const place of [this.#dealer, this.#board, ...seats]) place.clear();
    const source = this.#shoe.offsetParent ? this.#shoe : this.#middle.source;
    const style = { fourColour, winning: view.winning_cards, source: moving && this.#shown ? source : null };
    if (style.source && !layout.dealer && view.number === this.#shown?.number)
      this.#moveChips(this.#shown, view, seats);
    this.#shown = view;

    this.#dealer.root.className = !layout.dealer ? "hidden" : view.dealer ? "seat" : "seat idle";
    if (layout.dealer)
      this.#dealer.drawHands(view.dealer ? [view.dealer] : [], layout.dealer, SPREADS.dealt, style);
    this.#board.draw(view, layout.board, style);
    const purpose = choices.picking && (choices.picking.before_amount ?? choices.picking.text);
    const picking = purpose
      ? { pickable: choices.pickable, picked: choices.picked, purpose, onPick: this.onPick }
      : {};
    seats.forEach((part, at) => {
      const cardStyle = at === view.you ? { ...style, ...picking } : style;
      drawSeat(part, at, view, layout, { bigBlinds, chances }, cardStyle);
    });
    for (const part of seats) part.fitWords();
    this.#drawCircle(view, choices, layout);
    this.#drawTray(view, layout);
    fetchDeck(fourColour, view.seats.length > 1);
  }

  /** @param {Frame} frame @param {number} now */
  drawClocks(frame, now) {
    this.#seats.forEach((part, at) => part.drawClock(clockOf(frame, at, now)));
  }

  /** Bets slide to the pot, and pots to their winners. Call while the seats still show what was `before`.
   * @param {View} before @param {View} view @param {SeatView[]} seats */
  #moveChips(before, view, seats) {
    const { piles } = this.#middle;
    const box = (/** @type {Element} */ part) => part.getBoundingClientRect();
    if (!piles.length) return;
    seats.forEach(({ bet }, at) => {
      const gathered = bet.root.offsetParent && (!view.seats[at]?.bet || view.phase === "over");
      if (gathered) push(bet.chips, this.#scene, box(bet.root), box(piles[0].root));
    });
    piles.forEach(({ chips, root }, number) => {
      if (before.pots[number]?.winners.length) return;
      for (const at of view.pots[number].winners)
        push(chips, this.#scene, box(root), box(seats[at].plate), 500);
    });
  }

  /** Fits the scene to the stage.
   * @param {View} view */
  #layOut(view) {
    const { width, height } = this.root.getBoundingClientRect();
    const sizes = { seats: view.seats.length, hand: view.hand_size, board: view.board_size };
    const laterRows = [view.second_board, view.third_board].filter((board) => board.length).length;
    const table = { ...sizes, dealer: view.layout === "dealer", laterRows };
    const key = JSON.stringify([width, height, table]);
    if (this.#laidOut?.key !== key) {
      let layout = new Layout({ width, height }, table);
      // If the hint leaves too little room, the far side slides out of sight, and all stays readable.
      const takenByHint = parseFloat(this.root.style.marginBottom);
      if (layout.scale < 1 && takenByHint)
        layout = new Layout({ width, height: height + takenByHint }, table);
      this.#laidOut = { key, layout };
    }
    const { layout } = this.#laidOut;
    const { scale, tight, dealer, cloth } = layout;
    const spare = { across: width / scale - layout.width, down: height / scale - layout.height };
    this.#scene.style.fontSize = `${16 * scale}px`;
    // A dealer's table is drawn cut off at the top, so it must touch the top of the stage.
    const top = spare.down < 0 ? spare.down : dealer ? 0 : spare.down / 2;
    position(this.#scene, { left: spare.across / 2, top, width: layout.width, height: layout.height });
    lay(this.#cloth, tight && dealer ? { ...cloth, width: width / scale } : cloth);
    const furnished = dealer && !tight && layout.width >= (table.seats > 1 ? 1200 : 1000);
    this.#scene.className = `${tight ? "tight" : "wide"} ${dealer ? "banked" : "ring"} ${furnished ? "furnished" : ""}`;
    return layout;
  }

  /** Beside the dealer or, where there is no room, on its side beside the player's plate.
   * @param {View} view @param {Layout} layout */
  #drawTray({ table }, { dealer, tight, height }) {
    this.#tray.draw(table.tray, tight);
    this.#scene.classList.toggle("with-tray", Boolean(table.tray));
    if (!table.tray || !dealer) return;
    const upright = { left: dealer.x - dealer.width / 2 - 56, top: dealer.y + 6, width: 56, height: 130 };
    position(this.#tray.root, tight ? { left: 8, top: height - 40, width: 96, height: 16 } : upright);
  }

  /** The circle in which a bet is built, where the cards will lie.
   * @param {View} view @param {Choices} choices @param {Layout} layout */
  #drawCircle(view, choices, layout) {
    const [{ x, y, card }] = layout.places;
    const seat = ownSeat(view);
    const bare = seat && !seat.hands.some((hand) => hand.cards.length);
    show(this.#circle, layout.dealer && view.table.betting && bare);
    const size = Math.min(card * CARD_SHAPE + 20, 144);
    lay(this.#circle, { x, y: y + Math.max((card * CARD_SHAPE - size) / 2, 0), width: size, height: size });
    this.#circle.classList.toggle("smaller", size < 120);
    this.#draft.draw(choices.wager ? Chips.read(choices.typed) : Chips.of(seat?.bet ?? 0));
  }
}

/** @param {SeatView} part @param {number} at @param {View} view @param {Layout} layout
 * @param {{bigBlinds: boolean, chances: Record<string, number>}} figures to show for its stack
 * @param {CardStyle} style */
function drawSeat(part, at, view, layout, { bigBlinds, chances }, style) {
  const { places, dealer, tight } = layout;
  const seat = view.seats[at];
  const place = layout.placeOf(at, view.you);
  const [near, mine] = [place === places[0], at === view.you];
  const dealtIn = seat !== null && seat.opening !== null;
  const paid = dealtIn && view.pots.some((pot) => pot.winners.includes(at));
  const pots = view.pots.length > 1 && view.phase !== "over" ? view.pots : [];
  part.drawPlate(seat, {
    near,
    mine,
    paid,
    stack: seat && view.table.betting ? stackInWords(seat.stack, bigBlinds ? view.big_blind : null) : "",
    blind: view.board.length || view.phase === "over" ? "" : (seat?.blind ?? ""),
    wager: Boolean(dealer) && tight && !near,
    pots: pots.flatMap((pot, number) => (pot.seats.includes(at) ? [number] : [])),
    chance: chances[at],
    leading: chances[at] === Math.max(...Object.values(chances)),
  });
  show(part.root, seat || !view.table.closed);
  const hands = (seat?.hands ?? []).filter((hand) => hand.cards.length || !mine);
  const faceDown = hands[0]?.cards.every((card) => card === HIDDEN);
  const spread = dealer ? SPREADS.dealt : faceDown ? SPREADS.faceDown : near ? SPREADS.open : SPREADS.shown;
  // The lit cards are the main pot's. Those that won a side pot are at least not dimmed.
  const wonSidePot = paid && !hands[0]?.cards.some((card) => view.winning_cards.includes(card));
  const named = tight && !near ? hands.map((hand) => namedForWhatWon(hand, at, view)) : hands;
  part.drawHands(named, place, spread, wonSidePot ? { ...style, winning: [] } : style);
  part.drawBet(seat && !dealer && view.phase !== "over" ? Chips.of(seat.bet) : null, place);
  part.drawButton(view.button === at, place);
}
