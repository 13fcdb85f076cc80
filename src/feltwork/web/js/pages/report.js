import { Site } from "../control/site.js";
import { inform, informing, onPageKey } from "../dialogs/dialog.js";
import { Reader } from "../documents/reader.js";
import { LONGEST_QUERY } from "../model/equity.js";
import { player } from "../net/api.js";
import { byId, setText } from "../render/dom.js";
import { leaveFor } from "../render/guard.js";

export async function start() {
  const site = new Site();
  const { preferences } = site;
  let onDrawn = () => {};
  const drawn = new Promise((resolve) => (onDrawn = () => resolve(null)));
  const reader = new Reader(preferences, ({ title, address, done }) => {
    if (done) return leaveFor(address || "/");
    if (byId("heading").textContent !== title) byId("heading").scrollIntoView({ block: "end" });
    setText(byId("heading"), title);
    onDrawn();
    // A server refuses a long query, and is never sent what follows a #.
    history.replaceState(null, "", address.length > LONGEST_QUERY ? address.replace("?", "#") : address);
  });
  byId("heading").after(reader.root);
  onPageKey((event) => {
    const typing = event.target instanceof Element && event.target.matches("[type='text'], textarea, select");
    if (typing || !preferences.all.shortcuts) return;
    const link = reader.root.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`);
    if (link instanceof HTMLElement) link.click();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && reader.renew());
  const failure = await site.signIn();
  const query = location.search || location.hash.replace("#", "?");
  const answered = informing(() => player().then(() => reader.resume(location.pathname + query)));
  if (failure) inform("The link did not work", failure);
  // Long work may go on behind the first document.
  await Promise.race([drawn, answered]);
}
