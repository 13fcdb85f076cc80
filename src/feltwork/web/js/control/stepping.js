/** @import {Steps} from "../model/steps.js" */
/** @import {Site} from "./site.js" */
import { Dialog, onPageKey } from "../dialogs/dialog.js";
import { Dock } from "../render/dock.js";
import { byId, setAttributes, setText } from "../render/dom.js";
import { markRepeatable } from "../render/guard.js";
import { Stage } from "../render/stage.js";
import { Choices } from "../model/choices.js";
import { keepAddress } from "../net/address.js";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "next",
  ArrowUp: "earlier",
  ArrowDown: "later",
  Home: "start",
  End: "end",
  Escape: "history",
};

const ignore = () => {};

/** A past round on the table's own stage, a step at a time. */
export class Stepping {
  #stage = new Stage(ignore);
  #dock = new Dock({ choose: (id) => this.#go(id), chooseSize: ignore, type: ignore });

  /** @param {Site} site @param {Steps} steps @param {() => unknown} onLeave */
  constructor(site, steps, onLeave) {
    this.site = site;
    this.steps = steps;
    this.onLeave = onLeave;
    setAttributes(this.#dock.root, { "aria-label": "Steps" });
    markRepeatable(this.#dock.root);
    setAttributes(byId("spoken"), { role: "status" });
    onPageKey((event) => {
      if (!(event.key in KEYS)) return;
      event.preventDefault();
      this.#go(KEYS[event.key]);
    });
    new ResizeObserver(() => this.#draw()).observe(this.#stage.root);
    site.preferences.onChange(() => this.#draw());
    this.#draw();
  }

  /** @param {string} way */
  #go(way) {
    if (way === "history") return void this.onLeave();
    if (way === "coach") return location.assign(this.steps.decision);
    this.steps.go(way);
    keepAddress(`#step=${this.steps.at + 1}`);
    this.#draw(way === "next" || way === "later");
  }

  /** @param {boolean} [moving] */
  #draw(moving = false) {
    const { view, buttons, text, remark, place } = this.steps;
    const choices = new Choices(view);
    this.#stage.draw(choices, this.site.preferences.all, moving);
    this.#dock.draw(choices, buttons, () => false);
    this.#dock.say(remark || text, remark ? `Your mistake · ${place}` : place, false);
    setText(byId("spoken"), remark ? `${text} ${remark}` : text);
    if (!Dialog.current) this.#dock.keepFocus();
  }
}
