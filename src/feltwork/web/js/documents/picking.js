// The equity calculator's pickers, for a field that holds cards or a range. One is open at a time.
/** @import {Field} from "../model/protocol.js" */
/** @import {Change} from "../control/range.js" */
/** @import {Reader} from "./reader.js" */
import { readRange } from "../control/range.js";
import { cardsIn, withCard } from "../model/equity.js";
import { disclosure, element, setText } from "../render/dom.js";
import { whole } from "../render/morph.js";
import { CardPicker, RangePicker } from "../render/pickers.js";

const MOST_CARDS = 5;

/** @type {?{name: string, root: HTMLElement, draw: () => void}} */
let shown = null;

/** @param {Field} field @param {Reader} reader */
export function drawPicking(field, reader) {
  const { name, kind, label } = field;
  const open = reader.view.picking === name;
  const text = kind === "cards" ? "Pick cards" : "Pick hands";
  const attributes = { id: `pick-${name}`, "aria-label": `${text}: ${label}` };
  const handle = disclosure(text, open, () => reader.view.pick(open ? "" : name), attributes);
  if (!open) return element("div", {}, handle);
  // One that is on show already stays in this one's place.
  const root = whole(element("div", { id: kind === "cards" ? "deck" : "range" }), name);
  if (shown?.name !== name || !shown.root.isConnected)
    shown = { name, root, draw: (kind === "cards" ? cardPicker : rangePicker)(root, field, reader) };
  shown.draw();
  return element("div", {}, handle, root);
}

/** @param {HTMLElement} root @param {Field} field @param {Reader} reader */
function cardPicker(root, field, reader) {
  const text = () => reader.values[field.name];
  const picker = new CardPicker(root, (card) => reader.change(field, withCard(text(), card, MOST_CARDS)));
  return () => picker.draw(cardsIn(text()), []);
}

/** Changes go to the server in turn, as each builds on the last.
 * @param {HTMLElement} root @param {Field} field @param {Reader} reader */
function rangePicker(root, field, reader) {
  const picker = new RangePicker(root, read);
  const words = root.appendChild(element("p", { class: "muted", role: "status" }));
  /** @type {?string} */
  let drawn = null;

  /** @param {Change} [change] */
  function read(change) {
    reader.inTurn(async () => {
      const text = reader.values[field.name];
      if (!change && text === drawn) return;
      const grid = await readRange(text, change);
      if (reader.values[field.name] !== text) return;
      drawn = change ? grid.text : text;
      picker.draw(grid.cells);
      setText(words, grid.share ? grid.words : grid.problem);
      if (change && !grid.problem) reader.change(field, grid.text);
    });
  }
  return () => read();
}
