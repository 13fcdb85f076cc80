/** @import {Preset, Rules} from "../model/protocol.js" */
import { OwnTableApi } from "../net/own-table.js";
import { button, element, fill, setText } from "../render/dom.js";
import { field, reporting, tick } from "../render/forms.js";

/** The rules that the player keeps by name: `list` goes among the presets, and `keeping` under every rule. */
export class KeptRules {
  list = element("div", { id: "kept-rules" });
  #api = new OwnTableApi();
  #name = element("input", { id: "rules-name", type: "text", autocomplete: "off" });
  #done = element("p", { class: "small", role: "status" });
  /** @type {{rules: Rules, input: HTMLInputElement}[]} */
  #ticks = [];

  /** @param {{problem: HTMLElement, seats: number, checked: () => Promise<Rules>,
   *   choose: (rules: Rules) => void, changed: () => void}} form that it is a part of */
  constructor(form) {
    this.form = form;
    const keep = () => this.#keep(this.#name.value, form.checked);
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      keep();
    });
    const deed = button("Keep", keep, { id: "keep-rules" });
    this.keeping = element("div", "keeping", field("Keep these rules as", this.#name), deed, this.#done);
  }

  async load() {
    this.#draw(await this.#api.keptRules());
  }

  /** Ticks the first that are these rules, if any are.
   * @param {Rules} rules */
  tick(rules) {
    const same = this.#ticks.find((one) =>
      Object.entries(one.rules).every(([name, value]) => String(value) === String(rules[name])),
    );
    if (same) same.input.checked = true;
  }

  /** @param {string} name @param {() => Promise<?Rules>} rules */
  #keep(name, rules) {
    return reporting(this.form.problem, async () => {
      const chosen = await rules();
      this.#draw(await this.#api.keepRules(name, chosen));
      setText(this.#done, chosen ? "Kept, and listed under the presets." : "");
      this.#name.value = "";
    });
  }

  /** @param {Preset[]} kept */
  #draw(kept) {
    const { seats, choose, changed } = this.form;
    const rows = kept
      .filter(({ max_seats }) => (max_seats ?? seats) >= seats)
      .map(({ title, text, rules }, at) => {
        const attributes = /** @type {const} */ ({ id: `kept-${at}`, type: "radio", name: "preset" });
        const { input, root } = tick(attributes, title, text, () => choose(rules));
        const forget = button("Forget", () => this.#keep(title, async () => null), {
          class: "button forget",
          "aria-label": `Forget ${title}`,
        });
        return { rules, input, root: element("div", "kept", root, forget) };
      });
    this.#ticks = rows;
    fill(this.list, ...rows.map(({ root }) => root));
    changed();
  }
}
