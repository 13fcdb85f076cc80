/** @import {Child} from "../render/dom.js" */
import { button, byId, element } from "../render/dom.js";
import { form, submitRow } from "../render/forms.js";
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
    const close = button("×", () => this.close(), {
      id: "close-dialog",
      class: "close",
      "aria-label": "Close",
    });
    const sheet = element(
      "div",
      {
        class: `sheet ${width}-sheet`,
        role: "dialog",
        "aria-modal": true,
        "aria-labelledby": "dialog-title",
      },
      element("h2", { id: "dialog-title", tabindex: -1 }, title),
      close,
      ...content,
    );
    const cell = element("div", "cell", sheet);
    this.root = element("div", { id: "dialog" }, element("div", "backdrop", cell));
    cell.addEventListener("click", (event) => event.target === cell && this.close());
    document.addEventListener("keydown", this.#onKey);
    byId("page").inert = true;
    document.body.append(this.root);
    const first = sheet.querySelector(".first-focus") ?? byId("dialog-title");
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

/** Asks before something that cannot be undone. The safe answer has the focus.
 * What follows the question mark is set in smaller type.
 * @param {string} question @param {string} deed @param {string} [detail] @param {?number} [turn] of a move */
export async function confirmed(question, deed, detail = "", turn = null) {
  let agreed = false;
  const cancel = button("Cancel", () => dialog.close(), { id: "cancel", class: "button first-focus" });
  const answers = form([submitRow(deed, "confirm", cancel)], () => {
    agreed = true;
    dialog.close();
  });
  const [, asked = question, rest = ""] = /^(.*?\?)( .*)$/.exec(question) ?? [];
  const title = element("span", {}, asked, rest && element("span", "consequence", rest));
  const dialog = new Dialog(title, [detail && element("p", "muted", detail), answers]);
  dialog.turn = turn;
  await dialog.closed;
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
