/** @import {Option, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
import { confirmed } from "../dialogs/dialog.js";
import { button, byId, element, keyed, setAttributes } from "../render/dom.js";
import { markFresh } from "../render/guard.js";

/**
 * Moves that are chosen before one's turn. The turn may come at any moment, so nothing that chooses one can
 * make a real move: the buttons stand where no move ever does, their keys take Shift, and when they go the
 * focus stays here.
 */
export class Ahead {
  root = element("div", { id: "ahead", tabindex: -1 });
  /** @type {?View} */
  #view = null;
  #question = "";

  /** @param {Connection} connection @param {(action: () => unknown) => unknown} attempt reports a refusal */
  constructor(connection, attempt) {
    this.connection = connection;
    this.attempt = attempt;
    byId("moves").before(this.root);
  }

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    const { ahead, chosen_ahead } = view;
    const focused = this.root.contains(document.activeElement);
    const verbs = ahead.map(({ verb }) => verb);
    keyed(this.root, verbs, (at) => ({ root: this.#button(ahead[at]) })).forEach(({ root }, at) => {
      setAttributes(root, { "aria-pressed": ahead[at].verb === chosen_ahead });
    });
    const label = ahead.length ? "Choose before your turn" : null;
    setAttributes(this.root, { role: label && "group", "aria-label": label });
    this.root.classList.toggle("offered", ahead.length > 0);
    if (focused && !this.root.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    // A second tap would take a choice back, and a late one would agree to a larger bet.
    const question = JSON.stringify([ahead, chosen_ahead]);
    if (question !== this.#question && ahead.length) markFresh(this.root);
    this.#question = question;
  }

  /** @param {string} key that was pressed with Shift */
  press(key) {
    const option = this.#view?.ahead.find((one) => one.key === key);
    if (option) this.#choose(option);
  }

  /** @param {Option} option */
  #button(option) {
    const id = `ahead-${option.verb.split(" ")[1].replace("/", "-")}`;
    const label = [option.text, element("kbd", { "aria-hidden": true }, `⇧${option.key}`)];
    return button(label, () => this.#choose(option), { id, "aria-keyshortcuts": `Shift+${option.key}` });
  }

  /** @param {Option} option */
  async #choose({ verb, text, confirm }) {
    const { turn, chosen_ahead } = /** @type {View} */ (this.#view);
    if (confirm && verb !== chosen_ahead && !(await confirmed(confirm, text, "", turn))) return;
    await this.attempt(() => this.connection.send(verb, turn));
  }
}
