/** @import {Tray} from "../model/protocol.js" */
import { element, setAttributes, setText, show } from "./dom.js";

/** The discard tray, seen from the side. It has no scale: the decks are to be judged by eye. */
export class TrayView {
  #pile = element("div", "discards");
  #label = element("span", "tray-label");
  root = element("div", { class: "tray", role: "img" }, element("div", "holder", this.#pile), this.#label);

  /** @param {?Tray} tray @param {boolean} [lying] on its side */
  draw(tray, lying = false) {
    show(this.root, tray);
    if (!tray) return;
    const filled = `${tray.filled * 100}%`;
    Object.assign(this.#pile.style, { width: lying ? filled : "", height: lying ? "" : filled });
    this.root.classList.toggle("lying", lying);
    setText(this.#label, tray.label);
    setAttributes(this.root, { "aria-label": tray.text });
  }
}
