/** @import {Option, View} from "../../model/protocol.js" */
import { folded, takesAmount } from "../../model/view.js";
import { clearSent, keepTyped } from "../../net/drafts.js";
import { button, byId, element, keyed, setText, show } from "../dom.js";
import { form, submit, textInput } from "../forms.js";
import { markFresh } from "../guard.js";

const SWITCHES = /^(pause|resume|auto|coach|approval)\b/;

/** The host's controls. */
export class HostPane {
  title = "Host";
  #waiting = element("p", { id: "waiting", class: "notice" });
  #watching = element("p", { id: "watching", class: "small" });
  #controls = element("div", { id: "host-controls" });
  /** As they are now: a button outlasts a change in its question.
   * @type {Option[]} */
  #offered = [];

  /** @param {{send: (control: Option, argument?: string) => Promise<unknown>, changeBlinds: () => unknown,
   *   correctStack: () => unknown, showGames: () => unknown}} actions @param {boolean} nights whether the game has cash nights */
  constructor({ send, changeBlinds, correctStack, showGames }, nights) {
    this.send = send;
    this.nights = nights;
    this.cash = element(
      "p",
      "pair-of-buttons",
      button("Change blinds", changeBlinds, { id: "change-blinds" }),
      button("Correct a stack", correctStack, { id: "correct-stack" }),
    );
    this.games = button("Rotation and bomb pots…", showGames, { id: "host-games", class: "button wide" });
    const parts = [this.#waiting, this.#watching, this.cash, this.games, this.#controls];
    this.root = element("div", "pane host", element("div", "lines", ...parts));
  }

  /** @param {View} view */
  applies({ table }) {
    return table.host_controls.length > 0;
  }

  /** @param {View} view */
  draw(view) {
    const { waiting, watchers, tournament } = view.table;
    show(this.#waiting, waiting.length);
    setText(this.#waiting, `Waiting for a seat: ${waiting.join(", ")}`);
    show(this.#watching, watchers.length);
    setText(this.#watching, `Watching: ${watchers.join(", ")}`);
    // A stranger who looks after the table may no more change its blinds and stacks than close it.
    const mayClose = view.table.host_controls.some(({ verb }) => verb === "close");
    show(this.cash, this.nights && !tournament && mayClose);
    show(this.games, this.nights && mayClose && tournament?.state !== "finished");
    this.#drawControls(view);
  }

  /** @param {View} view */
  #drawControls({ seats, table }) {
    const controls = folded(table.host_controls).filter(({ role }) => role !== "correction");
    // Those for the game come first, under the button for its rotation.
    controls.sort((one, other) => Number(!one.group) - Number(!other.group));
    const focused = [...this.#controls.children].findIndex((part) => part.contains(document.activeElement));
    const values = /** @type {Record<string, ?number>} */ ({
      seats: table.next_seats ?? seats.length,
      entrants: table.tournament?.entrants ?? null,
      clock: table.clock,
      timebank: table.time_bank,
    });
    const before = this.#controls.textContent;
    const keys = controls.map(({ verb, text }) => verb + text);
    const parts = keyed(this.#controls, keys, (at) => ({ root: this.#control(controls[at]) }));
    this.#offered = controls;
    if (this.#controls.offsetParent && this.#controls.textContent !== before) markFresh(this.#controls);
    parts.forEach(({ root }, at) => {
      const field = root.querySelector("input");
      if (field) field.defaultValue = String(values[controls[at].verb] ?? "");
    });
    if (focused < 0 || byId("drawer").contains(document.activeElement)) return;
    // A switch is replaced by its opposite. Any other control's place may now hold one that does harm.
    const opposite = SWITCHES.test(controls[focused]?.verb ?? "");
    (opposite ? parts[focused].root.querySelector("button") : byId("tab-host"))?.focus();
  }

  /** @param {Option} control */
  #control(control) {
    const id = `host-${control.verb.replaceAll(" ", "-")}`;
    if (control.role === "words") return this.#withWords(control, id);
    if (!takesAmount(control)) {
      const asItIsNow = () => this.#offered.find(({ verb }) => verb === control.verb) ?? control;
      return form([submit(control.text, { id, class: "button wide" })], () => this.send(asItIsNow()));
    }
    const field = textInput(id, { inputmode: "numeric" });
    const set = submit("Set", { "aria-label": `Set: ${control.text}` });
    const row = element("p", "setting", element("label", { for: id }, control.text), field, set);
    const setting = form([row], async () => {
      await this.send(control, field.value);
      // From here on it shows the table's own value again.
      setting.reset();
    });
    return setting;
  }

  /** @param {Option} control @param {string} id */
  #withWords(control, id) {
    const line = textInput(id, { maxlength: 300, placeholder: control.before_amount });
    const send = submit("OK", { "aria-label": `OK: ${control.text}` });
    const label = element("p", "field", element("label", { for: id }, control.text));
    keepTyped(line);
    return form([label, element("p", "talk", line, send)], async () => {
      const words = line.value;
      await this.send(control, words);
      clearSent(line, words);
    });
  }
}
