/** @import {CoachApi} from "../net/study.js" */
import { Drilling } from "../control/drilling.js";
import { Study } from "../control/study.js";
import { masteryChart } from "../render/chart.js";
import { byId, fill, setText } from "../render/dom.js";

export function start() {
  const study = new Study();
  return study.open(() => new Drilling(study, "all", drawMastery).begin());
}

/** @param {CoachApi} coach */
async function drawMastery(coach) {
  const progress = await coach.progress();
  setText(byId("drill-rules"), `The chart is for ${progress.chart.rules_text}.`);
  fill(byId("mastery"), masteryChart(progress));
  return progress.kinds;
}
