/** @import {Grid, Mistake, SessionReview} from "../model/study.js" */
import { mistakeAddress } from "../model/study.js";
import { byId, element, fill, setText, show } from "./dom.js";
import { entry, figure, signedAmount, smallCards } from "./figures.js";
import { field, select } from "./forms.js";
import { plot, swatch } from "./plot.js";

/** @param {SessionReview} review */
export function drawSession(review) {
  const { text, curves, verdict, costliest, grids, notes } = review;
  show(byId("nothing"), !curves.length);
  setText(byId("why-nothing"), text);
  if (!curves.length) return;
  const lines = curves.map(({ name, amounts }) => ({
    name,
    points: amounts.map((amount, hands) => /** @type {[number, number]} */ ([hands, amount])),
  }));
  const totals = curves.map(({ name, label, amounts }) =>
    figure(signedAmount(amounts.at(-1) ?? 0), swatch(name), label),
  );
  const luck = element(
    "div",
    "panel greater account",
    element("h2", "caption", "Luck"),
    element("div", "figures four", ...totals),
    plot(lines, "Winnings and all-in-adjusted winnings, hand by hand", "Hand"),
    element("p", "in-words", text),
  );
  const decisions = element(
    "div",
    "panel lesser costliest",
    element("h2", "caption", "Costliest decisions"),
    element("p", {}, verdict),
    costliest.length > 0 && element("ol", "entries", ...costliest.map(decisionEntry)),
  );
  fill(
    byId("findings"),
    sessionChooser(review),
    element("div", "pair", luck, decisions),
    ...grids.map(gridPanel),
    ...notes.map((note) => element("p", "footnote", note)),
  );
}

/** A button sends the choice, so that the arrow keys can go through the list.
 * @param {SessionReview} review */
function sessionChooser({ id, sessions }) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const chooser = select(
    "session",
    sessions.map((one) => [one.id, `${when.format(1000 * one.ended_at)} · ${one.text}`]),
    id,
  );

  const go = element("button", { id: "show-session", type: "submit", class: "button" }, "Show");
  const form = element("form", { id: "sessions" }, field("Session", chooser), go);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    location.search = `session=${chooser.value}`;
  });
  return sessions.length > 1 && form;
}

/** @param {Mistake} mistake */
function decisionEntry(mistake) {
  const { hand, board, text } = mistake;
  const cards = element("span", "spot", smallCards(hand), board.length > 0 && smallCards(board));
  return entry(mistakeAddress(mistake), cards, element("span", "told", text));
}

/** @param {Grid} grid */
function gridPanel({ title, columns, rows, legend }) {
  const heads = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  const lines = rows.map(([name, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...cells.map((cell) => element("td", {}, cell.replace(/^-/, "−"))),
    ),
  );
  const table = element("table", "numbers", element("thead", {}, heads), element("tbody", {}, ...lines));
  return element(
    "div",
    "panel",
    element("h2", "caption", title),
    element("div", { class: "sideways", tabindex: 0, role: "region", "aria-label": title }, table),
    ...legend.map((line) => element("p", "small", line)),
  );
}
