/** @import {Account, CountReview, Mistake, Review} from "../model/study.js" */
import { mistakeAddress, percent } from "../model/study.js";
import { byId, element, fill, setText, show } from "./dom.js";
import { entry, figure, meter, signedAmount, smallCards } from "./figures.js";
import { plot, swatch } from "./plot.js";

/** @param {Review} review */
export function drawReview({ accuracy, text, accounts, notes, counting }) {
  show(byId("nothing"), !accounts.length);
  setText(byId("why-nothing"), text);
  fill(
    byId("findings"),
    accounts.length > 0 &&
      element(
        "div",
        { id: "accuracy", class: "panel" },
        figure(accuracy === null ? "–" : percent(accuracy, "floor"), "Accuracy"),
        element("p", {}, text),
        meter({ won: accuracy ?? 0 }),
      ),
    counting && countingPanel(counting),
    ...accounts.map(accountPanels),
    ...notes.map((note) => element("p", "footnote", note)),
  );
}

/** @param {CountReview} review */
function countingPanel({ text, kinds }) {
  const columns = kinds.map((kind) =>
    element(
      "div",
      { id: `errors-${kind.name}`, class: "errors" },
      figure(signedAmount(-kind.cost), kind.title),
      element("p", {}, kind.text),
      element(
        "ol",
        "entries",
        ...kind.costliest.map((one) => entry(mistakeAddress(one), element("span", "told", one.text))),
      ),
    ),
  );
  const title = element("h2", "caption", "What your errors cost as a counter");
  return element("div", { id: "counting", class: "panel" }, title, ...columns, element("p", "small", text));
}

/** @param {Account} account */
function accountPanels({ title, figures, series, text, costliest }) {
  const lines = figures.map(({ name }) => ({
    name,
    points: series.map((point) => /** @type {[number, number]} */ ([point.number, point[name]])),
  }));
  const parts = figures.map(({ name, label, amount }) => figure(signedAmount(amount), swatch(name), label));
  const mistakes = costliest.length
    ? [
        element("ol", "entries", ...costliest.map(mistakeEntry)),
        element("p", {}, element("a", { href: "/drills?kind=mistakes" }, "Drill my own mistakes")),
      ]
    : [element("p", "muted", "None. No move of yours has cost you anything.")];
  return element(
    "div",
    "pair",
    element(
      "div",
      "panel greater account",
      element("h2", "caption", title),
      element("div", "figures four", ...parts),
      plot(lines, "The net result and its parts, round by round"),
      element("p", "in-words", text),
    ),
    element("div", "panel lesser costliest", element("h2", "caption", "Costliest mistakes"), ...mistakes),
  );
}

/** @param {Mistake} mistake */
function mistakeEntry(mistake) {
  const { hand, dealer, text } = mistake;
  const against = element("span", "against", element("span", "muted", "v "), smallCards(dealer));
  return entry(
    mistakeAddress(mistake),
    element("span", "spot", smallCards(hand), " ", against),
    element("span", "told", text),
  );
}
