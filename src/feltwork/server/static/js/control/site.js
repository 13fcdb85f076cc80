/** @import {Rules} from "../model/protocol.js" */
import { Menu } from "../dialogs/menu.js";
import { byId, setAttributes } from "../draw/dom.js";
import { guardPresses } from "../draw/guard.js";
import { Tool } from "../draw/toolbar.js";
import { Preferences } from "../model/preferences.js";
import { rulesQuery } from "../model/study.js";
import { Api, Refusal } from "../net/api.js";

const LESSONS = ["/chart", "/drills", "/count"];

/** What every page has: the server, the player's preferences, the top bar and its menu. */
export class Site {
  api = new Api();
  preferences = new Preferences(() => localStorage);
  menu = new Menu(this.api, this.preferences);

  constructor() {
    // XHTML 1.1 has no attributes for these.
    document.documentElement.lang = "en";
    setAttributes(byId("top"), { role: "navigation" });
    setAttributes(byId("main"), { role: "main" });
    for (const link of byId("nav").querySelectorAll("a")) {
      setAttributes(link, { "aria-current": link.pathname === location.pathname ? "page" : null });
    }
    new Tool("menu", "Menu", () => this.menu.open());
    guardPresses();
    addEventListener("hashchange", () => location.hash.startsWith("#code=") && location.reload());
  }

  /** Makes the links to the coach's lessons carry these rules.
   * @param {Rules} rules */
  teach(rules) {
    for (const link of byId("nav").querySelectorAll("a")) {
      if (LESSONS.includes(link.pathname)) link.search = rulesQuery(rules);
    }
  }

  /** Spends the one-time code in the address, if there is one. Returns why that failed, or nothing. */
  async signIn() {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (code === null) return "";
    history.replaceState(null, "", location.pathname);
    try {
      await this.api.redeem(code);
      return "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }
}
