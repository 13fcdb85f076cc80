import { button, byId, element, setAttributes, setText, show } from "./dom.js";

/** A button in the top bar. On a narrow screen only its icon shows. */
export class Tool {
  #label = element("span", "label");
  #badge = element("span", "badge hidden");

  /** @param {string} name of its icon @param {string} label @param {() => unknown} onPress */
  constructor(name, label, onPress) {
    this.root = button([this.#label, this.#badge], onPress, { id: `open-${name}`, class: `tool ${name}` });
    this.relabel(label);
    const tools = byId("tools");
    tools.insertBefore(this.root, tools.querySelector(".menu"));
  }

  /** @param {string} label */
  relabel(label) {
    setText(this.#label, label);
    setAttributes(this.root, { title: label });
  }

  /** @param {number} count of what waits behind it */
  flag(count) {
    setText(this.#badge, String(count));
    show(this.#badge, count);
  }
}
