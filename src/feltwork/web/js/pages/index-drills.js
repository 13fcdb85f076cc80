import { Drilling } from "../control/drilling.js";
import { Study } from "../control/study.js";
import { CoachApi } from "../net/study.js";

export function start() {
  const study = new Study();
  return study.open(async () => {
    // Each call reads the query anew, since it names the system that is chosen.
    const kinds = () => new CoachApi(study.query).indexDrills();
    const all = await kinds();
    await new Drilling(study, (all.find(({ text }) => text) ?? all[0]).name, kinds).begin();
  });
}
