/** @import {View} from "./protocol.js" */
import { ownSeat } from "./protocol.js";

const FORMAT = "1";
const TABLES_REMEMBERED = 40;

/**
 * Games played and won. It reads its text afresh each time, and keeps the last round counted at each table,
 * so that neither a reload nor a second tab counts a round twice.
 */
export class Tally {
  /** @param {{read(): string, write(text: string): void}} jar */
  constructor(jar) {
    this.jar = jar;
  }

  get counts() {
    const { played, won } = this.#load();
    return { played, won };
  }

  /** @param {View} view */
  count(view) {
    const outcome = ownSeat(view)?.outcome;
    const { played, won, counted } = this.#load();
    if (!outcome || view.number <= (counted.get(view.table.id) ?? 0)) return;
    counted.delete(view.table.id);
    counted.set(view.table.id, view.number);
    this.#save(played + 1, won + Number(outcome === "win"), counted);
  }

  reset() {
    this.#save(0, 0, this.#load().counted);
  }

  #load() {
    const text = this.jar.read();
    const sound = new RegExp(`^${FORMAT}\\|\\d+\\|\\d+(\\|[\\w-]+:\\d+)*$`).test(text);
    const [, played = 0, won = 0, ...marks] = sound ? text.split("|") : [];
    const counted = new Map(marks.map((mark) => [mark.split(":")[0], Number(mark.split(":")[1])]));
    return { played: Number(played), won: Number(won), counted };
  }

  /** @param {number} played @param {number} won @param {Map<string, number>} counted */
  #save(played, won, counted) {
    const marks = [...counted].slice(-TABLES_REMEMBERED).map((mark) => mark.join(":"));
    this.jar.write([FORMAT, played, won, ...marks].join("|"));
  }
}
