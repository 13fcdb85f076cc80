import { Calculator } from "../control/calculator.js";
import { Site } from "../control/site.js";
import { call } from "../net/api.js";

export async function start() {
  const site = new Site();
  const games = await call("GET /api/equity/games");
  new Calculator(site).begin(games);
}
