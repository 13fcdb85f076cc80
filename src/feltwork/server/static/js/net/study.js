/** @import {CountStep, CountVerdict, Drill, DrillVerdict, HistoryPage} from "../model/study.js" */
/** @import {HistoryTotals, Progress, Review, SteppedRound, StrategyChart} from "../model/study.js" */
/** @import {Rules} from "../model/protocol.js" */
import { call, Refusal } from "./api.js";
import { Connection } from "./connection.js";

export const PAGE_SIZE = 20;
const LARGEST_IMPORT_MB = 50;

/** The player's finished rounds. */
export class HistoryApi {
  /** @param {number | string} page @returns {Promise<HistoryPage>} */
  page(page) {
    return call("GET", `/api/history?${new URLSearchParams({ page: `${page}`, size: `${PAGE_SIZE}` })}`);
  }

  /** @returns {Promise<HistoryTotals>} */
  totals() {
    return call("GET", "/api/history/totals");
  }

  /** @param {string} number @returns {Promise<SteppedRound>} */
  round(number) {
    return call("GET", `/api/history/rounds/${number}`);
  }

  /** @param {File} file @returns {Promise<{text: string}>} */
  async importFile(file) {
    // The server would refuse it in mid-upload, which a browser reports as a lost connection.
    if (file.size > LARGEST_IMPORT_MB * 2 ** 20) {
      throw new Refusal(`That file is over ${LARGEST_IMPORT_MB} MB. Import it in parts.`, "too_large");
    }
    return call("POST", "/api/history/import", file);
  }

  /** @returns {Promise<{text: string}>} */
  wipe() {
    return call("DELETE", "/api/history");
  }
}

/** A table tells its rules in its first view.
 * @param {string} tableId @returns {Promise<Rules>} */
export function rulesAt(tableId) {
  return new Promise((resolve, reject) => {
    const connection = new Connection(tableId, {
      receive: (message) => message.type === "view" && resolve(message.rules),
      connected: () => connection.close(),
      dropped: () => {},
      turnedAway: (reason) => reject(new Refusal(reason, "turned_away")),
    });
    connection.open();
  });
}

/** The coach away from the table. */
export class CoachApi {
  /** @param {URLSearchParams} rules if it is empty, those of the player's own table apply */
  constructor(rules) {
    this.query = `?${rules}`;
    this.rules = Object.fromEntries(rules);
  }

  /** @returns {Promise<StrategyChart>} */
  chart() {
    return call("GET", `/api/coach/chart${this.query}`);
  }

  /** @returns {Promise<Review>} */
  review() {
    return call("GET", "/api/coach/review");
  }

  /** @returns {Promise<Progress>} */
  progress() {
    return call("GET", `/api/coach/progress${this.query}`);
  }

  /** @param {string} kind @returns {Promise<Drill>} */
  drill(kind) {
    return call("POST", "/api/coach/drill", { kind, rules: this.rules });
  }

  /** @param {string} id @param {string} verb @returns {Promise<DrillVerdict>} */
  answerDrill(id, verb) {
    return call("POST", "/api/coach/drill/answer", { id, do: verb });
  }

  /** @returns {Promise<CountStep>} */
  count() {
    return call("POST", "/api/coach/count", { rules: this.rules });
  }

  /** @param {string} id @param {Record<string, string>} counts @returns {Promise<CountVerdict>} */
  answerCount(id, counts) {
    return call("POST", "/api/coach/count/answer", { id, ...counts });
  }
}
