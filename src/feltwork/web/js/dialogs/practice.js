/** @import {Guide, Setting} from "../model/protocol.js" */
import { OwnTableApi } from "../net/own-table.js";
import { element, fill, list, show } from "../render/dom.js";
import { field, form, problemLine, reporting, select, submitRow } from "../render/forms.js";
import { Dialog } from "./dialog.js";

const ABOUT = [
  "Choose a counting system to practise as it is at a table.",
  "You get a discard tray to judge the decks by, and now and then a question about the count.",
  "Your bets are graded against your ramp, and your plays against your indices.",
];

/** The settings of one's own table, beside the card that a counter is graded by. */
export async function showPractice() {
  const api = new OwnTableApi();
  const parts = (await api.settings()).map(part);
  const values = () => Object.fromEntries(parts.map(({ name, control }) => [name, control.value]));
  const [card, problem] = [element("div", { id: "plan-card" }), problemLine()];
  let asked = 0;

  async function follow() {
    for (const { needs, root } of parts) {
      const needed = parts.find(({ name }) => name === needs);
      show(root, !needed || needed.control.value !== needed.choices[0][0]);
    }
    const mine = ++asked;
    fill(card, element("p", "muted", "The coach is working out your indices…"));
    const answer = api.card(values());
    await Promise.allSettled([answer]);
    if (mine !== asked) return;
    fill(card);
    await reporting(problem, async () => fill(card, ...sections(await answer)));
  }

  const fields = element("div", "fields", ...parts.map(({ root }) => root));
  fields.addEventListener("change", follow);
  const submit = async () => {
    await api.setUp(values());
    dialog.close();
  };
  const setting = form([fields, submitRow("Play like this", "apply-practice")], submit, problem);
  const halves = element("div", "halves", element("div", "half", setting), element("div", "half", card));
  const dialog = new Dialog("Spots, speed and counting", [halves], "broad");
  follow();
}

/** @param {Setting} setting */
function part(setting) {
  const { name, label, value, choices, about, lines } = setting;
  const id = `practice-${name}`;
  const control = choices.length
    ? select(id, choices)
    : lines
      ? element("textarea", { id, rows: 2, cols: 30 })
      : element("input", { id, type: "text", autocomplete: "off" });
  control.value = value;
  const root = field(label, control);
  if (about) {
    root.classList.add("whole");
    root.append(element("span", { id: `${id}-about`, class: "small" }, about));
    control.setAttribute("aria-describedby", `${id}-about`);
  }
  return { ...setting, control, root };
}

/** @param {Guide} guide */
function sections(guide) {
  return (guide.length ? guide : /** @type {Guide} */ ([["Counting cards", ABOUT]])).flatMap(
    ([heading, lines]) => [element("h3", "caption", heading), list(lines, "sentences")],
  );
}
