import { Calculator } from "../control/calculator.js";
import { Study } from "../control/study.js";

export function start() {
  new Calculator(new Study()).begin();
}
