/** @import {Attributes, Child} from "./dom.js" */
import { Refusal } from "../net/api.js";
import { element, setAttributes, setText } from "./dom.js";

/** A line for what went wrong, which a screen reader says at once. It takes no room while it is empty. */
function problemLine() {
  return element("p", { class: "problem", role: "alert" });
}

/** Shows a refusal, and marks the field of the line's form that it blames.
 * @param {Element} line @param {?Refusal} refusal null clears both */
function tell(line, refusal) {
  setText(line, refusal?.message ?? "");
  for (const control of line.closest("form")?.querySelectorAll("input, select, textarea") ?? []) {
    const blamed = refusal?.field && control.id === refusal.field;
    setAttributes(control, { "aria-invalid": blamed ? "true" : null });
  }
}

/** Does something, and if it is refused, says why.
 * @param {Element} line @param {() => unknown} action */
export async function reporting(line, action) {
  try {
    await action();
    tell(line, null);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(line, error);
    line.scrollIntoView({ block: "nearest" });
  }
}

/** A form that is sent once at a time, and shows a refusal before its last child until something is changed.
 * @param {Child[]} children @param {() => unknown} onSubmit @param {HTMLElement} [problem] */
export function form(children, onSubmit, problem = problemLine()) {
  const made = element("form", { action: "" }, ...children.slice(0, -1), problem, children.at(-1));
  made.addEventListener("input", () => tell(problem, null));
  let busy = false;
  made.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await reporting(problem, onSubmit).finally(() => (busy = false));
  });
  return made;
}

/** The row at the foot of a form.
 * @param {string} text @param {string} id @param {Child[]} others */
export function submitRow(text, id, ...others) {
  return element(
    "p",
    "actions",
    ...others,
    element("button", { id, type: "submit", class: "button primary" }, text),
  );
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return element("p", "field", element("label", { for: control.id }, label), control);
}

/** @param {string} id @param {Attributes} [attributes] */
export function amountInput(id, attributes) {
  return element("input", { id, type: "text", inputmode: "decimal", autocomplete: "off", ...attributes });
}

/** A checkbox or a radio button, in a label that is all one target.
 * @param {string} look @param {HTMLInputElement} input @param {string} [title] @param {string} [detail] */
export function labelled(look, input, title, detail) {
  return element(
    "label",
    look,
    input,
    element("strong", {}, title),
    detail && element("span", "small", detail),
  );
}

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}
