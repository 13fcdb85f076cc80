import { Site } from "../control/site.js";
import { TableController } from "../control/table.js";
import { reopenReport } from "../dialogs/report.js";
import { call, player, unlessRefused } from "../net/api.js";
import { showDeadEnd } from "../render/notices.js";

export function start() {
  return unlessRefused(sitDown, ({ message }) => showDeadEnd(message));
}

async function sitDown() {
  const site = new Site();
  const notice = await site.signIn();
  const [me, games] = await Promise.all([player(), call("GET /api/games")]);
  new TableController(site, location.pathname.split("/")[2], me, games).start(notice);
  reopenReport(site.preferences);
}
