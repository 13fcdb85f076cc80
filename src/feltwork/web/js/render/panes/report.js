/** @import {Option, View} from "../../model/protocol.js" */
/** @import {Reader} from "../../documents/reader.js" */
import { button, element, keyed, show } from "../dom.js";

const ABOUT_SPLITS =
  "By chips, shares go with the stacks. By ICM, they go with each stack's chance of each prize. " +
  "You all see the amounts before you agree.";

/** A report about the table, under the controls that go with it. It follows the table while it is in sight. */
export class ReportPane {
  #drawn = "";
  #latest = "";
  #buttons = element("div");
  #about = element("p", "small", ABOUT_SPLITS);

  /** @param {{title: string, address: string, reader: Reader, applies: (view: View) => boolean,
   *   controls: (view: View) => Option[], command: (control: Option) => unknown}} parts */
  constructor(parts) {
    this.parts = parts;
    this.title = parts.title;
    this.applies = parts.applies;
    const lines = element(
      "div",
      { class: "lines", tabindex: 0 },
      this.#buttons,
      this.#about,
      parts.reader.root,
    );
    this.root = element("div", "pane", lines);
    new ResizeObserver(() => this.#follow()).observe(lines);
  }

  /** @param {View} view */
  draw(view) {
    const { ledger, settle, series, tournament, closed } = view.table;
    this.#latest = JSON.stringify([ledger, settle, series, tournament, closed]);
    const controls = this.parts.controls(view);
    const keys = controls.map(({ verb, text }) => verb + text);
    const buttons = keyed(this.#buttons, keys, (at) => {
      const { verb, text } = controls[at];
      return { root: button(text, null, { id: `ask-${verb.replaceAll(" ", "-")}`, class: "button wide" }) };
    });
    // A button outlasts a change in its question or its amounts.
    buttons.forEach(({ root }, at) => (root.onclick = () => this.parts.command(controls[at])));
    const maySplit = controls.some(({ verb }) => verb.startsWith("split"));
    show(this.#about, maySplit);
    this.#follow();
  }

  async #follow() {
    if (this.#drawn === this.#latest || !this.root.getClientRects().length) return;
    this.#drawn = this.#latest;
    const { reader, address } = this.parts;
    await reader.open(address);
    if (reader.view.error) this.#drawn = "";
  }
}
