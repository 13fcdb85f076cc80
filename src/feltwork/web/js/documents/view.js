/** @import {Document, Section} from "../model/protocol.js" */
/** @import {Refusal} from "../net/api.js" */
import { fieldsIn, walk } from "../model/documents.js";
import { element } from "../render/dom.js";
import { morph } from "../render/morph.js";

/** A document on the screen: what of it is unfolded, what was refused, and where the focus is. */
export class DocumentView {
  /** @type {?Document} */
  document = null;
  /** The folded sections that are open. @type {Set<string>} */
  opened = new Set();
  /** The field whose picker is open. */
  picking = "";
  /** @type {?{message: string, field: string, place: string}} */
  error = null;
  root = element("div", "document", element("p", "muted", "One moment…"));

  /** @param {(document: Document) => Node[]} render */
  constructor(render) {
    this.render = render;
  }

  /** @param {string} name of a field, or empty for none */
  pick(name) {
    this.picking = name;
    this.draw();
  }

  /** @param {Section} section */
  toggle({ name, title }) {
    if (!this.opened.delete(name || title)) this.opened.add(name || title);
    this.draw();
  }

  /** @param {string} name of a field, a link or a section */
  focus(name) {
    const ids = ["field", "do", "section"].map((kind) => `#${CSS.escape(`${kind}-${name}`)}`);
    const found = this.root.querySelector(ids.join());
    const target = found?.matches("div") ? found.querySelector("h2, input") : found;
    if (target instanceof HTMLElement) target.focus({ preventScroll: name !== this.error?.field });
    if (target?.matches("h2")) target.scrollIntoView();
  }

  /** @param {string} news */
  tell(news) {
    if (this.document) this.document = { ...this.document, news };
    this.draw();
    if (news) this.root.querySelector(".news")?.scrollIntoView({ block: "nearest" });
  }

  /** Says why: beside the field at fault, if that is known.
   * @param {Refusal} refusal @param {string} place for one that names no field */
  blame(refusal, place) {
    const blocks = this.document?.blocks ?? [];
    const field = fieldsIn(blocks).find(({ name }) => name === refusal.field)?.name ?? "";
    const hasForm = walk(blocks).some(({ type }) => type === "form");
    this.error = { message: refusal.message, field, place: field ? "" : hasForm ? place : "document" };
    for (const block of walk(blocks)) {
      const hides = block.type === "section" && fieldsIn(block.blocks).some(({ name }) => name === field);
      if (hides) this.opened.add(block.name || block.title);
    }
    this.draw();
    this.root.querySelector(".problem:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const failure = element("p", { class: "problem", role: "alert" }, this.error?.message);
    morph(this.root, this.document ? this.render(this.document) : [failure]);
    if (focused?.isConnected !== false) return;
    const next =
      document.getElementById(focused.id) ?? this.root.querySelector(".answers .button, .onward a");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
