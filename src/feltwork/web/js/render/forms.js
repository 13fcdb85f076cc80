/** @import {Attributes, Child} from "./dom.js" */
import { Refusal, unlessRefused } from "../net/api.js";
import { button, element, setAttributes, setText } from "./dom.js";

/** Shows a refusal, and marks the field of the line's form that it blames.
 * @param {Element} line @param {?Refusal} refusal null clears both */
function tell(line, refusal) {
  setText(line, refusal?.message ?? "");
  for (const control of line.closest("form")?.querySelectorAll("input, select, textarea") ?? []) {
    const blamed = refusal?.field && control.id === refusal.field;
    setAttributes(control, { "aria-invalid": blamed ? "true" : null });
  }
  if (refusal) line.scrollIntoView({ block: "nearest" });
}

/** Does something, and if it is refused, says why.
 * @param {Element} line @param {() => unknown} action */
export async function reporting(line, action) {
  const outcome = await unlessRefused(action, (refusal) => refusal);
  tell(line, outcome instanceof Refusal ? outcome : null);
}

/** A form that is sent once at a time, and shows a refusal before its last child until something is changed.
 * @param {Child[]} children @param {() => unknown} onSubmit */
export function form(children, onSubmit) {
  const problem = element("p", { class: "problem", role: "alert" });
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

/** @param {string} text @param {Attributes} attributes */
export function submit(text, attributes) {
  return button(text, null, { type: "submit", ...attributes });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return element("p", "field", element("label", { for: control.id }, label), control);
}

/** @param {?string} id @param {Attributes} [attributes] */
export function textInput(id, attributes) {
  return element("input", { id, type: "text", autocomplete: "off", ...attributes });
}

/** A checkbox or a radio button, in a label that is all one target.
 * @param {string} look @param {HTMLInputElement} input @param {string} [title] @param {string} [detail] */
export function labelled(look, input, title, detail) {
  const more = detail && element("span", "small", detail);
  return element("label", look, input, element("strong", {}, title), more);
}

/** @param {string} word */
export function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}
