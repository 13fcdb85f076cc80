/** @import {View} from "../../model/protocol.js" */
import { isNews } from "../../model/view.js";
import { element } from "../dom.js";
import { showLines } from "./lines.js";

const ROUNDS_LOGGED = 30;

/** Each card and move, and the table's notices, since the page was opened. */
export class LogPane {
  title = "Log";
  lines = element("div", { id: "log-lines", class: "lines", tabindex: 0 });
  root = element("div", "pane log", this.lines);
  /** Each round's lines, by their keys, in the order of their coming.
   * @type {Map<number, Map<string, string>>} */
  #rounds = new Map();
  #lastNotice = Infinity;
  #table = "";

  applies() {
    return true;
  }

  /** @param {View} view */
  draw({ number, events, table }) {
    if (table.id !== this.#table) {
      // Each table of a tournament numbers its own rounds.
      this.#rounds.clear();
      this.#lastNotice = Infinity;
      this.#table = table.id;
    }
    const round = this.#rounds.get(number) ?? new Map();
    events.forEach((event, at) => isNews(event) && round.set(`${number}:${at}`, event.text));
    for (const line of table.chat) {
      if (!line.name && line.number > this.#lastNotice) round.set(`notice:${line.number}`, line.text);
    }
    this.#lastNotice = table.chat.at(-1)?.number ?? -1;
    if (round.size) this.#rounds.set(number, round);
    this.#rounds.delete(number - ROUNDS_LOGGED);
    /** @type {[string, string][]} */
    const lines = this.#rounds.size ? [] : [[":", "Each card and move will be told here."]];
    for (const [count, told] of this.#rounds) {
      if (count) lines.push([`${count}`, "New round"]);
      lines.push(...told);
    }
    const keys = lines.map(([key]) => `${table.id} ${key}`);
    showLines(this.lines, keys, (at) => {
      const [key, text] = lines[at];
      return key.includes(":") ? element("p", {}, text) : element("h3", "caption", text);
    });
  }
}
