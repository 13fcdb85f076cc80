import { Site } from "../control/site.js";
import { Stepping } from "../control/stepping.js";
import { byId, setText } from "../render/dom.js";
import { showDeadEnd } from "../render/notices.js";
import { Steps } from "../model/steps.js";
import { call, player, unlessRefused } from "../net/api.js";

const PAGE_SIZE = 20;

export function start() {
  return unlessRefused(replay, ({ message }) => showDeadEnd(message, "No round here."));
}

async function replay() {
  const site = new Site();
  await player();
  const stepped = await call("GET /api/history/rounds/{number}", { number: location.pathname.split("/")[2] });
  const { number, title } = stepped.round;
  setText(byId("title"), `Round ${number}: ${title}`);
  document.title = `Round ${number} · Feltwork`;
  const steps = new Steps(stepped);
  // Only a link to a mistake waits for the coach, whose first answer can take some seconds.
  if (location.search) steps.mistakes = await call("GET /api/coach/rounds/{number}", { number });
  steps.follow(new URLSearchParams(location.hash.slice(1) || location.search));
  const page = Math.floor(stepped.newer / PAGE_SIZE) + 1;
  new Stepping(site, steps, () => location.assign(`/history?page=${page}`));
}
