// The one guard against presses that nobody meant. It stops them before any other listener hears of them.

// Longer than the gap in a double tap, and shorter than it takes to read a hand and decide.
const GLANCE_MS = 350;
// Longer than the pause between two words.
const TYPING_MS = 1200;

/** @type {Record<string, WeakMap<Element, number>>} */
const timers = { fresh: new WeakMap(), typing: new WeakMap() };

/** Says that a part of the page now asks something else. It takes no press until it can have been seen.
 * @param {Element} [part] */
export function markFresh(part = document.documentElement) {
  markFor(part, "fresh", GLANCE_MS);
}

/** Call before any other listener is added to the window. */
export function guardPresses() {
  addEventListener("click", (event) => freshAround(event) && stop(event), true);
  addEventListener("keydown", (event) => isStray(event) && stop(event), true);
  // Whoever types into a field has seen it.
  addEventListener("input", (event) => freshAround(event)?.classList.remove("fresh"), true);
}

/** @param {KeyboardEvent} event */
function isStray(event) {
  const { key, target, repeat } = event;
  const page = document.documentElement;
  if (key === "Tab") page.classList.remove("typing");
  if (event.ctrlKey || event.metaKey || event.altKey || (key.length > 1 && key !== "Enter")) return false;

  // Words go on for a moment after their field has lost the focus, and then each letter would be a move.
  const inField = target instanceof HTMLInputElement && target.type === "text";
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

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Element} target @param {"fresh" | "typing"} name of a class @param {number} milliseconds */
function markFor(target, name, milliseconds) {
  clearTimeout(timers[name].get(target));
  target.classList.add(name);
  timers[name].set(
    target,
    setTimeout(() => target.classList.remove(name), milliseconds),
  );
}
