/** @import {GameInfo, Me, View} from "../model/protocol.js" */
/** @import {Api} from "../net/api.js" */
import { confirmed } from "../dialogs/dialog.js";
import { Tally } from "../model/tally.js";
import { Cookie } from "../net/cookie.js";
import { Counts } from "../render/toolbar.js";

/** Keeps the top bar's count of games played and won. */
export class Score {
  #counts = new Counts(() => this.reset());

  /** @param {Api} api @param {Me} me @param {GameInfo} game */
  constructor(api, me, game) {
    this.api = api;
    this.game = game;
    this.tally = new Tally(new Cookie(`feltwork_reset_${me.id}_${game.name}`));
  }

  /** @param {View} view as it shows, so that the counts never betray a result */
  count(view) {
    const missed = this.tally.hasMissed(view);
    this.tally.count(view);
    if (missed) this.recount();
    this.#counts.draw(this.tally.counts);
  }

  /** Takes the counts from the history, which also knows of other devices and of rounds missed offline. */
  async recount() {
    const ask = async () => {
      const found = (await this.api.totals()).games.find(({ title }) => title === this.game.title);
      return { played: found?.rounds ?? 0, won: found?.wins ?? 0 };
    };
    // If the line is down again, the next connection asks again.
    await this.tally.load(ask).catch(() => {});
    this.#counts.draw(this.tally.counts);
  }

  async reset() {
    const { played, won } = this.tally.counts ?? { played: 0, won: 0 };
    if (await confirmed(`You have won ${won} of ${played}. Start counting again?`, "Reset"))
      this.tally.reset();
    this.#counts.draw(this.tally.counts);
  }
}
