/** @import {Document} from "../model/protocol.js" */
/** @import {Values} from "../model/documents.js" */
import { fieldsIn, walk } from "../model/documents.js";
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
  /** @type {?Document} */
  #shown = null;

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
  follow(answer) {
    const given = fieldsIn(answer.blocks).map(({ name, value }) => [name, this.#newer[name] ?? value]);
    this.values = Object.fromEntries(given);
    this.#shown = answer;
    this.#keepDraft();
  }

  dropDraft() {
    this.#unsent.clear();
    this.#keepDraft();
  }

  #keepDraft() {
    if (!this.#shown) return;
    const unsent = worthKeeping(this.#shown).filter(({ name }) => this.#unsent.has(name));
    keepDraft(this.#shown.address, Object.fromEntries(unsent.map(({ name }) => [name, this.values[name]])));
  }
}

/** The fields that wait for a button. No file is kept, nor an answer to a question that a reload takes away.
 * @param {Document} document */
function worthKeeping({ blocks }) {
  const forms = walk(blocks).filter(
    (block) => block.type === "form" && block.buttons.length && !block.in_turn,
  );
  return fieldsIn(forms).filter(({ kind }) => kind !== "file");
}
