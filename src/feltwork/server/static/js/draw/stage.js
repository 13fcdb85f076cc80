/** @import {Choices} from "../model/choices.js" */
/** @import {Frame} from "../model/playback.js" */
/** @import {Seat, View} from "../model/protocol.js" */
import { HIDDEN } from "../model/cards.js";
import { Chips } from "../model/chips.js";
import { CARD_SHAPE, Layout } from "../model/layout.js";
import { hasDealer } from "../model/protocol.js";
import { byId, element, KeyedList, position, setAttributes, show } from "./dom.js";
import { Middle } from "./middle.js";
import { cardPicture, Deck, Pile } from "./pictures.js";
import { PlaceView, SeatView } from "./seat.js";

// The share of each card that shows: a poker hand of one's own lies open, to be tapped.
const SPREADS = { dealt: 0.62, open: 1.07, shown: 0.56, faceDown: 0.28 };

/** The table itself: the cloth, the seats around it, and all that lies on it. */
export class Stage {
  root = byId("stage");
  #scene = byId("scene");
  #cloth = element("div", "cloth", element("div", "rack"));
  #deck = new Deck();
  #shoe = element(
    "div",
    { class: "shoe", "aria-hidden": true },
    ...[1, 2, 3].map(() => cardPicture(HIDDEN, false)),
  );
  #dealer = new PlaceView();
  #middle = new Middle();
  #draft = new Pile();
  #circle = element("div", { class: "circle", "aria-hidden": true }, this.#draft.root);
  #seatRow = element("div");
  /** @type {KeyedList<?Seat, SeatView>} */
  #seats = new KeyedList(
    this.#seatRow,
    (_, at) => at,
    () => new SeatView(),
  );
  /** @type {?number} */
  #round = null;

  /** @param {(card: string) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick;
    setAttributes(this.#dealer.root, { id: "dealer", "aria-label": "Dealer" });
    // Its parts have no places until the first view is drawn.
    show(this.#scene, false);
    this.#scene.append(
      this.#cloth,
      this.#shoe,
      this.#circle,
      this.#dealer.root,
      this.#middle.root,
      this.#seatRow,
    );
  }

  /** @param {Choices} choices @param {boolean} fourColour @param {boolean} moving whether changes are animated */
  draw(choices, fourColour, moving) {
    const view = choices.swept ? withoutRound(choices.view) : choices.view;
    const dealt = hasDealer(view);
    const layout = new Layout(this.root.getBoundingClientRect(), view.seats.length, dealt);
    this.#fit(layout);
    this.#middle.draw(view, layout);
    const seats = this.#seats.update(view.seats);
    if (view.number !== this.#round) for (const place of [this.#dealer, ...seats]) place.clear();
    const source = dealt && !layout.tall ? this.#shoe : this.#middle.root;
    const manner = { fourColour, source: moving && this.#round !== null ? source : null };
    this.#round = view.number;

    this.#dealer.root.className = !dealt ? "hidden" : view.dealer ? "seat" : "seat idle";
    this.#dealer.drawHands(view.dealer ? [view.dealer] : [], layout.dealer, SPREADS.dealt, manner);
    const { places } = layout;
    view.seats.forEach((seat, at) => {
      const place = places[(at - (view.you ?? 0) + places.length) % places.length];
      const [near, mine] = [place === places[0], at === view.you];
      const picking = mine && choices.discard ? { picked: choices.picked, onPick: this.onPick } : {};
      const held = seat?.hands[0]?.cards[0] === HIDDEN ? SPREADS.faceDown : SPREADS.shown;
      const spread = dealt ? SPREADS.dealt : near ? SPREADS.open : held;
      const hands = (seat?.hands ?? []).filter((hand) => hand.cards.length || !mine);
      seats[at].drawPlate(seat, { near, mine, betting: view.table.betting });
      seats[at].drawHands(hands, place, spread, { ...manner, ...picking });
      seats[at].drawBet(seat && !dealt && view.phase !== "over" ? Chips.of(seat.bet) : null, place);
    });
    this.#drawCircle(view, choices, layout);
    this.#deck.load(fourColour);
  }

  /** @param {Frame} frame @param {number} now */
  drawClocks({ view, receivedAt }, now) {
    const whole = view.table.countdown ? 10 : (view.table.clock ?? 1);
    view.seats.forEach((seat, at) => {
      const left = seat?.seconds_left ?? null;
      this.#seats.parts
        .get(at)
        ?.drawClock(left === null ? null : Math.max(left - (now - receivedAt) / 1000, 0), whole);
    });
  }

  /** @param {Layout} layout */
  #fit({ scale, width, height, tall, crowded, hasDealer: dealt }) {
    const stage = this.root.getBoundingClientRect();
    const spare = { across: stage.width / scale - width, down: stage.height / scale - height };
    this.#scene.style.fontSize = `${16 * scale}px`;
    // A table that runs off the screen must meet its edge.
    position(this.#scene, { left: spare.across / 2, top: tall || dealt ? 0 : spare.down / 2, width, height });
    const beyond = tall ? spare.across : 0;
    position(this.#cloth, { left: -beyond / 2, width: width + beyond });
    this.#scene.className = `${tall ? "tall" : "wide"} ${dealt ? "banked" : "round"} ${crowded ? "crowded" : ""}`;
  }

  /** The circle in which a bet is built, where the cards will lie.
   * @param {View} view @param {Choices} choices @param {Layout} layout */
  #drawCircle(view, choices, layout) {
    const [{ x, y, card }] = layout.places;
    const seat = view.you === null ? null : view.seats[view.you];
    const bare = seat && !seat.hands.some((hand) => hand.cards.length);
    show(this.#circle, layout.hasDealer && view.table.betting && bare);
    position(this.#circle, { left: x, top: y + (card * CARD_SHAPE) / 2 });
    this.#draft.draw(choices.wager ? Chips.read(choices.typed) : Chips.of(seat?.bet ?? 0));
  }
}

/** @param {View} view @returns {View} */
function withoutRound(view) {
  const seats = view.seats.map(
    (seat) =>
      seat && {
        ...seat,
        hands: [],
        bet: 0,
        outcome: null,
        net: null,
        status: seat.playing ? "" : seat.status,
      },
  );
  return { ...view, dealer: null, seats };
}
