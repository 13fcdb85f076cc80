// The one guard against presses that nobody meant. It stops them before any other listener hears of them.

// Longer than the gap in a double tap, and shorter than it takes to read a hand and decide.
const GLANCE_MS = 350;
// Longer than the pause between two words.
const TYPING_MS = 1200;
// A page that has not come by then was probably given up.
const LEAVING_MS = 10_000;
// How far a finger strays between the halves of a double tap.
const SAME_SPOT_PX = 12;
const CONTROLS = "button, a, [role=button], input[type=checkbox]";

/** @typedef {{on: EventTarget | string, at?: {x: number, y: number}}} Press on a control, or of a key */

/** @type {Record<string, WeakMap<Element, number>>} */
const timers = {};
/** @type {?Press} */
let lastPress = null;

/** Says that a part of the page now asks something else. It takes no press until it can have been seen.
 * @param {Element} [part] */
export function markFresh(part = document.documentElement) {
  markFor(part, "fresh", GLANCE_MS);
}

/** Says that people press this, or what is in it, several times in a row on purpose.
 * @template {Element} Part @param {Part} part */
export function markRepeatable(part) {
  part.setAttribute("data-repeatable", "");
  return part;
}

/** On a slow line this page stays a while, and a second press would make a second table.
 * @param {string} address */
export function leaveFor(address) {
  markFor(document.documentElement, "leaving", LEAVING_MS);
  location.assign(address);
}

/** Call before any other listener is added to the window. */
export function guardPresses() {
  addEventListener("click", (event) => judge(event, Boolean(freshAround(event)), tapOf(event)), true);
  addEventListener("keydown", (event) => judge(event, isStray(event), keyOf(event)), true);
  // A drag acts before its click.
  addEventListener("pointerdown", (event) => repeats(tapOf(event)) && event.stopImmediatePropagation(), true);
  // A double tap would select a card, or a word of whatever its first half opened.
  addEventListener("mousedown", (event) => {
    if (event.detail > 1 && (freshAround(event) || tapOf(event))) event.preventDefault();
  });
  addEventListener("input", noteInput, true);
  addEventListener("pageshow", () => document.documentElement.classList.remove("leaving"));
}

/** @param {Event} event @param {boolean} unseen @param {?Press} press null if it may come twice */
function judge(event, unseen, press) {
  const tooLate = event.type === "click" && document.querySelector(".leaving");
  if (unseen || tooLate || repeats(press)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  if (!press) return;
  lastPress = press;
  markFor(document.documentElement, "pressed", GLANCE_MS);
}

/** Whether it is the second half of a double press: on the same thing, or on what has taken its place.
 * @param {?Press} press */
function repeats(press) {
  if (!press || !lastPress || !document.documentElement.classList.contains("pressed")) return false;
  const [here, there] = [press.at, lastPress.at];
  const sameSpot = here && there && Math.hypot(here.x - there.x, here.y - there.y) < SAME_SPOT_PX;
  return press.on === lastPress.on || Boolean(sameSpot);
}

/** @param {MouseEvent} event @returns {?Press} */
function tapOf({ target, detail, clientX: x, clientY: y }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || control.closest("[data-repeatable]")) return null;
  // Enter in a field also clicks its form's button, and the two are one press.
  if (!detail && isTextField(document.activeElement)) return null;
  // A click that a key or a script made has no place.
  return detail ? { on: control, at: { x, y } } : { on: control };
}

/** Enter sends a field, and outside one a digit picks a card. Other keys click, or make a move.
 * @param {KeyboardEvent} event @returns {?Press} */
function keyOf({ key, target }) {
  if (isTextField(target)) return key === "Enter" ? { on: target } : null;
  return /^\d$/.test(key) && !(target instanceof HTMLTextAreaElement) ? { on: key } : null;
}

/** Whoever types into a field has seen it, and has something new to send.
 * @param {Event} event */
function noteInput(event) {
  freshAround(event)?.classList.remove("fresh");
  if (isTextField(event.target)) lastPress = null;
}

/** @param {?EventTarget} target @returns {target is HTMLInputElement} */
function isTextField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {KeyboardEvent} event */
function isStray(event) {
  const { key, target, repeat } = event;
  const page = document.documentElement;
  if (key === "Tab") page.classList.remove("typing");
  if (event.ctrlKey || event.metaKey || event.altKey || (key.length > 1 && key !== "Enter")) return false;

  // Words go on for a moment after their field has lost the focus, and then each letter would be a move.
  const inField = isTextField(target);
  const typing = page.classList.contains("typing") || (inField && /^\p{L}$/u.test(key));
  if (typing) markFor(page, "typing", TYPING_MS);
  if (typing && !inField) return true;

  if (key === "Enter") return repeat || Boolean(freshAround(event));
  if (inField || key === " ") return false;
  // A digit or a sign only starts a number or picks a card, and to drop one would turn 25 into 5.
  return repeat || (!/[\d+-]/.test(key) && Boolean(document.querySelector(".fresh")));
}

/** @param {Event} event */
function freshAround({ target }) {
  return target instanceof Element ? target.closest(".fresh") : null;
}

/** @param {Element} target @param {string} name of a class @param {number} milliseconds */
function markFor(target, name, milliseconds) {
  clearTimeout((timers[name] ??= new WeakMap()).get(target));
  target.classList.add(name);
  const timer = setTimeout(() => target.classList.remove(name), milliseconds);
  timers[name].set(target, timer);
}
