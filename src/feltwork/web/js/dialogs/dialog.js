/** @import {Child} from "../render/dom.js" */
import { button, byId, closeButton, element } from "../render/dom.js";
import { form, submit } from "../render/forms.js";
import { markFresh } from "../render/guard.js";
import { rise } from "../render/motion.js";
import { unlessRefused } from "../net/api.js";

/** A sheet over the page, one at a time. It holds the focus until it closes, and then gives it back. */
export class Dialog {
  /** @type {?Dialog} */
  static current = null;
  /** The turn of the move that it asks about.
   * @type {?number} */
  turn = null;
  /** It comes back once a dialog that opens over it has closed. */
  lasting = false;
  #onClosed = () => {};
  /** @type {Promise<void>} */
  closed = new Promise((resolve) => (this.#onClosed = resolve));

  /** @param {Child} title @param {Child[]} content @param {"narrow" | "broad"} [width] */
  constructor(title, content, width = "narrow") {
    if (!Dialog.current?.lasting) Dialog.current?.close();
    this.opener = document.activeElement;
    /** @type {?{dialog: Dialog, scrolled: number}} */
    this.under = Dialog.current && { dialog: Dialog.current, scrolled: byId("dialog").scrollTop };
    this.under?.dialog.root.remove();
    Dialog.current = this;
    const heading = element("h2", { id: "dialog-title", tabindex: -1 }, title);
    const close = closeButton("Close", () => this.close(), "close-dialog");
    const modal = { role: "dialog", "aria-modal": true, "aria-labelledby": heading.id };
    const sheet = element("div", { class: `sheet ${width}-sheet`, ...modal }, heading, close, ...content);
    const cell = element("div", "cell", sheet);
    this.root = element("div", { id: "dialog" }, element("div", "backdrop", cell));
    cell.addEventListener("click", (event) => event.target === cell && this.close());
    document.addEventListener("keydown", this.#onKey);
    byId("page").inert = true;
    document.body.append(this.root);
    const first = sheet.querySelector(".first-focus") ?? heading;
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    rise(sheet);
    markFresh();
  }

  close() {
    if (Dialog.current !== this) return;
    Dialog.current = this.under?.dialog ?? null;
    document.removeEventListener("keydown", this.#onKey);
    this.root.remove();
    markFresh();
    byId("page").inert = Boolean(this.under);
    if (this.under) document.body.appendChild(this.under.dialog.root).scrollTop = this.under.scrolled;
    if (this.opener instanceof HTMLElement) this.opener.focus();
    this.#onClosed();
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (event.key === "Escape") this.close();
  };
}

/** Hears the keys that are the page's: none while a dialog is open, and none of the browser's own.
 * @param {(event: KeyboardEvent) => unknown} listener */
export function onPageKey(listener) {
  const hear = (/** @type {KeyboardEvent} */ event) => {
    if (!(Dialog.current || event.ctrlKey || event.metaKey || event.altKey)) listener(event);
  };
  // In the capture phase, so that it sees whether a dialog was open before that takes the key.
  addEventListener("keydown", hear, true);
}

/** A form, which stays until `send` takes it. Resolves to what that gives, or to null if the player gives up.
 * @template Result
 * @param {Child} title @param {Child[]} intro @param {Child[]} fields
 * @param {{deed: string, id: string, otherwise?: string}} buttons @param {() => Result} send
 * @returns {Promise<?Awaited<Result>>} */
export async function ask(title, intro, fields, { deed, id, otherwise }, send) {
  let result = null;
  const look = fields.length ? "button" : "button first-focus";
  const cancel = otherwise && button(otherwise, () => dialog.close(), { id: "cancel", class: look });
  const actions = element("p", "actions", cancel, submit(deed, { id, class: "button primary" }));
  const asking = form([...fields, actions], async () => {
    result = await send();
    dialog.close();
  });
  const dialog = new Dialog(title, [...intro, asking]);
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement) focused.select();
  await dialog.closed;
  return result;
}

/** Asks before something that cannot be undone. The safe answer has the focus.
 * What follows the question mark is set in smaller type.
 * @param {string} question @param {string} deed @param {string} [detail] @param {?number} [turn] of a move */
export function confirmed(question, deed, detail = "", turn = null) {
  const [, asked = question, rest = ""] = /^(.*?\?)( .*)$/.exec(question) ?? [];
  const title = element("span", {}, asked, rest && element("span", "consequence", rest));
  const buttons = { deed, id: "confirm", otherwise: "Cancel" };
  const agreed = ask(title, [detail && element("p", "muted", detail)], [], buttons, () => true);
  if (Dialog.current) Dialog.current.turn = turn;
  return agreed;
}

/** Says something that must not be missed.
 * @param {string} title @param {string} text */
export function inform(title, text) {
  const ok = button("OK", () => dialog.close(), { id: "ok", class: "button primary first-focus" });
  const words = element("p", { id: "information", role: "alert" }, text);
  const dialog = new Dialog(title, [words, element("p", "actions", ok)]);
  return dialog.closed;
}

/** Does something that has no place of its own for a refusal.
 * @param {() => unknown} action */
export function informing(action) {
  return unlessRefused(action, ({ message }) => inform("That did not work", message));
}
