import { Drilling } from "../control/drilling.js";
import { Study } from "../control/study.js";

export function start() {
  const study = new Study();
  return study.open(() => new Drilling(study, "holdem-opening", (coach) => coach.pokerDrills()).begin());
}
