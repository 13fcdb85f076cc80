// Run in the page by test_layout.py, to find what a person could not read or press.
/* global document, getComputedStyle, innerWidth, innerHeight, NodeFilter, FontFace, requestAnimationFrame */

const SMALLEST_TEXT = 12;
const FEWEST_LETTERS = 7;
// Text must stay inside the nearest of these.
const BOXES =
  "button, .button, .plate, .seconds, .apart .status, .total, .stake, .pot, #result, #message, .square, .way, .lines, .sheet";
const SLACK = 1;

const sheetFonts = new Map();
let fontsInUse = "";

/** Shows the page as a machine with only these fonts would: each list of fonts falls to its generic family. */
export async function useFonts(fonts) {
  if (fontsInUse === JSON.stringify(fonts)) return;
  for (const font of Object.values(fonts)) await new FontFace("probe", `local("${font}")`).load();
  fontsInUse = JSON.stringify(fonts);
  for (const { style } of document.styleSheets[0].cssRules) {
    if (!style?.fontFamily || style.fontFamily === "inherit") continue;
    if (!sheetFonts.has(style)) sheetFonts.set(style, style.fontFamily.split(", ").at(-1));
    style.fontFamily = `"${fonts[sheetFonts.get(style)].replace(" Regular", "")}"`;
  }
  // The table fits its words when it is drawn, and it is drawn whenever the stage's content box changes.
  const stage = document.querySelector("#stage");
  if (stage) stage.style.paddingRight = stage.style.paddingRight ? "" : "1px";
}

/** A hint that grows takes room from the stage, which is then drawn again in the next frame. */
export async function drawn() {
  const stage = document.querySelector("#stage");
  for (let height; stage && height !== stage.offsetHeight; ) {
    height = stage.offsetHeight;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
}

/** Each fault, in words. Only what lies `within` is judged. A page that `scrolls` may run past the bottom. */
export function faults(within, scrolls) {
  const root = document.querySelector(within);
  const found = [];
  const clipped = new Map();
  const onlySpoken = (part) => {
    if (part && !clipped.has(part))
      clipped.set(part, getComputedStyle(part).clip !== "auto" || onlySpoken(part.parentElement));
    return clipped.get(part);
  };
  const onScreen = (box) =>
    box.left >= -SLACK &&
    box.right <= innerWidth + SLACK &&
    (scrolls || (box.top >= -SLACK && box.bottom <= innerHeight + SLACK));

  for (const { parent, text, lines } of texts(root, onlySpoken)) {
    const say = (fault) => found.push(`"${text}" in ${describe(parent)} ${fault}`);
    const scale = parent.getScreenCTM?.().a ?? 1;
    if (parseFloat(getComputedStyle(parent).fontSize) * scale < SMALLEST_TEXT - 0.01) say("is too small");
    if (parent.closest("svg")) continue;
    const cut = parent.closest(".name, .who, #toasts p")?.getBoundingClientRect();
    if (cut && (cut.width / lines[0].width) * text.length < Math.min(FEWEST_LETTERS, text.length - 0.5))
      say("is cut short");
    if (/^\p{L}{2,10}$/u.test(text) && lines.length > 1) say("is broken in two");
    const box = parent.closest(BOXES)?.getBoundingClientRect();
    const scrolled = parent.closest(".lines, .scroll, .sheet");
    for (const line of cut ? [cut] : lines) {
      // A line's box is taller than its letters.
      const [top, bottom] = [line.top + line.height * 0.25, line.bottom - line.height * 0.25];
      const { left, right } = line;
      if (box && (left < box.left - SLACK || right > box.right + SLACK)) say("is too wide for its box");
      if (scrolled) continue;
      if (box && (top < box.top - SLACK || bottom > box.bottom + SLACK)) say("is too tall for its box");
      if (!onScreen({ left, right, top, bottom })) say("is off the screen");
      // Looking for what lies on top is slow, and the cells of a table cannot lie on each other.
      if (parent.closest("td, th")) continue;
      const points = [left + 3, (left + right) / 2, right - 3].flatMap((x) =>
        [top, bottom].map((y) => [x, y]),
      );
      const cover = points.map(([x, y]) => coverOf(parent, x, y)).find(Boolean);
      if (cover) say(`meets ${describe(cover)}`);
    }
  }

  for (const part of root.querySelectorAll(".card, .plate, button, input, select")) {
    if (!part.checkVisibility() || part.closest(".lines, .sheet, .unseen")) continue;
    const box = part.getBoundingClientRect();
    if (!onScreen(box)) found.push(`${describe(part)} is off the screen`);
    if (part.matches(".plate") || part.querySelector("[alt='face-down card']")) continue;
    // A card must show its rank and suit, and a control its whole width.
    const spots = part.matches(".card")
      ? [
          [0.13, 0.12],
          [0.13, 0.32],
        ]
      : [
          [0.08, 0.5],
          [0.92, 0.5],
        ];
    const cover = spots.map(([x, y]) => coverOf(part, box.x + box.width * x, box.y + box.height * y));
    if (cover.some(Boolean)) found.push(`${describe(part)} is under ${describe(cover.find(Boolean))}`);
  }
  return [...new Set(found)];
}

function* texts(root, onlySpoken) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange(); // only one, since the page keeps each up to date until it is collected
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility() || onlySpoken(parent)) continue;
    range.selectNode(walker.currentNode);
    const lines = [...range.getClientRects()].filter((line) => line.width > 2);
    if (lines.length) yield { parent, text: data.trim(), lines };
  }
}

/** What is painted over a part at this point. Boxes that paint nothing do not count. */
function coverOf(part, x, y) {
  const isOwn = (other) => other.contains(part) || part.contains(other);
  // Finding the top one is much quicker than finding them all.
  const top = document.elementFromPoint(x, y);
  if (!top || isOwn(top)) return undefined;
  const stack = document.elementsFromPoint(x, y);
  const depth = stack.findIndex(isOwn);
  return stack.slice(0, Math.max(depth, 0)).find((other) => {
    const { backgroundImage, backgroundColor } = getComputedStyle(other);
    const painted = backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
    return painted || other.matches("img, .worth, .words, .payout, .lettering p");
  });
}

function describe(part) {
  const name = part.id ? `#${part.id}` : `${part.localName}.${part.getAttribute("class") ?? ""}`;
  return `${name} ${part.alt ?? part.querySelector("img")?.alt ?? ""}`.trim();
}
