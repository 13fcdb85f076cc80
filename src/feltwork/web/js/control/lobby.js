/** @import {GameInfo} from "../model/protocol.js" */
/** @import {Attributes, Child} from "../render/dom.js" */
/** @import {Site} from "./site.js" */
import { playAgain } from "../dialogs/play-again.js";
import { showReport } from "../dialogs/report.js";
import { formatAmount } from "../model/chips.js";
import { FIRST_HAND, levelFor, USUAL_TABLE } from "../model/lobby.js";
import { call, callAsPlayer, knownPlayer, player } from "../net/api.js";
import { button, byId, disclosure, element, fill, setAttributes, setText, show } from "../render/dom.js";
import { capitalised, reporting } from "../render/forms.js";
import { leaveFor } from "../render/guard.js";
import { clubRow, tableRow } from "../render/table-list.js";

/** The home page's ways to a table, made from the server's list of games. */
export class Lobby {
  #problem = byId("problem");
  #busy = false;

  /** @param {Site} site */
  constructor(site) {
    this.preferences = site.preferences;
    this.signedIn = site.signIn();
    setAttributes(this.#problem, { role: "alert" });
  }

  async start() {
    const listTables = () => this.signedIn.then(() => this.#listTables());
    addEventListener("pageshow", (event) => event.persisted && reporting(this.#problem, listTables));
    await reporting(this.#problem, () => Promise.all([this.#offerGames(), listTables()]));
    const notice = await this.signedIn;
    if (notice) setText(this.#problem, notice);
  }

  async #offerGames() {
    const games = await call("GET /api/games");
    const featured = games.filter((game) => game.featured);
    const play = (/** @type {GameInfo} */ game) =>
      this.#button(`Play ${game.featured}`, () => this.#play(game), {
        id: `play-${game.name}`,
        class: "button primary large",
      });
    fill(byId("featured"), ...featured.map(play));
    this.#offerFirstHand(featured.find((game) => !game.nights) ?? games[0]);
    this.#listGames(games);
    const usual = featured.find((game) => game.nights) ?? games[0];
    const detail = `${usual.title} at three tables, down to the final one`;
    const enter = () => this.#play(usual, { tournament: true, many_tables: true });
    byId("games").after(this.#launcher("tournament-field", "A tournament of 27", detail, enter));
    this.#offerLevels([...new Set(games.flatMap((game) => game.levels))]);
    this.#offerHosting(usual);
  }

  /** One press to a first card. The button says what it bets.
   * @param {GameInfo} game against a dealer */
  #offerFirstHand(game) {
    const deal = async () => {
      const { id } = await callAsPlayer("POST /api/me/tables", { game: game.name });
      leaveFor(`/t/${id}${FIRST_HAND.query}`);
    };
    const words = `Deal me ${game.featured} now, for ${FIRST_HAND.bet} chips`;
    byId("featured").after(this.#button(words, deal, { id: "first-hand", class: "" }));
  }

  /** All but the best known wait behind one button.
   * @param {GameInfo[]} games */
  #listGames(games) {
    const rows = (/** @type {boolean} */ more) =>
      games.filter((game) => game.more === more).map((game) => this.#gameRow(game));
    const others = rows(true);
    const unfold = (/** @type {boolean} */ open) => {
      setAttributes(handle, { "aria-expanded": open });
      for (const row of others) show(row, open);
    };
    const toggle = () => unfold(handle.getAttribute("aria-expanded") !== "true");
    const handle = disclosure("More games", false, toggle, { id: "more-games" });
    unfold(false);
    fill(byId("games"), ...rows(false), others.length > 0 && element("li", {}, handle), ...others);
  }

  /** @param {GameInfo} game */
  #gameRow(game) {
    const play = this.#button("Play", () => this.#play(game), {
      id: `sit-${game.name}`,
      "aria-label": `Play ${game.title}`,
    });
    const compete = this.#button("Tournament", () => this.#play(game, { tournament: true }), {
      id: `tournament-${game.name}`,
      "aria-label": `Tournament: ${game.title}`,
    });
    const words = [element("strong", {}, game.title), element("span", "small", game.about)];
    const starts = element("span", "starts", game.nights && compete, play);
    return element("li", {}, element("span", "about", ...words), starts);
  }

  /** @param {string} id @param {string} title @param {string} detail @param {() => unknown} action */
  #launcher(id, title, detail, action) {
    const words = element("span", {}, element("strong", {}, title), " ", element("span", "small", detail));
    return this.#button(words, action, { id, class: "launch" });
  }

  /** @param {string[]} levels */
  #offerLevels(levels) {
    const choose = (/** @type {string} */ level) => this.preferences.set({ level });
    const buttons = levels.map((level) =>
      button(capitalised(level), () => choose(level), { id: `level-${level}` }),
    );
    const mark = () =>
      buttons.forEach((one, at) =>
        setAttributes(one, { "aria-pressed": levels[at] === this.preferences.all.level }),
      );
    this.preferences.onChange(mark);
    mark();
    setAttributes(byId("levels"), { role: "group", "aria-label": "Opponents at poker" });
    fill(byId("levels"), element("span", {}, "Opponents"), ...buttons);
  }

  /** @param {GameInfo} usual for an evening with friends */
  #offerHosting(usual) {
    const setUp = (/** @type {string} */ kind) => async () => {
      await player();
      await showReport(this.preferences, `/new-table?game=${usual.name}&kind=${kind}&name=`);
    };
    const atOnce = async () => {
      const { id } = await callAsPlayer("POST /api/tables", { game: usual.name, ...USUAL_TABLE });
      leaveFor(`/t/${id}`);
    };
    const stakes = `${usual.presets[0].title} · ${formatAmount(USUAL_TABLE.stack)} chips each`;
    fill(
      byId("hosting"),
      this.#launcher("quick-table", `Open a table of ${usual.featured || usual.title}`, stakes, atOnce),
      this.#launcher(
        "make-tournament",
        "Host a tournament…",
        "Say how long the night should last",
        setUp("tournament"),
      ),
      this.#launcher(
        "make-table",
        "Set up a table…",
        "Any game, with your own stakes and rules",
        setUp("cash"),
      ),
      this.#launcher("clubs", "Start a club…", "Standings and seasons, for a regular game", () =>
        location.assign("/clubs"),
      ),
    );
  }

  async #listTables() {
    const [tables, clubs] = (await knownPlayer())
      ? await Promise.all([call("GET /api/me/tables", { closed: true }), call("GET /api/me/clubs")])
      : [[], []];
    const again = (/** @type {string} */ id) => this.#attempt(() => playAgain(id));
    const open = tables.filter((table) => !table.closed).sort((one, other) => +one.private - +other.private);
    const closed = tables.filter((table) => table.closed);
    fill(byId("table-list"), ...open.map((table) => tableRow(table, again)));
    fill(byId("closed-list"), ...closed.map((table) => tableRow(table, again)));
    fill(byId("club-list"), ...clubs.map(clubRow));
    show(byId("my-tables"), open.length + clubs.length);
  }

  /** @param {GameInfo} game @param {{tournament?: boolean, many_tables?: boolean}} [kind] */
  async #play(game, kind) {
    const level = levelFor(game, this.preferences.all.level);
    const { id } = await callAsPlayer("POST /api/me/tables", { game: game.name, level, ...kind });
    leaveFor(`/t/${id}`);
  }

  /** @param {Child} label @param {() => unknown} action @param {Attributes} attributes */
  #button(label, action, attributes) {
    return button(label, () => this.#attempt(action), attributes);
  }

  /** One at a time, so that a double tap makes one table.
   * @param {() => unknown} action */
  async #attempt(action) {
    if (this.#busy) return;
    this.#busy = true;
    await reporting(this.#problem, () => this.signedIn.then(action)).finally(() => (this.#busy = false));
  }
}
