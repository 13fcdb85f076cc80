// Draws a document, as a reader has it just now: with what they have typed, opened and been refused.
/** @import {Block, Columns, Document, Form, Link, Paragraph, Section} from "../model/protocol.js" */
/** @import {Reader} from "./reader.js" */
import { fieldsIn, isBroad, isShown, walk } from "../model/documents.js";
import { button, disclosure, element, show } from "../render/dom.js";
import { cardPicture } from "../render/pictures.js";
import { drawCards, drawCountdown, drawEntries } from "./cards.js";
import { drawField } from "./fields.js";
import { drawFigures } from "./figures.js";
import { drawGrid, drawSquares } from "./grids.js";
import { drawPlot } from "./plot.js";

/** @type {{[Type in Block["type"]]: (block: Extract<Block, {type: Type}>, reader: Reader) => HTMLElement}} */
const DRAW = {
  paragraph: drawParagraph,
  bullets: ({ lines }) => element("ul", "sentences", ...lines.map((line) => element("li", {}, line))),
  figures: drawFigures,
  grid: drawGrid,
  squares: drawSquares,
  plot: drawPlot,
  cards: drawCards,
  countdown: drawCountdown,
  entries: drawEntries,
  links: ({ links, moves }, reader) =>
    drawLinks(links, moves ? `answers of-${links.length}` : "onward", reader),
  field: drawField,
  form: drawForm,
  section: drawSection,
  columns: drawColumns,
};

/** All but its title.
 * @param {Document} document @param {Reader} reader */
export function drawDocument({ blocks, lead, links, news, printable }, reader) {
  const beside = drawLinks(links, "beside", reader);
  if (printable) beside.append(button("Print", () => print(), { id: "print", class: "button primary" }));
  // On a phone, a question and its answers must be in view together.
  const asks = walk(blocks).some((block) => block.type === "paragraph" && block.tone === "question");
  return [
    beside,
    element("p", asks ? "lead spare" : "lead", lead),
    element("p", { class: "news", role: "status" }, ...inLines(news)),
    problemLine(reader, "document"),
    ...drawBlocks(blocks, reader),
  ];
}

/** @param {Block[]} blocks @param {Reader} reader */
function drawBlocks(blocks, reader) {
  return blocks.map((block) => {
    const draw = /** @type {(block: Block, reader: Reader) => HTMLElement} */ (DRAW[block.type]);
    const made = draw(block, reader);
    show(made, isShown(block, reader.values));
    return made;
  });
}

/** @param {Reader} reader @param {"document" | "form"} place */
function problemLine({ view: { error } }, place) {
  return element("p", { class: "problem", role: "alert" }, error?.place === place && error.message);
}

/** @param {Paragraph} block */
function drawParagraph({ text, tone, lead }) {
  const sign = (tone === "right" || tone === "wrong") && { right: "✓", wrong: "✗" }[tone];
  const mark = sign && element("span", { class: "sign", "aria-hidden": true }, sign);
  const opening = lead && element("strong", {}, `${lead} `);
  return element("p", `said ${sign ? "judged " : ""}${tone}`, mark, opening, text);
}

/** @param {Link[]} links @param {string} look @param {Reader} reader */
function drawLinks(links, look, reader) {
  return element("p", look, ...links.map((link) => drawLink(link, reader)));
}

/** @param {Link} link @param {Reader} reader @param {string} [type] */
function drawLink(link, reader, type = "button") {
  const { text, to, action, name, key, primary, content, file } = link;
  const attributes = {
    id: name || action ? `do-${name || action}` : null,
    class: primary ? "button primary" : link.confirm ? "button danger" : "button",
    "aria-keyshortcuts": key || null,
    "aria-label": (file && `${text}: download ${file}`) || null,
  };
  const label = [text, key && element("kbd", { "aria-hidden": true }, key)];
  if (to && !action && !file) return reader.anchor(to, attributes, ...label);
  const dead = !(to || action || content || link.export || link.imports) || null;
  const press = type === "submit" || dead ? null : () => reader.press(link);
  return button(label, press, { ...attributes, type, "aria-disabled": dead });
}

/** @param {Form} block @param {Reader} reader */
function drawForm({ blocks, buttons, in_turn }, reader) {
  const pressed = buttons.map((link, at) => drawLink(link, reader, at ? "button" : "submit"));
  const foot = [problemLine(reader, "form"), element("p", "actions", ...pressed)];
  if (in_turn) foot.reverse();
  const content = [...drawBlocks(blocks, reader), ...foot];
  const look = in_turn ? "asked" : isBroad(blocks) ? "" : "slim";
  const made = element("form", { action: "", class: look }, ...content);
  made.onsubmit = (event) => {
    event.preventDefault();
    const blank = in_turn && fieldsIn(blocks).find(({ name }) => !reader.values[name].trim());
    if (blank && document.activeElement?.id !== `field-${blank.name}`) reader.view.focus(blank.name);
    else if (buttons.length) reader.press(buttons[0]);
  };
  return made;
}

/** @param {Section} block @param {Reader} reader */
function drawSection(block, reader) {
  const { title, blocks, look, name, links } = block;
  const content = drawBlocks(blocks, reader);
  const id = name ? `section-${name}` : null;
  if (look === "folded") {
    const open = reader.view.opened.has(name || title);
    const handle = disclosure(title, open, () => reader.view.toggle(block), { id });
    return element("div", "folded", handle, element("div", open ? "" : "hidden", ...content));
  }
  const heading =
    title &&
    element("h2", { class: ["panel", "plain"].includes(look) ? "caption" : "", tabindex: -1 }, title);
  const cards = look === "empty" && element("p", {}, ...["As", "Kh"].map((card) => cardPicture(card, false)));
  const beside = links.length > 0 && drawLinks(links, "corner-links", reader);
  const attributes = { id, class: look === "empty" ? "nothing" : look };
  return element("div", attributes, cards, beside, heading, ...content);
}

/** @param {Columns} block @param {Reader} reader */
function drawColumns({ blocks, weights }, reader) {
  const parts = drawBlocks(blocks, reader);
  const sum = weights.reduce((sum, weight) => sum + weight, 0);
  const fields = blocks[0].type === "field";
  // Each field has a margin beside it.
  const margin = reader.root.closest(".sheet") ? 3 : 1.2;
  const room = fields ? 100 - margin * blocks.length : 100;
  weights.forEach((weight, at) => (parts[at].style.width = `${(room * weight) / sum}%`));
  if (!fields) return element("div", blocks.length > 1 ? "columns paired" : "columns", ...parts);
  // A field may be too narrow for a sentence, so its problem goes under the whole row.
  const problems = parts.flatMap((part) => [...part.querySelectorAll(".problem")]);
  return element("div", `row-of-${blocks.length} field-row`, ...parts, ...problems);
}

/** @param {string} text */
function inLines(text) {
  return text ? text.split("\n").map((line, at) => element("span", {}, at ? ` ${line}` : line)) : [];
}
