import { Study } from "../control/study.js";
import { drawReview } from "../render/review.js";
import { CoachApi } from "../net/study.js";

export function start() {
  const study = new Study();
  return study.open(async () => drawReview(await new CoachApi(study.query).review()));
}
