/** @import {GameInfo, Me, View} from "../model/protocol.js" */
import { confirmed, informing } from "../dialogs/dialog.js";
import { Tally } from "../model/tally.js";
import { call } from "../net/api.js";
import { Cookie } from "../net/cookie.js";
import { button, byId, element, setText } from "../render/dom.js";

/** @param {Me} me @param {GameInfo} game */
function tallyOf(me, game) {
  const cookie = new Cookie(`feltwork_reset_${me.id}_${game.name}`);
  return new Tally(cookie, (since) => call("GET /api/history/score", { game: game.name, since }));
}

/** The top bar's count of games played and won. Pressing it offers to reset them. */
export class Score {
  #played = element("strong", { id: "played" });
  #won = element("strong", { id: "won" });

  /** @param {Me} me @param {GameInfo} game */
  constructor(me, game) {
    const words = element("span", {}, "Played ", this.#played, " · Won ", this.#won);
    const attributes = { id: "counts", class: "counts", title: "Reset the counts" };
    byId("tools").prepend(button(words, () => this.reset(), attributes));
    this.me = me;
    this.game = game;
    this.tally = tallyOf(me, game);
    // The history may have been wiped or added to in another tab.
    document.addEventListener("visibilitychange", () => document.hidden || this.catchUp());
  }

  /** Each game has its own counts.
   * @param {GameInfo} game */
  follow(game) {
    if (game === this.game) return;
    this.game = game;
    this.tally = tallyOf(this.me, game);
    this.recount();
  }

  /** @param {View} view as it shows, so that the counts never betray a result */
  count(view) {
    if (this.tally.count(view)) this.recount();
    this.#draw();
  }

  /** After an absence, during which a round may have ended that is still to be shown. */
  catchUp() {
    this.tally.expectMore();
    this.recount();
  }

  /** Takes the counts from the history, which also knows of other devices and of rounds missed offline. */
  async recount() {
    // If the line is down again, the next connection asks again.
    await this.tally.load().catch(() => {});
    this.#draw();
  }

  async reset() {
    const { played, won } = this.tally.counts ?? { played: 0, won: 0 };
    if (!(await confirmed(`You have won ${won} of ${played}. Start counting again?`, "Reset"))) return;
    const resetting = informing(() => this.tally.reset());
    this.#draw();
    await resetting;
    await this.recount();
  }

  #draw() {
    setText(this.#played, String(this.tally.counts?.played ?? "–"));
    setText(this.#won, String(this.tally.counts?.won ?? "–"));
  }
}
