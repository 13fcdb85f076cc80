import { Counting } from "../control/counting.js";
import { Study } from "../control/study.js";

export function start() {
  const study = new Study();
  return study.open(() => new Counting(study).begin());
}
