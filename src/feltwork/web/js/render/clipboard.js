import { element } from "./dom.js";

/** False if the browser does not allow it.
 * @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API.
    const [field, asker] = [element("textarea", "unseen", text), document.activeElement];
    (document.getElementById("dialog") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (asker instanceof HTMLElement) asker.focus();
    return copied;
  }
}
