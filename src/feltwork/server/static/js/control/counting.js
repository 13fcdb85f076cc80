/** @import {CountStep} from "../model/study.js" */
/** @import {Study} from "./study.js" */
import { button, byId, element, fill, setText } from "../draw/dom.js";
import { field } from "../draw/forms.js";
import { Practice } from "../draw/practice.js";
import { cardName } from "../model/cards.js";
import { CoachApi } from "../net/study.js";

/** Deals a shoe and asks for the counts. A right answer goes straight on; a wrong one stays, to be looked at. */
export class Counting {
  #practice = new Practice();
  #answers = byId("answers");

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.coach = new CoachApi(study.query);
  }

  async shuffle() {
    this.#ask(await this.coach.count());
  }

  /** @param {CountStep} step */
  #ask(step) {
    const { cards, prompt, questions, guide } = step;
    const hand = { cards, text: "", total: null, bust: false, bet: 0, active: false, outcome: null };
    this.#practice.ask(prompt, [{ name: "Dealt", hand }], this.study.preferences.all.fourColour);
    this.#practice.speak(`${prompt} ${cards.map(cardName).join(", ")}.`);
    setText(byId("count-guide"), guide);

    // No `inputmode`: a phone's number pad has no minus sign.
    const inputs = questions.map(({ name }) =>
      element("input", { id: name, type: "text", autocomplete: "off" }),
    );
    const check = element("button", { id: "check", type: "submit", class: "button primary" }, "Check");
    const fields = questions.map(({ text }, at) => field(text, inputs[at]));
    const form = element("form", { action: "", class: "counts-asked" }, ...fields, check);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const blank = inputs.find((input) => !input.value.trim());
      if (blank && blank !== document.activeElement) blank.focus();
      else this.study.attempt(() => this.#answer(step, inputs));
    });
    fill(this.#answers, form);
    inputs[0].focus({ preventScroll: true });
  }

  /** @param {CountStep} step @param {HTMLInputElement[]} inputs */
  async #answer(step, inputs) {
    const counts = Object.fromEntries(inputs.map(({ id, value }) => [id, value]));
    const verdict = await this.coach.answerCount(step.id, counts);
    const { right, score, next } = verdict;
    this.#practice.judge(verdict, element("p", { id: "score", class: "muted" }, score));
    if (right && next) return this.#ask(next);
    const goOn = () => (next ? this.#ask(next) : this.study.attempt(() => this.shuffle()));
    const onward = button(next ? "Next deal" : "Shuffle again", goOn, {
      id: "do-next",
      class: "button primary",
    });
    fill(this.#answers, onward);
    onward.focus({ preventScroll: true });
  }
}
