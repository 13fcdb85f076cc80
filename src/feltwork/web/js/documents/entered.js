/** @import {Document} from "../model/protocol.js" */
/** @import {Values} from "../model/documents.js" */
import { fieldsIn } from "../model/documents.js";
import { keepDraft } from "../net/drafts.js";

/** What a report's fields hold: the server's values, and over them what it has not yet heard of. */
export class Entered {
  /** @type {Values} */
  values = {};
  /** The fields whose changes wait their turn. @type {Set<string>} */
  queued = new Set();
  /** What was typed after the last request left, and so must outlast its answer. @type {Values} */
  #newer = {};
  /** The fields changed since the last button, which must outlast a reload. @type {Set<string>} */
  #unsent = new Set();
  #address = "";

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.values[name] = this.#newer[name] = value;
    this.#unsent.add(name);
    this.#keepDraft();
  }

  /** Call as a request leaves. */
  markAsked() {
    this.#newer = Object.fromEntries([...this.queued].map((name) => [name, this.values[name]]));
  }

  /** @param {Document} answer */
  follow({ blocks, address }) {
    const given = fieldsIn(blocks).map(({ name, value }) => [name, this.#newer[name] ?? value]);
    this.values = Object.fromEntries(given);
    this.#address = address;
    this.#keepDraft();
  }

  dropDraft() {
    this.#unsent.clear();
    this.#keepDraft();
  }

  #keepDraft() {
    const unsent = Object.entries(this.values).filter(([name]) => this.#unsent.has(name));
    keepDraft(this.#address, Object.fromEntries(unsent));
  }
}
