/** @import {Hand} from "../model/protocol.js" */
/** @import {Child} from "./dom.js" */
import { CARD_SHAPE } from "../model/layout.js";
import { byId, element, fill, setAttributes, setText } from "./dom.js";
import { pop, shake } from "./motion.js";
import { cardPicture } from "./pictures.js";
import { PlaceView } from "./seat.js";
import { TrayView } from "./tray.js";

// The mat's measures, in the units of the table's scene.
const WIDTH = 560;
const CARD = 116;
const TOP = 30;
const SPREAD = 0.64;

/** What a drill and counting practice both show: cards on a mat, a question, and the coach's verdict. */
export class Practice {
  #scene = element("div", "mat-scene near");
  #question = byId("question");
  #verdict = byId("verdict");
  #introduction = [...this.#verdict.children];
  #spoken = element("div", { class: "unseen", role: "status" });

  constructor() {
    byId("mat").append(this.#scene);
    byId("main").append(this.#spoken);
    setAttributes(byId("answers"), { role: "group", "aria-labelledby": "question" });
  }

  /** @param {string} question @param {{name: string, hand: Hand}[]} places side by side
   * @param {boolean} fourColour @param {boolean} [still] whether the cards are just there, and not dealt */
  ask(question, places, fourColour, still = false) {
    setText(this.#question, question);
    this.#scene.replaceChildren();
    const width = WIDTH / places.length;
    places.forEach(({ name, hand }, at) => {
      const view = new PlaceView();
      setAttributes(view.root, { class: "seat", id: name.toLowerCase(), "aria-label": name });
      this.#scene.append(view.root);
      const middle = { x: width * (at + 0.5), y: TOP };
      const place = { ...middle, width: width - 24, height: CARD * CARD_SHAPE, card: CARD };
      view.drawHands([hand], place, SPREAD, { fourColour, source: still ? null : this.#scene });
    });
  }

  /** As `ask`, with each place's cards in a row above its name.
   * @param {string} question @param {{name: string, hand: Hand}[]} places @param {boolean} fourColour */
  askBeside(question, places, fourColour) {
    setText(this.#question, question);
    const rows = places.map(({ name, hand }) => {
      const cards = hand.cards.map((card) => cardPicture(card, fourColour, places.length > 1));
      return element("p", "shown", ...cards, element("strong", {}, name));
    });
    fill(this.#scene, element("div", `places-${places.length}`, ...rows));
  }

  /** @param {string} question @param {import("../model/protocol.js").Tray} tray */
  askOfTray(question, tray) {
    setText(this.#question, question);
    const view = new TrayView();
    view.draw(tray);
    fill(this.#scene, view.root);
  }

  /** @param {{right: boolean, text: string}} verdict @param {Child[]} details */
  judge({ right, text }, ...details) {
    const sign = element("span", { class: "sign", "aria-hidden": true }, right ? "✓" : "✗");
    const words = element("p", right ? "judged right" : "judged wrong", sign, text);
    fill(this.#verdict, element("h2", "caption", "Your last answer"), words, ...details);
    (right ? pop : shake)(words);
    fill(this.#spoken, element("p", {}, text));
  }

  /** After a wrong answer, which stays on show. */
  pause() {
    setText(this.#question, "See what the coach says, then go on.");
  }

  /** Takes the last verdict away. */
  forget() {
    fill(this.#verdict, ...this.#introduction);
  }

  /** For a screen reader, after the verdict.
   * @param {string} text */
  speak(text) {
    this.#spoken.append(element("p", {}, text));
  }
}
