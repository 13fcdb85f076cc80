/** @import {Chosen} from "./chooser.js" */
/** @import {Document, Field, Link, ReportRequest} from "../model/protocol.js" */
/** @import {Values} from "../model/documents.js" */
/** @import {Preferences} from "../model/preferences.js" */
/** @import {Attributes, Child} from "../render/dom.js" */
import { Job } from "../control/job.js";
import { confirmed } from "../dialogs/dialog.js";
import { fieldsIn } from "../model/documents.js";
import { Refusal } from "../net/api.js";
import { draftAt } from "../net/drafts.js";
import { followSteps } from "../net/jobs.js";
import { element, setText } from "../render/dom.js";
import { markFresh, markRepeatable } from "../render/guard.js";
import { drawDocument } from "./blocks.js";
import { FileChooser } from "./chooser.js";
import { Entered } from "./entered.js";
import { base64Of, save } from "./files.js";
import { importFiles, ownZone } from "./importing.js";
import { DocumentView } from "./view.js";

const POLL_MS = 2000;
const DRAFT_IS_BACK = "What you had typed is back. It is not sent yet.";

/** Shows a report, in a page or a dialog: asks for it, keeps what is typed into it, and follows its links. */
export class Reader {
  entered = new Entered();
  /** @type {DocumentView} */
  view = new DocumentView((shown) => drawDocument(shown, this));
  #spoken = element("p", { class: "unseen", role: "status" });
  #job = new Job(element("div", "afloat"));
  #chooser = new FileChooser((files) => this.#import(files));
  root = element("div", {}, this.#chooser.root, this.view.root, this.#job.root, this.#spoken);
  /** The fields that were changed, for as long as no answer has taken them in. @type {Promise<unknown>} */
  #changes = Promise.resolve();
  #acting = false;
  #byButton = false;
  /** @type {?object} */
  #asked = null;
  #polling = new AbortController();

  /** @param {Preferences} preferences @param {(document: Document) => void} onDocument hears of each, done or not */
  constructor(preferences, onDocument) {
    this.preferences = preferences;
    this.onDocument = onDocument;
    preferences.onChange(() => this.view.draw());
  }

  get values() {
    return this.entered.values;
  }

  get #address() {
    return this.view.document?.address ?? "";
  }

  get fourColour() {
    return this.preferences.all.fourColour;
  }

  /** @param {string} address */
  open(address) {
    return this.#ask({ address }, "document");
  }

