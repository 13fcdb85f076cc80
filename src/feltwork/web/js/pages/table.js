import { Site } from "../control/site.js";
import { TableController } from "../control/table.js";
import { showDeadEnd } from "../render/notices.js";
import { call, player, Refusal } from "../net/api.js";

export async function start() {
  const site = new Site();
  try {
    const notice = await site.signIn();
    const [me, games] = await Promise.all([player(), call("GET /api/games")]);
    new TableController(site, location.pathname.split("/")[2], { me, games }).start(notice);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showDeadEnd(error.message);
  }
}
