import { confirmed } from "../dialogs/dialog.js";
import { Menu } from "../dialogs/menu.js";
import { byId, setAttributes } from "../render/dom.js";
import { guardPresses } from "../render/guard.js";
import { Tool } from "../render/toolbar.js";
import { Preferences } from "../model/preferences.js";
import { call, knownPlayer, unlessRefused } from "../net/api.js";
import { dropDrafts } from "../net/drafts.js";
import { setPicture } from "../net/pictures.js";

/** What every page has: the player's preferences, the top bar and its menu. */
export class Site {
  preferences = new Preferences(() => localStorage);
  menu = new Menu(this.preferences);

  constructor() {
    // XHTML 1.1 has no attributes for these.
    document.documentElement.lang = "en";
    setAttributes(byId("top"), { role: "navigation" });
    setAttributes(byId("main"), { role: "main" });
    for (const picture of document.images) setPicture(picture, picture.getAttribute("src") ?? "");
    this.#markThisPage();
    new Tool("menu", "Menu", () => this.menu.open());
    guardPresses();
    const colour = () => document.body.classList.toggle("four-colour", this.preferences.all.fourColour);
    this.preferences.onChange(colour);
    colour();
    addEventListener("hashchange", () => location.hash.startsWith("#code=") && location.reload());
  }

  #markThisPage() {
    const here = `:is(#nav, #lessons) [href="${CSS.escape(location.pathname)}"]`;
    document.querySelector(here)?.setAttribute("aria-current", "page");
    document.querySelector(".studying #nav [href='/#study']")?.setAttribute("aria-current", "true");
  }

  /** Spends the one-time code in the address, if there is one. Returns why that failed, or nothing. */
  async signIn() {
    const code = codeIn(location);
    if (code === null) return "";
    history.replaceState(null, "", location.pathname + location.search);
    const redeem = () => this.#redeem(code).then(() => "");
    return unlessRefused(redeem, ({ message }) => message);
  }

  /** Asks first if the code would replace a player who has something to lose.
   * @param {string} code */
  async #redeem(code) {
    const me = await knownPlayer();
    const worthKeeping = me && (me.named || (await call("GET /api/history/totals")).overall.rounds);
    if (!worthKeeping) return call("POST /api/tokens", { code });
    // Without its cookie, this browser stays the player that it is.
    const other = await call("POST /api/tokens", { code }, { credentials: "omit" });
    if (other.id === me.id) return;
    const detail =
      `This browser already has a player${me.named ? `, ${me.name}` : ""}, whose chips and history will be out ` +
      "of its reach. To keep them, cancel, move that player to another device, and come back with a new link.";
    const question = `Play as ${other.named ? other.name : "the link's player"} in this browser?`;
    if (!(await confirmed(question, "Switch player", detail))) return;
    // Only a code sets the cookie, so this makes one and spends it.
    const asTheOther = { headers: { Authorization: `Bearer ${other.token}` } };
    const link = await call("POST /api/me/links", {}, asTheOther);
    await call("POST /api/tokens", { code: codeIn(new URL(link.url)) ?? "" });
    dropDrafts();
  }
}

/** The one-time code in a device link, or null.
 * @param {{hash: string}} address */
function codeIn({ hash }) {
  return new URLSearchParams(hash.slice(1)).get("code");
}
