/** @import {Choice} from "../model/choices.js" */
/** @import {Drill, DrillKind} from "../model/study.js" */
/** @import {Study} from "./study.js" */
import { Dialog } from "../dialogs/dialog.js";
import { valuesTable } from "../render/advice.js";
import { ChoiceButton } from "../render/dock.js";
import { button, byId, element, fill, KeyedList, setAttributes, setText, show } from "../render/dom.js";
import { meter } from "../render/figures.js";
import { markFresh } from "../render/guard.js";
import { Practice } from "../render/practice.js";
import { CoachApi } from "../net/study.js";

/** @type {Choice} */
const NEXT = { id: "next", text: "Next hand", key: "n", primary: true };

/** Asks one hand after another. A right answer goes straight on; a wrong one stays, to be looked at. */
export class Drilling {
  #practice = new Practice();
  /** @type {?Drill} */
  #drill = null;
  /** @type {Choice[]} */
  #choices = [];
  /** @type {KeyedList<Choice, ChoiceButton>} */
  #buttons = new KeyedList(
    byId("answers"),
    (choice) => choice.id,
    (choice) => new ChoiceButton(choice.id, () => this.#choose(choice.id)),
  );
  /** @type {KeyedList<DrillKind, {root: HTMLElement}>} */
  #kinds = new KeyedList(
    byId("kinds"),
    (kind) => kind.name,
    ({ name }) => ({ root: button("", () => this.#change(name), { id: `kind-${name}`, class: "kind" }) }),
  );

  /** @param {Study} study @param {string} usualKind
   * @param {(coach: CoachApi) => Promise<DrillKind[]>} progress fetches the kinds, and draws what goes with them */
  constructor(study, usualKind, progress) {
    this.study = study;
    this.progress = progress;
    this.kind = study.query.get("kind") ?? usualKind;
    this.coach = new CoachApi(study.query);
    setAttributes(byId("kinds"), { role: "group", "aria-label": "What to drill" });
    addEventListener("keydown", (event) => this.#press(event));
  }

  async begin() {
    this.#offer([]);
    this.#practice.ask("", [], false);
    this.#tellRules([]);
    const kind = (await this.#drawProgress()).find(({ name }) => name === this.kind);
    if (kind?.total === 0) setText(byId("question"), `${kind.text}. Choose another drill.`);
    else await this.#ask();
  }

  /** @param {string} kind */
  #change(kind) {
    this.study.attempt(() => {
      this.kind = kind;
      this.study.remember("kind", kind);
      return this.begin();
    });
  }

  async #ask() {
    const { prompt, dealer, places, options, other_rules, facts } = (this.#drill = await this.coach.drill(
      this.kind,
    ));
    const { fourColour } = this.study.preferences.all;
    if (dealer) this.#practice.ask(prompt, places, fourColour);
    else this.#practice.askBeside(prompt, places, fourColour);
    this.#tellRules([...other_rules, ...facts]);
    this.#practice.speak([...other_rules, ...facts, prompt].join(" "));
    this.#offer(options.map(({ verb, text, key }) => ({ id: verb, text, key })));
  }

  /** @param {string[]} sentences */
  #tellRules(sentences) {
    setText(byId("other-rules-note"), sentences.join(" "));
    show(byId("other-rules-note"), sentences.length);
  }

  /** @param {string} id */
  #choose(id) {
    const drill = this.#drill;
    this.study.attempt(async () => {
      if (!drill) return this.#ask();
      const verdict = await this.coach.answerDrill(drill.id, id);
      this.#drill = null;
      const values = verdict.lines.length > 0 && valuesTable(verdict.lines);
      this.#practice.judge(verdict, values, element("p", "small", verdict.note));
      if (verdict.right) await this.#ask();
      else {
        this.#practice.pause();
        this.#offer([NEXT]);
      }
      // Not waited for, so that a quick player's next key counts. The next answer draws it again if this fails.
      this.#drawProgress().catch(() => {});
    });
  }

  /** @param {Choice[]} choices */
  #offer(choices) {
    const hadFocus = byId("answers").contains(document.activeElement);
    this.#choices = choices;
    const buttons = this.#buttons.update(choices);
    buttons.forEach((part, at) => part.draw(choices[at], false));
    byId("answers").className = `answers-${choices.length}`;
    markFresh(byId("answers"));
    const lost = hadFocus && !byId("answers").contains(document.activeElement);
    if (lost || choices[0] === NEXT) buttons[0]?.root.focus({ preventScroll: true });
  }

  async #drawProgress() {
    const kinds = await this.progress(this.coach);
    this.#kinds.update(kinds).forEach(({ root }, at) => {
      const { name, title, mastered, total, text } = kinds[at];
      const score = element("span", "small", total ? `${mastered} of ${total}` : text ? "None" : "Choose");
      fill(root, element("strong", {}, title), " ", score, meter({ won: mastered / (total || 1) }));
      setAttributes(root, {
        "aria-pressed": name === this.kind,
        "aria-label": text ? `${title}: ${text}` : title,
        title: text,
      });
      show(root, total || !text || name === "mistakes" || name === this.kind);
    });
    return kinds;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (Dialog.current || event.ctrlKey || event.metaKey || event.altKey) return;
    const chosen = this.#choices.find((choice) => choice.key === event.key.toLowerCase());
    if (!chosen || !this.study.preferences.all.shortcuts) return;
    event.preventDefault();
    this.#choose(chosen.id);
  }
}
