/** @import {Frame} from "../model/playback.js" */
import { clockText } from "../model/clock.js";
import { button, byId, element, fill, setText, show } from "./dom.js";

const HURRY_SECONDS = 60;

/** The strip over a tournament: the level and its time, the next blinds, the average stack and the prizes.
 * Where the game changes, it tells which is on and which is next. */
export class LevelBar {
  #level = element("strong");
  #time = element("span", { id: "level-time", role: "timer" });
  #facts = element("span");
  #words = element("span", "facts", this.#level, " ", this.#time, " ", this.#facts);
  #fitted = "";

  /** @param {() => unknown} onPress */
  constructor(onPress) {
    this.root = button(this.#words, onPress, { id: "level-bar", class: "hidden" });
    byId("stage").before(this.root);
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
  }

  /** @param {Frame} frame @param {number} now */
  draw({ view, receivedAt }, now) {
    const { tournament, mix, paused, closed } = view.table;
    const [level, ...facts] = tournament?.lines ?? [];
    const lines = [...(level ? [level] : []), ...(mix?.lines ?? []), ...facts];
    show(this.root, lines.length);
    document.body.classList.toggle("with-level-bar", lines.length > 0);
    if (!lines.length) return;
    this.root.title = tournament ? "Places and blinds" : "Games at this table";
    const { ticking, on_break, state } = tournament ?? {};
    const given = closed ? null : view.level_seconds;
    const left = given === null ? null : given - (ticking ? (now - receivedAt) / 1000 : 0);
    const spent = left !== null && left <= 0 && !on_break;
    const time = left === null ? "" : spent ? "last hand" : `${clockText(left)}${paused ? " paused" : ""}`;
    setText(this.#time, time);
    show(this.#time, time);
    this.#time.classList.toggle("hurry", left !== null && left <= HURRY_SECONDS && state === "running");

    const wanted = JSON.stringify([lines, time.length]);
    if (wanted === this.#fitted) return;
    this.#fitted = wanted;
    setText(this.#level, lines[0]);
    fill(this.#facts, ...lines.slice(1).flatMap((line) => [element("span", "fact", line), " "]));
    this.#fit();
  }

  /** Leaves out the last facts until the rest fit. They are still spoken, and a press shows them all. */
  #fit() {
    const facts = [...this.#facts.children];
    for (const fact of facts) fact.classList.remove("unseen");
    while (facts.length && this.#words.offsetHeight > this.root.clientHeight)
      facts.pop()?.classList.add("unseen");
  }
}
