/** @import {Preferences} from "../model/preferences.js" */
import { knownPlayer } from "../net/api.js";
import { button, byId, element } from "../render/dom.js";
import { labelled } from "../render/forms.js";
import { Dialog, inform, informing } from "./dialog.js";
import { showDeviceLink } from "./links.js";
import { askName } from "./name.js";

/** @typedef {[id: string, text: string, action: () => unknown, applies?: unknown]} MenuItem */

const SETTINGS = /** @type {const} */ ([
  ["sound", "Sound on my turn", ""],
  ["fourColour", "Four-colour deck", "Blue diamonds and green clubs."],
  ["bigBlinds", "Stacks in big blinds", "At poker with blinds."],
  ["shortcuts", "Single-key shortcuts", ""],
  ["remarks", "The coach's word after a move", "Only when the move cost something."],
  [
    "hintSeen",
    "Hints use the cards seen since the shuffle",
    "Otherwise a full shoe, as basic strategy assumes.",
  ],
]);

/** Those of the top bar, which a table or a phone has no room for. */
function siteLinks() {
  const links = [...byId("nav").querySelectorAll("a")].map((link) =>
    element("a", { href: link.getAttribute("href"), class: "button" }, link.text),
  );
  const row = element("p", "links", ...links);
  // A link to a part of this page does not load another.
  row.addEventListener("click", ({ target }) => target !== row && Dialog.current?.close());
  return row;
}

/** What can be done on every page, after whatever this page adds. */
export class Menu {
  /** @type {() => MenuItem[]} */
  pageItems = () => [];
  /** @type {string | undefined} */
  tableId;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.preferences = preferences;
  }

  open() {
    /** @type {MenuItem[]} */
    const items = [
      ...this.pageItems(),
      ["settings", "Settings", () => this.#showSettings()],
      ["name", "Change my name", () => this.#rename()],
      ["device", "Move to another device", () => showDeviceLink(this.tableId)],
    ];
    const buttons = items.map(([id, text, action, applies = true]) => {
      const press = () =>
        informing(async () => {
          await action();
          dialog.close();
        });
      return Boolean(applies) && button(text, press, { id: `menu-${id}`, class: "item" });
    });
    const dialog = new Dialog("Menu", [...buttons, siteLinks()]);
  }

  #showSettings() {
    const ticks = SETTINGS.map(([name, title, detail]) => {
      const input = element("input", { id: `setting-${name}`, type: "checkbox" });
      input.checked = this.preferences.all[name];
      input.onchange = () => this.preferences.set({ [name]: input.checked });
      return labelled("tick", input, title, detail);
    });
    new Dialog("Settings", ticks);
  }

  async #rename() {
    const me = await knownPlayer();
    const name = me?.named ? me.name : "";
    const buttons = { deed: "Save", otherwise: "Cancel" };
    const renamed = await askName("Change my name", "Others see it at shared tables.", buttons, name);
    if (renamed?.notice) await inform("That name is taken", renamed.notice);
  }
}
