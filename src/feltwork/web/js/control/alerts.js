/** @import {Notices} from "../render/notices.js" */
/** @import {Frame} from "../model/playback.js" */
/** @import {Preferences} from "../model/preferences.js" */
/** @import {View} from "../model/protocol.js" */
import { Chime } from "../render/chime.js";
import { clockOf } from "../model/clock.js";
import { isChoiceDropped, isNews, offered, ownSeat, withRole } from "../model/view.js";

/** Sounds, spoken news and the tab's title, for a player who is not looking at the table or cannot see it. */
export class Alerts {
  unread = 0;
  #chime = new Chime();
  #call = "";
  #prompt = "";
  #hand = "";
  #warned = "";
  #table = "";
  #announcement = "";
  /** @type {?number} */
  #lastChat = null;
  /** @type {string[]} */
  #waiting = [];
  /** @type {?View} */
  #before = null;

  /** @param {Notices} notices @param {Preferences} preferences */
  constructor(notices, preferences) {
    this.notices = notices;
    this.preferences = preferences;
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => this.#chime.unlock());
  }

  /** @param {Frame} frame @param {boolean} chatOpen */
  follow({ view, news, settled }, chatOpen) {
    const told = news.filter(isNews).map((event) => event.text);
    const seat = ownSeat(view);
    const hand = (view.board.length && seat?.playing && seat.hands[0]?.text) || "";
    if (hand && hand !== this.#hand) told.push(`Your hand: ${hand}.`);
    this.#hand = hand;
    const prompt = (view.place === null && !withRole(view, "answer") && view.summary) || view.prompt;
    if (settled && (told.length || prompt !== this.#prompt) && !told.includes(prompt)) told.push(prompt);
    if (settled) this.#prompt = prompt;
    this.notices.speak(told.join(" "));

    // Alone at a table, it is always one's turn.
    const myTurn =
      Boolean(seat?.to_act) && view.seats.length > 1 && !view.table.can_practise && !view.table.paused;
    const seatKept = view.place !== null && offered(view, "sit");
    const call = myTurn ? "Your turn" : seatKept ? "Your seat is ready" : "";
    if (call && call !== this.#call) this.#ring();
    this.#call = call;
    this.notices.entitle(view.table.title, call);

    const { chat, waiting, you_host } = view.table;
    this.#followTable(view);
    for (const { name, text } of chat.filter((line) => line.number > (this.#lastChat ?? Infinity))) {
      if (chatOpen) this.notices.speak(name ? `${name}: ${text}` : text);
      else this.notices.toast(text, name);
      if (name && !chatOpen) this.unread++;
    }
    this.#lastChat = chat.at(-1)?.number ?? -1;
    const newcomers = you_host ? waiting.filter((name) => !this.#waiting.includes(name)) : [];
    for (const name of newcomers) this.notices.toast(`${name} is waiting for a seat.`);
    this.#waiting = waiting;
    if (!settled) return;
    if (this.#before && isChoiceDropped(this.#before, view))
      this.notices.toast("The bet has changed, so your choice is dropped.");
    this.#before = view;
  }

  /** Another table's chat is no news, but for what the host announced while the player was on the way.
   * @param {View} view */
  #followTable({ table }) {
    const announcement = table.tournament?.announcement ?? "";
    if (table.id !== this.#table) {
      this.#lastChat = null;
      if (this.#table && announcement && announcement !== this.#announcement)
        this.notices.toast(announcement);
    }
    this.#table = table.id;
    this.#announcement = announcement;
  }

  /** Warns once when the player's own clock runs low, and once more when their time bank does.
   * @param {Frame} frame @param {number} now */
  watchClock(frame, now) {
    const clock = clockOf(frame, frame.view.you, now);
    const occasion = `${frame.view.turn} ${clock?.onBank}`;
    if (!clock?.hurry || this.#warned === occasion) return;
    this.#warned = occasion;
    const { seconds, bank } = clock;
    this.notices.speak(
      `${seconds} ${seconds === 1 ? "second" : "seconds"} left${bank ? ", then your time bank" : ""}.`,
    );
    this.#ring();
  }

  #ring() {
    if (this.preferences.all.sound) this.#chime.play();
  }
}
