/** @import {Preferences} from "../model/preferences.js" */
import { Reader } from "../documents/reader.js";
import { isBroad } from "../model/documents.js";
import { byId, setText } from "../render/dom.js";
import { leaveFor } from "../render/guard.js";
import { Dialog } from "./dialog.js";

/** Shows a report over the page, until it is done or closed. The page's place in the history remembers it.
 * @param {Preferences} preferences @param {string} address */
export async function showReport(preferences, address) {
  /** Made once there is something to show. @type {Dialog | undefined} */
  let dialog;
  const opened = () => (dialog ??= Object.assign(new Dialog("", [reader.root]), { lasting: true }));
  const reader = new Reader(preferences, ({ title, blocks, address, done }) => {
    if (opened() !== Dialog.current) return;
    if (done) {
      opened().close();
      history.replaceState(null, "");
      return address && leaveFor(address);
    }
    history.replaceState({ report: address }, "");
    reader.root.parentElement?.classList.toggle("broad-sheet", isBroad(blocks));
    setText(byId("dialog-title"), title);
  });
  await reader.resume(address);
  await opened().closed;
  reader.entered.dropDraft();
  if (history.state) history.replaceState(null, "");
}

/** The one that was open when the page was reloaded or left.
 * @param {Preferences} preferences */
export function reopenReport(preferences) {
  if (history.state?.report) showReport(preferences, history.state.report);
}
