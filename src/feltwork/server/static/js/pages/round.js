import { Site } from "../control/site.js";
import { Stepping } from "../control/stepping.js";
import { byId, setText } from "../draw/dom.js";
import { showDeadEnd } from "../draw/notices.js";
import { Steps } from "../model/steps.js";
import { pageOf } from "../model/study.js";
import { Refusal } from "../net/api.js";
import { HistoryApi, PAGE_SIZE } from "../net/study.js";

export async function start() {
  const site = new Site();
  const book = new HistoryApi();
  try {
    await site.api.player();
    const [stepped, { count }] = await Promise.all([
      book.round(location.pathname.split("/")[2]),
      book.page(1),
    ]);
    const { number, title } = stepped.round;
    setText(byId("title"), `Round ${number}: ${title}`);
    document.title = `Round ${number} · Feltwork`;
    const steps = new Steps(stepped);
    const query = new URLSearchParams(location.search);
    const [hand, dealer] = ["hand", "dealer"].map((name) => query.get(name)?.split(" "));
    if (hand && dealer) steps.seek(hand, dealer);
    new Stepping(site, steps, () =>
      location.assign(`/history?page=${pageOf(number, count, PAGE_SIZE)}`),
    ).start();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showDeadEnd(error.message, "No round here.");
  }
}
