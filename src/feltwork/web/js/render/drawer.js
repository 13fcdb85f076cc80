/** @import {View} from "../model/protocol.js" */
import { button, byId, closeButton, element, fill, setAttributes, show } from "./dom.js";
import { markFresh } from "./guard.js";

/**
 * @typedef {object} Pane
 * @property {string} title
 * @property {HTMLElement} root
 * @property {HTMLElement} [lines] a list that opens at its newest line
 * @property {HTMLElement} [input] takes the focus, unless that would bring up a keyboard
 * @property {(view: View) => boolean} applies
 * @property {(view: View) => void} draw
 */

/** The panel beside the table, which shows one of its panes at a time. */
export class Drawer {
  root = byId("drawer");
  /** @type {?string} */
  tab = null;

  /** @param {Record<string, Pane>} panes by the name of each tab @param {() => void} onChange */
  constructor(panes, onChange) {
    this.onChange = onChange;
    this.tabs = Object.entries(panes).map(([name, pane]) => ({
      name,
      pane,
      handle: button(pane.title, () => this.open(name), { id: `tab-${name}`, class: "tab" }),
    }));
    const close = closeButton("Close the panel", () => this.open(null), "close-drawer");
    setAttributes(this.root, { role: "complementary", "aria-label": "Table talk and records" });
    const handles = element("div", "tabs", ...this.tabs.map((tab) => tab.handle));
    fill(this.root, handles, close, ...this.tabs.map((tab) => tab.pane.root));
  }

  /** @param {?string} tab null closes the drawer */
  open(tab) {
    if (!tab !== !this.tab) markFresh();
    this.tab = tab;
    show(this.root, tab);
    document.body.classList.toggle("with-drawer", tab !== null);
    for (const { name, handle, pane } of this.tabs) {
      show(pane.root, name === tab);
      setAttributes(handle, { "aria-pressed": name === tab });
      if (name === tab) (pane.input && !document.querySelector(".touch") ? pane.input : handle).focus();
      if (pane.lines) pane.lines.scrollTop = pane.lines.scrollHeight;
    }
    this.onChange();
  }

  /** @param {string} tab */
  toggle(tab) {
    this.open(this.tab === tab ? null : tab);
  }

  /** @param {View} view */
  draw(view) {
    for (const { name, handle, pane } of this.tabs) {
      show(handle, pane.applies(view));
      pane.draw(view);
      if (name === this.tab && !pane.applies(view))
        this.open(view.table.closed && view.table.betting ? "ledger" : "log");
    }
  }
}
