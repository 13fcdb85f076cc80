/** @import {Frame} from "../model/playback.js" */
import { clockText } from "../model/night.js";
import { button, byId, element, KeyedList, setText, show } from "./dom.js";

const HURRY_SECONDS = 60;

/** The strip over a tournament: the level and its time, the next blinds, the average stack and the prizes. */
export class LevelBar {
  #level = element("strong");
  #time = element("span", { id: "level-time", role: "timer" });
  #next = element("span");
  #rest = element("span", "rest");
  /** @type {KeyedList<string, {root: HTMLElement}>} */
  #facts = new KeyedList(
    this.#rest,
    (line) => line,
    (line) => ({ root: element("span", {}, `${line} `) }),
  );

  /** @param {() => unknown} onPress */
  constructor(onPress) {
    const now = element("span", "now", this.#level, " ", this.#time, " ", this.#next);
    this.root = button(now, onPress, { id: "level-bar", class: "hidden", title: "Places and blinds" });
    this.root.append(" ", this.#rest);
    byId("stage").before(this.root);
  }

  /** @param {Frame} frame @param {number} now */
  draw({ view, receivedAt }, now) {
    const { tournament, paused } = view.table;
    show(this.root, tournament);
    document.body.classList.toggle("with-level-bar", tournament !== null);
    if (!tournament) return;
    const [level, ...others] = tournament.lines;
    setText(this.#level, level);
    setText(this.#next, others[0]?.startsWith("Next") ? (others.shift() ?? "") : "");
    this.#facts.update(others);
    const given = view.level_seconds;
    const left = given === null ? null : given - (tournament.ticking ? (now - receivedAt) / 1000 : 0);
    const spent = left !== null && left <= 0 && !tournament.on_break;
    setText(
      this.#time,
      left === null ? "" : spent ? "last hand" : `${clockText(left)}${paused ? " paused" : ""}`,
    );
    show(this.#time, left !== null);
    this.#time.classList.toggle(
      "hurry",
      left !== null && left <= HURRY_SECONDS && tournament.state === "running",
    );
  }
}
