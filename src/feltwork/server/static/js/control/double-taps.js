/** The second tap of a double one must not press whatever the first has moved under the finger. */
export function guardDoubleTaps() {
  /** @type {?Element} */
  let pressed = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const before = pressed;
    pressed = event.target instanceof Element ? event.target.closest("button") : null;
    const same = pressed === before || (pressed?.id && pressed.id === before?.id);
    if (event.detail < 2 || !pressed || !before || same) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, true);
}
