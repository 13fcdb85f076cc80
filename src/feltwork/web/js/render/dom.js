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

/** @param {Child} label @param {() => unknown} onPress @param {Attributes} [attributes] */
export function button(label, onPress, attributes = {}) {
  const made = element("button", { type: "button", class: "button", ...attributes }, label);
  made.addEventListener("click", onPress);
  return made;
}

/** @param {string[]} lines @param {string} [className] */
export function list(lines, className = "") {
  return element("ul", className, ...lines.map((line) => element("li", {}, line)));
}

/** Sets lengths in the scene's units. They are written in em, so the scene scales by its font size.
 * @param {HTMLElement} target @param {{left?: number, top?: number, width?: number, height?: number}} box */
export function position(target, box) {
  for (const [side, length] of Object.entries(box)) target.style.setProperty(side, `${length / 16}em`);
}

/**
 * Keeps a parent's children in step with a list. An item keeps its element for as long as its key stays,
 * and with it the focus.
 * @template Item
 * @template {{root: Element}} Part
 */
export class KeyedList {
  /** @type {Map<string | number, Part>} */
  parts = new Map();

  /** @param {Element} parent @param {(item: Item, at: number) => string | number} keyOf
   * @param {(item: Item) => Part} create */
  constructor(parent, keyOf, create) {
    this.parent = parent;
    this.keyOf = keyOf;
    this.create = create;
  }

  /** @param {Item[]} items @returns {Part[]} */
  update(items) {
    const before = this.parts;
    const keys = items.map(this.keyOf);
    this.parts = new Map(keys.map((key, at) => [key, before.get(key) ?? this.create(items[at])]));
    for (const [key, part] of before) if (!this.parts.has(key)) part.root.remove();
    const parts = [...this.parts.values()];
    parts.forEach(({ root }, at) => {
      if (this.parent.children[at] !== root) this.parent.insertBefore(root, this.parent.children[at] ?? null);
    });
    return parts;
  }
}
