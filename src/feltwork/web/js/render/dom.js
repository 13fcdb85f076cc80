/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * A new element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string | Attributes} [attributes] a string is the class
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(made, ...children);
  return made;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/** @param {Element} target @param {Attributes} attributes null or undefined removes one */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Element} target @param {unknown} shown */
export function show(target, shown) {
  target.classList.toggle("hidden", !shown);
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {Child | Child[]} label @param {?() => unknown} onPress @param {Attributes} [attributes] */
export function button(label, onPress, attributes = {}) {
  const made = element("button", { type: "button", class: "button", ...attributes }, ...[label].flat());
  // As a property, which `morph` can copy.
  made.onclick = onPress && (() => void onPress());
  return made;
}

/** @param {string} label for a screen reader @param {() => unknown} onPress @param {string} [id] */
export function closeButton(label, onPress, id) {
  return button("×", onPress, { id, class: "close", "aria-label": label });
}

/** A button that shows or hides what follows it.
 * @param {string} title @param {boolean} open @param {() => unknown} onPress @param {Attributes} attributes */
export function disclosure(title, open, onPress, attributes) {
  return button(title, onPress, { ...attributes, class: "disclosure", "aria-expanded": open });
}

/** Sets lengths in the scene's units. They are written in em, so the scene scales by its font size.
 * @param {HTMLElement} target @param {{left?: number, top?: number, width?: number, height?: number}} box */
export function position(target, box) {
  for (const [side, length] of Object.entries(box)) target.style.setProperty(side, `${length / 16}em`);
}

/** @type {WeakMap<Element, Map<unknown, any>>} */
const partsIn = new WeakMap();

/**
 * Keeps a parent's children in step with a list: a part for each key, made when that first comes. It keeps its
 * element for as long as its key stays, and with it the focus.
 * @template {{root: Element}} Part
 * @param {Element} parent @param {Iterable<unknown>} keys @param {(at: number) => Part} create
 * @returns {Part[]}
 */
export function keyed(parent, keys, create) {
  const before = partsIn.get(parent) ?? new Map();
  const parts = new Map([...keys].map((key, at) => [key, before.get(key) ?? create(at)]));
  partsIn.set(parent, parts);
  for (const [key, part] of before) if (!parts.has(key)) part.root.remove();
  return [...parts.values()].map((part, at) => {
    if (parent.children[at] !== part.root) parent.insertBefore(part.root, parent.children[at] ?? null);
    return part;
  });
}
