import { Lobby } from "../control/lobby.js";
import { Site } from "../control/site.js";
import { reopenReport } from "../dialogs/report.js";
import { byId } from "../render/dom.js";
import { fanOut } from "../render/motion.js";

export async function start() {
  const site = new Site();
  fanOut([...byId("hero-cards").children]);
  await new Lobby(site).start();
  reopenReport(site.preferences);
  // What was drawn above a section has pushed it down since the browser went to it.
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
