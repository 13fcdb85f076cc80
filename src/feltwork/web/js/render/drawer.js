/** @import {ChatLine, LedgerLine, Option, View} from "../model/protocol.js" */
import { Chips, formatAmount } from "../model/chips.js";
import { takesAmount } from "../model/protocol.js";
import { button, byId, element, fill, KeyedList, setAttributes, setText, show } from "./dom.js";
import { form } from "./forms.js";
import { markFresh } from "./guard.js";

const TITLES = { chat: "Chat", log: "Log", ledger: "Ledger", host: "Host" };
const ROUNDS_LOGGED = 30;
// Where a line that is being typed outlives a reload.
const DRAFT = `feltwork draft ${location.pathname}`;
const SWITCHES = /^(pause|resume|auto|coach)\b/;

/** @typedef {keyof typeof TITLES} Tab */
/**
 * @typedef {object} DrawerListener
 * @property {(text: string) => Promise<boolean>} say false if it was not sent
 * @property {(control: Option, argument?: string) => Promise<unknown>} command
 * @property {() => void} changed
 */

/** The panel beside the table: chat, the log of play, the ledger, and the host's controls. */
export class Drawer {
  root = byId("drawer");
  /** @type {?Tab} */
  tab = null;
  #chat = element("div", { id: "chat-lines", class: "lines", tabindex: 0 });
  #log = element("div", { id: "log-lines", class: "lines", tabindex: 0 });
  #ledger = element("tbody");
  #waiting = element("p", { id: "waiting", class: "notice" });
  #watching = element("p", { id: "watching", class: "small" });
  #controls = element("div", { id: "host-controls" });
  #input = element("input", {
    id: "say",
    type: "text",
    maxlength: 300,
    autocomplete: "off",
    "aria-label": "Message",
  });
  /** @type {KeyedList<ChatLine, {root: HTMLElement}>} */
  #chatLines = new KeyedList(
    this.#chat,
    (line) => line.number,
    ({ name, text }) => ({
      root: element("p", name ? "" : "muted", name && element("strong", {}, `${name}: `), text),
    }),
  );
  /** Each round's lines, by their keys, in the order of their coming.
   * @type {Map<number, Map<string, string>>} */
  #rounds = new Map();
  #lastNotice = Infinity;
  /** @type {KeyedList<[string, string], {root: HTMLElement}>} */
  #logLines = new KeyedList(
    this.#log,
    ([key]) => key,
    ([key, text]) => ({
      root: key.includes(":") ? element("p", {}, text) : element("h3", "caption", text),
    }),
  );

  /** @param {DrawerListener} listener */
  constructor(listener) {
    this.listener = listener;
    const send = element("button", { id: "send", type: "submit", class: "button" }, "Send");
    send.addEventListener("click", () => this.#input.focus());
    const talk = form([element("p", "talk", this.#input, send)], async () => {
      const line = this.#input.value;
      if (line.trim() && !(await listener.say(line))) return;
      // The next line may have been begun meanwhile.
      this.#input.value = this.#input.value.replace(line, "");
      keepDraft();
    });
    const keepDraft = () => sessionStorage.setItem(DRAFT, this.#input.value);
    this.#input.addEventListener("input", keepDraft);
    this.#input.value = sessionStorage.getItem(DRAFT) ?? "";
    const heads = ["Player", "Bought", "Stack", "Net"].map((text) => element("th", { scope: "col" }, text));
    const ledger = element(
      "table",
      { id: "ledger" },
      element("thead", {}, element("tr", {}, ...heads)),
      this.#ledger,
    );
    const panes = {
      chat: [this.#chat, talk],
      log: [this.#log],
      ledger: [
        element("div", "lines", ledger, element("p", "small", "As it stood when the last round ended.")),
      ],
      host: [element("div", "lines", this.#waiting, this.#watching, this.#controls)],
    };
    this.tabs = /** @type {Tab[]} */ (Object.keys(TITLES)).map((name) => ({
      name,
      handle: button(TITLES[name], () => this.open(name), { id: `tab-${name}`, class: "tab" }),
      pane: element("div", `pane ${name}`, ...panes[name]),
    }));
    const close = button("×", () => this.open(null), {
      id: "close-drawer",
      class: "close",
      "aria-label": "Close the panel",
    });
    setAttributes(this.root, { role: "complementary", "aria-label": "Table talk and records" });
    const handles = element("div", "tabs", ...this.tabs.map((tab) => tab.handle));
    fill(this.root, handles, close, ...this.tabs.map((tab) => tab.pane));
    /** @type {KeyedList<Option, {root: HTMLElement}>} */
    this.hostControls = new KeyedList(
      this.#controls,
      (control) => control.verb + control.text,
      (control) => ({
        root: this.#control(control),
      }),
    );
  }

  /** @param {?Tab} tab null closes the drawer */
  open(tab) {
    if (!tab !== !this.tab) markFresh();
    this.tab = tab;
    show(this.root, tab);
    document.body.classList.toggle("with-drawer", tab !== null);
    for (const { name, handle, pane } of this.tabs) {
      show(pane, name === tab);
      setAttributes(handle, { "aria-pressed": name === tab });
      if (name === tab) (name === "chat" && !document.querySelector(".touch") ? this.#input : handle).focus();
    }
    for (const lines of [this.#chat, this.#log]) lines.scrollTop = lines.scrollHeight;
    this.listener.changed();
  }

  /** @param {View} view */
  draw(view) {
    const { table } = view;
    const present = {
      chat: !table.private,
      log: true,
      ledger: table.betting,
      host: table.host_controls.length,
    };
    for (const { name, handle } of this.tabs) show(handle, present[name]);
    if (this.tab && !present[this.tab]) this.open("log");
    following(this.#chat, () => this.#chatLines.update(table.chat));
    following(this.#log, () => this.#drawLog(view));
    fill(this.#ledger, ...table.ledger.map(ledgerRow));
    show(this.#waiting, table.waiting.length);
    setText(this.#waiting, `Waiting for a seat: ${table.waiting.join(", ")}`);
    show(this.#watching, table.watchers.length);
    setText(this.#watching, `Watching: ${table.watchers.join(", ")}`);
    this.#drawHostControls(view);
  }

  /** @param {View} view */
  #drawHostControls({ seats, table }) {
    const focused = [...this.#controls.children].findIndex((part) => part.contains(document.activeElement));
    const values = /** @type {Record<string, ?number>} */ ({
      seats: table.next_seats ?? seats.length,
      clock: table.clock,
    });
    const before = this.#controls.textContent;
    const parts = this.hostControls.update(table.host_controls);
    if (this.tab === "host" && this.#controls.textContent !== before) markFresh(this.#controls);
    parts.forEach(({ root }, at) => {
      const field = root.querySelector("input");
      if (field) field.defaultValue = String(values[table.host_controls[at].verb] ?? "");
    });
    if (focused < 0 || this.root.contains(document.activeElement)) return;
    // A switch is replaced by its opposite. Any other control's place may now hold one that does harm.
    const opposite = SWITCHES.test(table.host_controls[focused]?.verb ?? "");
    (opposite ? parts[focused].root.querySelector("button") : byId("tab-host"))?.focus();
  }

  /** @param {View} view */
  #drawLog({ number, events, table }) {
    const round = this.#rounds.get(number) ?? new Map();
    events.forEach((event, at) => round.set(`${number}:${at}`, event.text));
    for (const line of table.chat) {
      if (!line.name && line.number > this.#lastNotice) round.set(`notice:${line.number}`, line.text);
    }
    this.#lastNotice = table.chat.at(-1)?.number ?? -1;
    if (round.size) this.#rounds.set(number, round);
    this.#rounds.delete(number - ROUNDS_LOGGED);
    /** @type {[string, string][]} */
    const lines = this.#rounds.size ? [] : [[":", "Each card and move will be told here."]];
    for (const [count, told] of this.#rounds) {
      if (count) lines.push([`${count}`, `Round ${count}`]);
      lines.push(...told);
    }
    this.#logLines.update(lines);
  }

  /** @param {Option} control */
  #control(control) {
    const id = `host-${control.verb.replaceAll(" ", "-")}`;
    if (!takesAmount(control)) {
      const press = element("button", { id, type: "submit", class: "button wide" }, control.text);
      return form([press], () => this.listener.command(control));
    }
    const field = element("input", { id, type: "text", inputmode: "numeric", autocomplete: "off" });
    const set = element(
      "button",
      { type: "submit", class: "button", "aria-label": `Set: ${control.text}` },
      "Set",
    );
    const row = element("p", "setting", element("label", { for: id }, control.text), field, set);
    const setting = form([row], async () => {
      await this.listener.command(control, field.value);
      // From here on it shows the table's own value again.
      setting.reset();
    });
    return setting;
  }
}

/** Keeps a list at its newest line through a change, unless the reader has scrolled back.
 * @param {HTMLElement} lines @param {() => void} change */
function following(lines, change) {
  const atTheEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  change();
  if (atTheEnd) lines.scrollTop = lines.scrollHeight;
}

/** @param {LedgerLine} line */
function ledgerRow({ name, bought, stack, net }) {
  const amounts = [bought, stack].map((amount) => element("td", {}, formatAmount(amount)));
  const result = element("td", net > 0 ? "gain" : net < 0 ? "loss" : "", Chips.of(net).signed);
  return element("tr", {}, element("th", { scope: "row" }, name), ...amounts, result);
}
