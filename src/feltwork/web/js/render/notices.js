import { byId, element, setAttributes, setText, show } from "./dom.js";
import { rise } from "./motion.js";

const TOAST_MS = 6000;
const MOST_TOASTS = 2;
const MOST_SPOKEN = 20;

/** Messages beside the game: toasts, a screen reader's announcements, and the tab's title. */
export class Notices {
  #spoken = byId("spoken");
  #toasts = byId("toasts");
  #connection = byId("connection");

  constructor() {
    setAttributes(this.#spoken, { role: "log", "aria-live": "polite" });
    setAttributes(this.#toasts, { "aria-hidden": true });
    setAttributes(this.#connection, { role: "status" });
  }

  /** @param {string} text */
  speak(text) {
    if (!text) return;
    this.#spoken.append(element("p", {}, text));
    if (this.#spoken.childElementCount > MOST_SPOKEN) this.#spoken.firstElementChild?.remove();
  }

  /** Shows for a moment, and is spoken.
   * @param {string} text @param {?string} [speaker] @param {string} [kind] */
  toast(text, speaker = null, kind = "news") {
    const words = element("span", "toast", speaker && element("strong", {}, `${speaker}: `), text);
    const toast = element("p", kind, words);
    this.#toasts.prepend(toast);
    if (this.#toasts.childElementCount > MOST_TOASTS) this.#toasts.lastElementChild?.remove();
    rise(toast);
    this.#makeWay();
    setTimeout(() => {
      toast.remove();
      this.#makeWay();
    }, TOAST_MS);
    this.speak(toast.textContent ?? "");
  }

  /** On a phone, news takes the place of the logo and the counts. */
  #makeWay() {
    byId("page").classList.toggle("with-news", this.#toasts.firstElementChild?.className === "news");
  }

  /** @param {string} text empty while the connection is up */
  showConnection(text) {
    show(this.#connection, text);
    setText(this.#connection, text);
  }

  /** @param {string} title @param {string} call what needs the player, if anything does */
  entitle(title, call) {
    setText(byId("title"), title);
    document.title = `${call && `● ${call} · `}${title} · Feltwork`;
  }
}

/** Puts the reason why there is no table in place of one.
 * @param {string} reason @param {string} [title] */
export function showDeadEnd(reason, title = "No table here.") {
  const way = element("a", { class: "button primary large", href: "/" }, "Go to the card room");
  const words = element("p", { id: "dead-end", class: "lead", role: "alert" }, reason);
  const content = [element("h1", {}, title), words, element("p", {}, way)];
  for (const part of byId("main").children) show(part, false);
  byId("main").append(element("div", "prose centred", ...content));
  way.focus();
}
