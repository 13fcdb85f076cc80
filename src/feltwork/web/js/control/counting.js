/** @import {CountStep, CountVerdict} from "../model/study.js" */
/** @import {Study} from "./study.js" */
import { button, byId, element, fill, setText } from "../render/dom.js";
import { field } from "../render/forms.js";
import { markFresh } from "../render/guard.js";
import { Practice } from "../render/practice.js";
import { cardName } from "../model/cards.js";
import { CoachApi } from "../net/study.js";

/** @typedef {{step: CountStep, verdict?: CountVerdict, answered?: boolean}} Place in the shoe */

/** Deals a shoe and asks for the counts. A right answer goes straight on; a wrong one stays, to be looked at. */
export class Counting {
  #practice = new Practice();
  #answers = byId("answers");
  /** @type {?Place} */
  #shown = null;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.coach = new CoachApi(study.query);
  }

  /** Goes on from where the page was before a reload, or else with a new shoe. */
  async begin() {
    byId("new-shoe").addEventListener("click", () => this.#shuffle());
    this.#show(history.state?.step ? history.state : { step: await this.coach.count() });
  }

  #shuffle() {
    this.study.attempt(async () => this.#show({ step: await this.coach.count() }));
  }

  /** @param {Place} place */
  #show(place) {
    history.replaceState(place, "");
    const { step, verdict, answered } = place;
    if (verdict !== this.#shown?.verdict) {
      if (verdict)
        this.#practice.judge(verdict, element("p", { id: "score", class: "muted" }, verdict.score));
      else this.#practice.forget();
    }
    if (step !== this.#shown?.step) this.#ask(step);
    if (verdict && answered) this.#offerNext(verdict);
    this.#shown = place;
    markFresh(this.#answers);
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
    const { right, next } = verdict;
    this.#show(right && next ? { step: next, verdict } : { step, verdict, answered: true });
  }

  /** @param {CountVerdict} verdict */
  #offerNext(verdict) {
    const { right, next } = verdict;
    if (!right) this.#practice.pause();
    const goOn = () => (next ? this.#show({ step: next, verdict }) : this.#shuffle());
    const onward = button(next ? "Next deal" : "Shuffle again", goOn, {
      id: "do-next",
      class: "button primary",
    });
    fill(this.#answers, onward);
    onward.focus({ preventScroll: true });
  }
}
