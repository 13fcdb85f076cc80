import { byId, setAttributes, setText } from "../render/dom.js";
import { reporting } from "../render/forms.js";
import { Site } from "./site.js";

/** A page away from the table. It says whatever is refused in its one line for problems. */
export class Study extends Site {
  query = new URLSearchParams(location.search);
  #problem = byId("problem");
  #busy = false;

  constructor() {
    super();
    setAttributes(this.#problem, { role: "alert" });
    const colour = () => document.body.classList.toggle("four-colour", this.preferences.all.fourColour);
    this.preferences.onChange(colour);
    colour();
  }

  /** Fills the page for the player, who is made if they are new.
   * @param {() => Promise<unknown>} load */
  open(load) {
    return this.attempt(() => this.api.player().then(load));
  }

  /** One at a time, so that a double tap is one answer.
   * @param {() => Promise<unknown>} action */
  async attempt(action) {
    if (this.#busy) return;
    this.#busy = true;
    setText(this.#problem, "");
    await reporting(this.#problem, action).finally(() => (this.#busy = false));
    document.getElementById("waiting")?.remove();
  }

  /** Keeps a choice in the address, for a reload and for the way back.
   * @param {string} name @param {string} value */
  remember(name, value) {
    this.query.set(name, value);
    history.replaceState(null, "", `?${this.query}`);
  }
}
