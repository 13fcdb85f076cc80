import { call } from "../net/api.js";
import { leaveFor } from "../render/guard.js";
import { confirmed } from "./dialog.js";

/** Makes the next night's table, if the player means to, and goes to it.
 * @param {string} tableId of the night that is over */
export async function playAgain(tableId) {
  const detail =
    "It has the same settings, and both nights count for your club. Everyone who played finds it on their " +
    "home page, tonight or next week. This table stays as it is, with its ledger.";
  if (!(await confirmed("Make the next table?", "Play again", detail))) return;
  const { id } = await call("POST /api/tables/{table}/again", { table: tableId });
  leaveFor(`/t/${id}`);
}
