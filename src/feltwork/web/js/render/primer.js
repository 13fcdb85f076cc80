/** @import {View} from "../model/protocol.js" */
import { byId, closeButton, element, fill, show } from "./dom.js";
import { rise } from "./motion.js";

/** A game's few lines of help, from when it first comes round until they are closed or its first hand ends. */
export class Primer {
  root = element("div", { id: "primer", class: "hidden", role: "note", "aria-label": "About this game" });
  #game = "";

  /** @param {(text: string) => void} speak */
  constructor(speak) {
    this.speak = speak;
    byId("stage").before(this.root);
    new ResizeObserver(() => this.#makeRoom()).observe(this.root);
  }

  /** @param {View} view */
  draw({ game, table, phase }) {
    const lines = table.mix?.primer ?? [];
    if (!lines.length && phase !== "dealing") show(this.root, false);
    if (!lines.length || game === this.#game) return;
    this.#game = game;
    const close = closeButton("Close the help", () => show(this.root, false), "close-primer");
    fill(this.root, close, element("p", {}, element("strong", {}, `${table.title}. `), lines.join(" ")));
    show(this.root, true);
    rise(this.root);
    this.speak(lines.join(" "));
  }

  /** The stage gives way, so that no card is hidden. */
  #makeRoom() {
    byId("stage").style.marginTop = `${this.root.offsetHeight}px`;
  }
}
