/** @import {Preferences} from "../model/preferences.js" */
/** @import {Ahead} from "./ahead.js" */
/** @import {Play} from "./play.js" */
import { onPageKey } from "../dialogs/dialog.js";
import { hasDealer, ownSeat, withRole } from "../model/view.js";
import { byId } from "../render/dom.js";

/** Turns keys into the same choices that the buttons make. */
export class Keys {
  /** @param {Play} play @param {Ahead} ahead @param {Preferences} preferences @param {() => void} onEscape */
  constructor(play, ahead, preferences, onEscape) {
    this.play = play;
    this.ahead = ahead;
    onPageKey((event) => {
      if (event.key === "Escape") return onEscape();
      const { target } = event;
      const writing = target instanceof Element && target.closest("input[type=text], .pane.chat");
      if (event.key === "Enter" && (target === play.dock.amount || target === play.dock.slider)) {
        const typedFor = play.choices?.wager ?? play.choices?.asked;
        if (typedFor) this.#choose(event, typedFor.verb);
      } else if (!writing && preferences.all.shortcuts) {
        this.#press(event);
      }
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { choices, dock } = this.play;
    if (!choices) return;
    const key = event.key.toLowerCase();
    if (event.shiftKey && /^[a-z]$/.test(key) && !hasDealer(choices.view)) return this.ahead.press(key);
    const chosen = this.play.buttons.find((button) => button.key === key);
    const card = choices.picking && ownSeat(choices.view)?.hands[0].cards[Number(key) - 1];
    if (card) return this.play.pick(card);
    if (choices.wager?.max && key === withRole(choices.view, "all_in")?.key) {
      event.preventDefault();
      this.play.chooseSize(choices.wager.max);
      return (dock.amount.offsetParent ? dock.amount : byId(`do-${choices.wager.verb}`)).focus();
    }
    const digit = (choices.asked ? /^[\d+-]$/ : /^\d$/).test(key);
    const wantsToBet = digit || key === withRole(choices.view, "stake")?.key;
    if (wantsToBet && this.play.buttons.some((button) => button.id === "again")) this.play.choose("again");
    if (dock.amount.offsetParent && (digit || (key === choices.wager?.key && !choices.typed))) {
      if (!digit) event.preventDefault();
      dock.amount.focus();
      dock.amount.select();
    } else if (chosen) {
      this.#choose(event, chosen.id);
    }
  }

  /** @param {KeyboardEvent} event @param {string} id */
  #choose(event, id) {
    event.preventDefault();
    this.play.choose(id);
  }
}
