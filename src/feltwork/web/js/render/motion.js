// Every animation on the pages is here, so that one check honours `prefers-reduced-motion`.

const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");
const EASE_OUT = "cubic-bezier(.2, .8, .25, 1)";

export function isStill() {
  return REDUCED.matches;
}

/** @param {Element} target @param {Keyframe[]} frames @param {number} duration @param {number} [delay] */
function play(target, frames, duration, delay = 0) {
  if (!isStill()) target.animate(frames, { duration, delay, easing: EASE_OUT, fill: "backwards" });
}

/** @param {DOMRect} from @param {DOMRect} to */
function offset(from, to) {
  return `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
}

/** @param {Element} card @param {Element} source @param {number} order among the cards dealt together */
export function deal(card, source, order) {
  const start = offset(source.getBoundingClientRect(), card.getBoundingClientRect());
  const frames = [
    { transform: `${start} rotate(-24deg) scale(.6)`, opacity: 0 },
    { opacity: 1, offset: 0.3 },
    {},
  ];
  play(card, frames, 420, order * 90);
}

/** @param {Element} card @param {number} order */
export function turnOver(card, order) {
  play(card, [{ transform: "perspective(40em) rotateY(90deg)" }, {}], 380, order * 50);
}

/** Glide from where it was to where it is.
 * @param {Element} target @param {DOMRect} before */
export function glide(target, before) {
  const after = target.getBoundingClientRect();
  if (Math.hypot(after.x - before.x, after.y - before.y) < 1) return;
  play(target, [{ transform: offset(before, after) }, {}], 260);
}

/** A copy of some chips slides from one place to another, and is gone.
 * @param {Element} chips @param {Element} scene @param {DOMRect} from @param {DOMRect} to @param {number} [delay] */
export function push(chips, scene, from, to, delay = 0) {
  if (isStill()) return;
  const copy = /** @type {Element} */ (chips.cloneNode(true));
  copy.classList.add("moving");
  scene.append(copy);
  const home = copy.getBoundingClientRect();
  const at = (/** @type {DOMRect} */ { x, y, width, height }) =>
    offset(new DOMRect(x + (width - home.width) / 2, y + (height - home.height) / 2), home);
  const frames = [
    { transform: at(from), opacity: 1, visibility: "visible" },
    { opacity: 1, offset: 0.85 },
    { transform: at(to), opacity: 0, visibility: "visible" },
  ];
  const motion = copy.animate(frames, { duration: 600, delay, easing: "ease-in-out" });
  motion.onfinish = motion.oncancel = () => copy.remove();
}

/** @param {Element} target */
export function pop(target) {
  play(target, [{ transform: "scale(.7)", opacity: 0 }, {}], 340);
}

/** @param {Element} target */
export function rise(target) {
  play(target, [{ transform: "translateY(14px)", opacity: 0 }, {}], 240);
}

/** @param {Element} target */
export function shake(target) {
  play(
    target,
    [0, -6, 5, -3, 0].map((shift) => ({ transform: `translateX(${shift}px)` })),
    320,
  );
}

/** Open a row of cards into a fan, which it stays in. With less motion it simply lies that way.
 * @param {Element[]} cards */
export function fanOut(cards) {
  cards.forEach((card, at) => {
    const turn = at - (cards.length - 1) / 2;
    const spread = { transform: `translateY(${turn * turn * 3.5}%) rotate(${turn * 9}deg)` };
    const gathered = { transform: `translateX(${turn * -50}%)` };
    card.animate([gathered, spread], { duration: isStill() ? 0 : 700, easing: EASE_OUT, fill: "both" });
  });
}
