import { setAttributes } from "./dom.js";

/** @type {WeakMap<Node, string>} */
const sources = new WeakMap();

/** Marks an element that looks after its own content. It is kept whole until its source changes.
 * @template {Element} Made @param {Made} made @param {unknown} source */
export function whole(made, source) {
  sources.set(made, JSON.stringify(source));
  return made;
}

/** Changes a parent's children in place, so that the focus, a press under way and a reader's place all stay.
 * @param {Element} parent @param {(Node | string)[]} wanted */
export function morph(parent, wanted) {
  const present = [...parent.childNodes];
  for (const node of present.slice(wanted.length)) node.remove();
  wanted.forEach((given, at) => {
    const old = present[at];
    const node = typeof given === "string" ? new Text(given) : given;
    if (old === node) return;
    if (!old) parent.append(node);
    else if (old instanceof HTMLElement && node instanceof HTMLElement && isSame(old, node))
      update(old, node);
    else if (!old.isEqualNode(node) || sources.has(node)) old.replaceWith(node);
  });
}

/** @param {HTMLElement} old @param {HTMLElement} node */
function isSame(old, node) {
  return old.tagName === node.tagName && old.id === node.id && sources.get(old) === sources.get(node);
}

/** @param {HTMLElement} old @param {HTMLElement} node */
function update(old, node) {
  if (sources.has(old)) return;
  // Read first, since a list forgets its choice when its options are taken.
  const { value, checked } = /** @type {HTMLInputElement} */ (node);
  for (const name of new Set([...old.getAttributeNames(), ...node.getAttributeNames()])) {
    // The content policy forbids the attribute, and allows the property.
    if (name === "style") old.style.cssText = node.style.cssText;
    else setAttributes(old, { [name]: node.getAttribute(name) });
  }
  const { onclick, oninput, onchange, onkeydown, onsubmit } = node;
  Object.assign(old, { onclick, oninput, onchange, onkeydown, onsubmit });
  morph(old, [...node.childNodes]);
  if (!old.matches("input:not([type='file']), select, textarea")) return;
  const control = /** @type {HTMLInputElement} */ (old);
  if (control.value !== value) control.value = value;
  control.checked = checked;
}
