/** @import {Choice, Choices} from "../model/choices.js" */
/** @import {Option, Size} from "../model/protocol.js" */
import { Chips, formatAmount } from "../model/chips.js";
import { button, byId, element, fill, keyed, setAttributes, setText, show } from "./dom.js";
import { textInput } from "./forms.js";
import { markRepeatable } from "./guard.js";
import { shake } from "./motion.js";
import { chipPicture } from "./pictures.js";

const NOTCHES = 100;

/**
 * @typedef {object} DockListener
 * @property {(id: string) => void} choose
 * @property {(amount: number) => void} chooseSize
 * @property {(text: string) => void} type
 */

class ChoiceButton {
  #text = element("span");
  #key = element("kbd", { "aria-hidden": true });

  /** @param {string} id @param {DockListener} listener */
  constructor(id, listener) {
    this.root = button([this.#text, this.#key], () => listener.choose(id), { id: `do-${id}` });
  }

  /** @param {Choice} choice @param {boolean} advised */
  draw({ text, key, primary, disabled, current }, advised) {
    setText(this.#text, text);
    setText(this.#key, key ?? "");
    this.root.className = `button ${primary ? "primary" : ""} ${advised ? "advised" : ""}`;
    setAttributes(this.root, {
      "aria-keyshortcuts": key,
      "aria-disabled": disabled || null,
      "aria-current": current ? "step" : null,
    });
  }
}

/** The strip under the table: what is going on, and what the player can do about it. */
export class Dock {
  root = byId("dock");
  #prompt = byId("prompt");
  #note = byId("note");
  amount = textInput("amount", { inputmode: "decimal", maxlength: 24 });
  slider = element("input", { id: "slider", type: "range", min: 0, max: NOTCHES, "aria-label": "Amount" });
  /** @type {Option | undefined} */
  #wager;
  #unit = 1;
  #sizeRow = element("span", { id: "sizes" });

  /** @param {DockListener} listener */
  constructor(listener) {
    this.listener = listener;
    setAttributes(this.root, { role: "group", "aria-label": "Your moves" });
    setAttributes(this.#prompt, { tabindex: -1 });
    this.#prompt.style.setProperty("text-wrap-style", "balance"); // which CSS 2.1 lacks
    const attributes = { id: "clear", class: "clear", "aria-label": "Clear the amount" };
    const clear = button("×", () => listener.type(""), attributes);
    this.field = element("span", "amount hidden", this.amount, clear);
    this.amount.addEventListener("input", () => listener.type(this.amount.value));
    this.slider.addEventListener("input", () =>
      listener.type(amountAt(this.slider.valueAsNumber, this.#unit, this.#wager)),
    );
    fill(byId("aids"), this.#sizeRow, this.slider, this.field);
  }

  /** @param {Choices} choices @param {Choice[]} buttons @param {(choice: Choice) => boolean} isAdvised */
  draw(choices, buttons, isAdvised) {
    const chip = choices.wager?.role === "stake";
    // Under a fixed limit there is no amount to choose.
    const wager = chip || choices.wager?.min !== choices.wager?.max ? choices.wager : undefined;
    const { asked } = choices;
    const [moves, extras] = ["moves", "extras", "asides"].map((name) => {
      const row = buttons.filter((choice) => (choice.row ?? "moves") === name);
      const ids = row.map(({ id }) => id);
      const parts = keyed(byId(name), ids, (at) => new ChoiceButton(ids[at], this.listener));
      parts.forEach((part, at) => part.draw(row[at], isAdvised(row[at])));
      return row;
    });
    byId("extras").className = `of-${Math.min(extras.length, 6)}`;
    const fresh = this.root.classList.contains("fresh");
    this.root.className = `of-${moves.length} ${chip || asked ? "betting" : wager ? "raising" : ""}`;
    this.root.classList.toggle("fresh", fresh);
    document.body.classList.toggle("asking", Boolean(asked));

    const sizes = wager?.sizes ?? [];
    const keys = sizes.map(({ text, amount }) => `${text} ${amount}`);
    const made = keyed(this.#sizeRow, keys, (at) => ({ root: sizeButton(sizes[at], chip, this.listener) }));
    made.forEach(({ root }, at) => {
      setAttributes(root, { "aria-pressed": chip ? null : formatAmount(sizes[at].amount) === choices.typed });
    });
    show(this.field, wager ?? asked);
    if (this.amount.value !== choices.typed) this.amount.value = choices.typed;
    const range = `${formatAmount(wager?.min ?? 0)} to ${formatAmount(wager?.max ?? 0)}`;
    setAttributes(this.amount, {
      placeholder: chip ? range : "",
      "aria-label": asked ? choices.view.prompt : `Amount, from ${range}`,
      // A phone's number pad has no minus sign.
      inputmode: asked ? "text" : "decimal",
    });
    this.#unit = choices.view.table.unit;
    this.#drawSlider(chip ? undefined : wager, choices.typed);
  }

  /** @param {Option | undefined} wager @param {string} typed */
  #drawSlider(wager, typed) {
    this.#wager = wager;
    show(this.slider, wager);
    setAttributes(this.slider, { "aria-valuetext": typed });
    if (!wager || amountAt(this.slider.valueAsNumber, this.#unit, wager) === typed) return;
    const { min = 0, max = 0 } = wager;
    const share = ((Chips.read(typed)?.amount ?? min) - min) / (max - min || 1);
    this.slider.value = String(Math.round(Math.sqrt(Math.max(share, 0)) * NOTCHES));
  }

  /** @param {string} prompt @param {string} note @param {boolean} problem whether the note is a refusal */
  say(prompt, note, problem) {
    const fresh = problem && note !== this.#note.textContent;
    setText(this.#prompt, prompt);
    setText(this.#note, note);
    this.#prompt.className = prompt.length > 60 ? "long" : "";
    byId("message").className = problem ? "refused" : "";
    if (fresh) shake(this.#note);
    this.#makeRoom();
  }

  /** If its words would run under its buttons, the dock grows upwards and the stage gives way. */
  #makeRoom() {
    const [stage, message] = [byId("stage"), byId("message")];
    this.root.style.paddingBottom = stage.style.bottom = "";
    const tops = [...this.root.querySelectorAll("button")]
      .filter((one) => one.offsetParent && !one.closest("#asides"))
      .map((one) => one.getBoundingClientRect().top);
    const lacking = Math.ceil(message.getBoundingClientRect().bottom - Math.min(...tops));
    if (lacking <= 0) return;
    this.root.style.paddingBottom = `${lacking}px`;
    const underStage = parseFloat(getComputedStyle(stage).bottom);
    if (underStage) stage.style.bottom = `${underStage + lacking}px`;
  }

  /** Call after drawing. If the focused button went away, the focus goes to the next thing to do. */
  keepFocus() {
    const focused = document.activeElement;
    const lost = !(focused instanceof HTMLElement) || focused === document.body || !focused.offsetParent;
    const spent = focused?.matches(".card:not([tabindex]), #prompt");
    if (!lost && !spent) return;
    const next = this.root.querySelector(".asking #amount, .primary") ?? this.#prompt;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** The slider's notches lie closer at the low end, where most bets are.
 * @param {number} notch @param {number} unit @param {Option} [wager] */
function amountAt(notch, unit, { min = 0, max = 0 } = { verb: "", text: "" }) {
  const above = Chips.of(Math.ceil(((max - min) / unit) * (notch / NOTCHES) ** 2) * unit);
  return Chips.of(min).plus(above).atMost(Chips.of(max)).toString();
}

/** @param {Size} size @param {boolean} chip @param {DockListener} listener */
function sizeButton({ text, amount }, chip, listener) {
  const onPress = () => listener.chooseSize(amount);
  const id = `size-${text.toLowerCase().replace(" ", "-")}`;
  if (!chip) return button(text, onPress, { id, class: "button size", title: formatAmount(amount) });
  const face = [chipPicture(amount), element("span", {}, text)];
  return markRepeatable(button(face, onPress, { id, class: "chip", "aria-label": `Add ${text}` }));
}
