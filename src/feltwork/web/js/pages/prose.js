import { Site } from "../control/site.js";

export function start() {
  new Site();
}
