/** @import {EquityGame} from "../model/protocol.js" */
import { Calculator } from "../control/calculator.js";
import { Site } from "../control/site.js";
import { call } from "../net/api.js";

export function prepare() {
  return call("GET /api/equity/games");
}

/** @param {EquityGame[]} games */
export function start(games) {
  new Site();
  new Calculator(games);
}