  /** Opens it as it was left: with what was typed there, and not sent.
   * @param {string} address */
  resume(address) {
    const draft = draftAt(address);
    let first = true;
    return this.#ask({ address }, "document", (shown) => {
      if (first) this.#restore(draft, shown);
      first = false;
    });
  }

  /** Much may have happened while the page was left. What a button brought stays, since it may not come again. */
  renew() {
    const { document } = this.view;
    if (document && (document.poll || !this.#byButton)) this.resume(document.address);
  }

  /** @param {Values} draft @param {Document} shown */
  #restore(draft, { blocks }) {
    const lost = fieldsIn(blocks).filter(({ name, value }) => name in draft && draft[name] !== value);
    if (!lost.length) return;
    // Some may be of fields that show only once another has changed.
    for (const [name, value] of Object.entries(draft)) this.entered.set(name, value);
    for (const field of lost) this.change(field, draft[field.name]);
    this.inTurn(async () => this.view.tell(DRAFT_IS_BACK));
  }

  /** A link that is followed in place if it leads to this same report.
   * @param {string} to @param {Attributes} attributes @param {Child[]} children */
  anchor(to, attributes, ...children) {
    const href = to.startsWith("&") ? this.#address + to : to;
    const made = element("a", { href, ...attributes }, ...children);
    const here = href.split("?")[0] === this.#address.split("?")[0];
    if (here) markRepeatable(made);
    made.onclick = (event) => {
      if (!here || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.open(href);
    };
    return made;
  }

  /** One action at a time, so that a double tap is one answer.
   * @param {Link} link */
  async press(link) {
    if (this.#acting) return;
    this.view.error = null;
    this.view.tell("");
    if (link.confirm && !(await confirmed(link.confirm, link.text.replace(/…$/, ""))))
      return this.view.tell("Nothing was done.");
    if (link.imports) return this.#chooser.open(link.name === "import-folder");
    if (!link.action) return this.#attempt("document", async () => this.view.tell(await save(link)));
    await this.act(link.action, link.to);
  }

  /** @param {string} action @param {string} [to] an address other than the document's own */
  async act(action, to) {
    if (this.#acting) return;
    this.#acting = true;
    await this.#changes;
    await this.#ask({ address: to || this.#address, values: this.values, action }, "form");
  }

  /** @param {Field} field @param {string} value */
  type({ name }, value) {
    this.entered.set(name, value);
    if (!this.view.error) return;
    this.view.error = null;
    this.view.draw();
  }

  /** @param {Field} field @param {string} value */
  change(field, value) {
    this.type(field, value);
    this.view.draw();
    if (!field.live) return;
    // In turn, since each answer may set other fields.
    this.entered.queued.add(field.name);
    this.inTurn(() => {
      this.entered.queued.delete(field.name);
      const request = { address: this.#address, values: this.values, changed: field.name };
      // Work that goes on after the first document holds nothing up.
      return new Promise((taken) => this.#ask(request, "form", taken).finally(() => taken(null)));
    });
  }

  /** A button waits for these, so that it sends the fields as they will be.
   * @param {() => Promise<unknown>} change */
  inTurn(change) {
    this.#changes = this.#changes.then(change);
  }

  /** @param {Field} field @param {HTMLInputElement} picker */
  upload(field, picker) {
    const file = picker.files?.[0];
    if (file) this.#attempt("form", async () => this.change(field, await base64Of(file)));
    // Or the same file, once mended, could not be chosen again.
    if (field.live) picker.value = "";
  }

  /** @param {Chosen[]} files */
  async #import(files) {
    this.view.error = null;
    this.view.tell("");
    await this.#attempt("document", async () => {
      const news = await importFiles(files, this.#job);
      await this.open(this.#address.split("?")[0]);
      this.view.tell(news);
    });
  }

  /** @param {ReportRequest} request
   * @param {string} place for a refusal that names no field
   * @param {(shown: Document) => void} [onShown] */
  async #ask(request, place, onShown) {
    this.entered.markAsked();
    this.view.error = null;
    this.#asked = request;
    let [first, ifStopped] = [true, ""];
    const finished = await this.#attempt(place, () =>
      this.#job.follow("POST /api/reports", { ...request, zone: ownZone() }, (step) => {
        if (step.type === "working") {
          this.#job.show(step.share, step.text);
          // A reload stops the work too, and should come back to what it has found.
          if (step.if_stopped && step.if_stopped !== ifStopped && this.view.document)
            this.onDocument({ ...this.view.document, address: step.if_stopped });
        } else {
          this.#show(step, first ? request : { changed: "by the work" });
          onShown?.(step);
          first = false;
        }
        ifStopped = step.type === "working" ? step.if_stopped : "";
        if (!request.changed) this.#acting = false;
      }),
    );
    if (!request.changed) this.#acting = false;
    if (finished === false && this.#asked === request) {
      if (ifStopped) await this.open(ifStopped);
      this.view.tell("Stopped.");
    }
    const { field } = /** @type {DocumentView["error"]} */ (this.view.error) ?? {};
    if (field && !request.changed) this.view.focus(field);
  }

  /** @param {Document} shown @param {{action?: string, changed?: string}} request */
  #show(shown, { action, changed }) {
    if (action) this.entered.dropDraft();
    if (!changed) this.#byButton = Boolean(action);
    this.onDocument(shown);
    if (shown.done) return;
    this.view.document = shown;
    this.entered.follow(shown);
    this.view.tell(shown.news);
    setText(this.#spoken, shown.spoken);
    if (action) markFresh(this.root);
    if (shown.focus && !changed) this.view.focus(shown.focus);
    const { question } = shown;
    if (question) queueMicrotask(() => this.press(question));
    this.#polling.abort();
    if (shown.poll) this.#poll(shown);
  }

  /** Asks again until there is news, and disturbs nothing meanwhile. @param {Document} waiting */
  async #poll({ address, poll }) {
    const { signal } = (this.#polling = new AbortController());
    const request = { address, action: poll, zone: ownZone() };
    for (;;) {
      await new Promise((due) => setTimeout(due, POLL_MS));
      if (signal.aborted || !this.root.isConnected) return;
      await followSteps("POST /api/reports", request, signal, (step) => {
        if (step.type !== "document" || step.poll === poll || this.#acting) return;
        // Mere progress must not swallow a press, nor a field that is being mended.
        if (!step.poll) this.#show(step, request);
        else if (!this.view.error) this.#show(step, { changed: "by the work" });
      }).catch((error) => {
        if (!(error instanceof Refusal || signal.aborted)) throw error;
      });
    }
  }

  /** Does something, and if it is refused, says why.
   * @param {string} place @param {() => Promise<unknown>} action */
  async #attempt(place, action) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.view.blame(error, place);
    }
  }
}
