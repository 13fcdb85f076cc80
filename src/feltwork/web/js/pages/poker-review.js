import { Study } from "../control/study.js";
import { CoachApi } from "../net/study.js";
import { drawSession } from "../render/session.js";

export function start() {
  const study = new Study();
  return study.open(async () => drawSession(await new CoachApi(study.query).pokerReview()));
}
