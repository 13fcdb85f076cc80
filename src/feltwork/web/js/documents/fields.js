/** @import {Choice, Field} from "../model/protocol.js" */
/** @import {Reader} from "./reader.js" */
import { button, element, setAttributes } from "../render/dom.js";
import { labelled, textInput } from "../render/forms.js";
import { meter } from "./figures.js";
import { drawPicking } from "./picking.js";

/** @param {Field} field @param {Reader} reader */
export function drawField(field, reader) {
  const { name, label, kind, about, choices } = field;
  const id = `field-${name}`;
  const error = reader.view.error?.field === name ? reader.view.error.message : "";
  const problem = element("span", { id: `${id}-problem`, class: "problem", role: "alert" }, error);
  if (kind === "switch")
    return element("div", "field", tick(field, id, { label, detail: about }, reader), problem);
  const note = about && element("span", { id: `${id}-about`, class: "small" }, about);
  if (kind === "radio" || kind === "tiles") {
    const brief = kind === "radio" && !choices.some(({ detail }) => detail);
    const look = kind === "tiles" ? `tiles-of-${choices.length > 6 ? "many" : "few"}` : brief ? "fields" : "";
    const ticks = choices.map((choice) => tick(field, `${id}-${choice.value}`, choice, reader));
    const group = element("div", { id, class: look, role: "radiogroup", "aria-label": label }, ...ticks);
    setAttributes(group, { "aria-invalid": error ? true : null });
    return element("div", "field", group, note, problem);
  }
  const made = control(field, reader);
  const described = `${about && `${id}-about `}${id}-problem`;
  setAttributes(made, { id, "aria-invalid": error ? true : null, "aria-describedby": described });
  const picking = (kind === "cards" || kind === "range") && drawPicking(field, reader);
  const beside = field.button && buttonOf(field, made, reader);
  // A browser's own file button cannot be styled.
  const chooser = kind === "file" && element("label", { for: id, class: "button" }, "Choose a file…");
  const parts = [element("label", { for: id }, label), made, beside, chooser, note, problem, picking];
  return element("div", beside ? "field with-button" : "field", ...parts);
}

/** Enter in the field presses it, and not the form's.
 * @param {Field} field @param {HTMLElement} input @param {Reader} reader */
function buttonOf({ name, button: text }, input, reader) {
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    reader.act(name);
  };
  return button(text, () => reader.act(name), { id: `do-${name}` });
}

/** @param {Field} field @param {Reader} reader */
function control(field, reader) {
  const { name, kind, choices, placeholder } = field;
  const value = reader.values[name];
  if (kind === "file") {
    const picker = element("input", { type: "file", class: "unseen" });
    picker.onchange = ({ target }) => reader.upload(field, /** @type {HTMLInputElement} */ (target));
    return picker;
  }
  // A link may give a value that the list does not offer.
  const listed = choices.some((one) => one.value === value) ? choices : [...choices, { value, label: value }];
  const inputmode = kind === "number" ? "decimal" : null;
  const made = choices.length
    ? element("select", {}, ...listed.map((one) => element("option", { value: one.value }, one.label)))
    : kind === "lines"
      ? element("textarea", { rows: rowsFor(value), cols: 30, placeholder })
      : textInput(null, { inputmode, placeholder });
  made.value = value;
  made.oninput = ({ target }) => {
    // Were it to grow only when it is left, the button under it would move away from the finger.
    if (target instanceof HTMLTextAreaElement) target.rows = rowsFor(target.value);
    reader.type(field, /** @type {HTMLInputElement} */ (target).value);
  };
  made.onchange = ({ target }) => reader.change(field, /** @type {HTMLInputElement} */ (target).value);
  return made;
}

/** @param {string} text */
function rowsFor(text) {
  return Math.min(Math.max(text.split("\n").length + 1, 3), 10);
}

/** @param {Field} field @param {string} id @param {Partial<Choice>} choice @param {Reader} reader */
function tick(field, id, { value = "true", label, detail, share = 0 }, reader) {
  const type = field.kind === "switch" ? "checkbox" : "radio";
  const input = element("input", { id, type, name: field.name, value });
  const checked = (input.checked = reader.values[field.name] === value);
  input.onchange = () => reader.change(field, checked ? "false" : value);
  const look = `${field.kind === "tiles" ? "kind" : "tick"} ${checked ? "chosen" : ""} ${detail ? "" : "bare"}`;
  const made = labelled(look, input, label, detail);
  if (field.kind === "tiles") made.append(meter([["green", share]]));
  return made;
}
