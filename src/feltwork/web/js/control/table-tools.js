/** @import {MenuItem} from "../dialogs/menu.js" */
/** @import {GameInfo, Option, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
/** @import {Pane} from "../render/drawer.js" */
/** @import {Seating} from "./seating.js" */
/** @import {Site} from "./site.js" */
import { askAmount, correctStack } from "../dialogs/amount.js";
import { confirmed, informing } from "../dialogs/dialog.js";
import { chooseInGroup } from "../dialogs/group.js";
import { showHelp } from "../dialogs/help.js";
import { showInvite } from "../dialogs/invite.js";
import { showReport } from "../dialogs/report.js";
import { Reader } from "../documents/reader.js";
import { folded, hasDealer, takesAmount } from "../model/view.js";
import { call, queryOf } from "../net/api.js";
import { show } from "../render/dom.js";
import { Drawer } from "../render/drawer.js";
import { ChatPane } from "../render/panes/chat.js";
import { HostPane } from "../render/panes/host.js";
import { LogPane } from "../render/panes/log.js";
import { ReportPane } from "../render/panes/report.js";
import { Tool } from "../render/toolbar.js";
import { Score } from "./score.js";

/** @type {Option} */
const PAYMENTS = { verb: "payments", text: "See who pays whom" };

/** @param {View} view */
function tournamentControls({ table, controls }) {
  if (table.tournament?.state === "finished") return table.settle.length && !table.private ? [PAYMENTS] : [];
  return controls.filter(({ verb, role }) => verb.startsWith("split") && !role);
}

/** All that surrounds the game: the top bar's tools, the drawer, and the table's part of the menu. */
export class TableTools {
  /**
   * @param {{site: Site, games: GameInfo[], connection: Connection, seating: Seating}} parts
   * @param {View} view @param {() => void} onDrawer called when the drawer opens or closes
   */
  constructor({ site, games, connection, seating }, view, onDrawer) {
    Object.assign(site.menu, { tableId: view.table.id, pageItems: () => this.#menuItems() });
    this.site = site;
    this.games = games;
    this.connection = connection;
    this.view = view;
    this.score = new Score(seating.me, this.game);
    this.drawer = new Drawer(this.#panes(seating), onDrawer);
    const { preferences } = site;
    const talk = view.table.private ? "log" : "chat";
    this.tools = {
      invite: new Tool("invite", "Invite", () => this.invite()),
      host: new Tool("host", "Host", () => this.drawer.toggle("host")),
      talk: new Tool(talk, view.table.private ? "Log" : "Chat", () => this.drawer.toggle(talk)),
      rules: new Tool("rules", "Rules", () => this.#showRules()),
      help: new Tool("help", "How to play", () => informing(() => this.#showHelp())),
      sound: new Tool("sound", "Mute", () => preferences.set({ sound: !preferences.all.sound })),
    };
    document.body.classList.toggle("shared", !view.table.private);
  }

  /** The one that is on. */
  get game() {
    return this.games.find((one) => one.name === this.view.game) ?? this.games[0];
  }

  showGames() {
    return informing(() => showReport(this.site.preferences, `/games?table=${this.view.table.id}`));
  }

  /** @param {string} [intro] */
  invite(intro) {
    informing(() => showInvite(this.view.table.id, intro));
  }

  /** @param {View} view @param {number} unread chat lines */
  draw(view, unread) {
    this.view = view;
    this.score.follow(this.game);
    const { table } = view;
    const { invite, host, talk, sound } = this.tools;
    show(invite.root, !table.private && !table.closed);
    show(host.root, table.host_controls.length);
    show(sound.root, view.seats.length > 1);
    const audible = this.site.preferences.all.sound;
    sound.relabel(audible ? "Mute" : "Unmute");
    sound.root.classList.toggle("silent", !audible);
    host.flag(table.waiting.length);
    talk.flag(unread);
    this.drawer.draw(view);
  }

  /** @param {Seating} seating @returns {Record<string, Pane>} */
  #panes(seating) {
    const command = (/** @type {Option} */ control) => informing(() => this.#command(control));
    const send = this.#send.bind(this);
    const corrections = () => this.view.table.host_controls.filter(({ role }) => role === "correction");
    const report = (/** @type {string} */ name) => ({
      address: `/${name}?table=${this.view.table.id}`,
      reader: new Reader(this.site.preferences, () => {}),
    });
    const hosting = {
      send,
      changeBlinds: () => this.#showRules(),
      showGames: () => this.showGames(),
      correctStack: () => correctStack(corrections(), send),
    };
    return {
      chat: new ChatPane((text) => seating.say(text)),
      log: new LogPane(),
      places: new ReportPane({
        title: "Places",
        ...report("standings"),
        applies: ({ table }) => table.tournament !== null,
        controls: tournamentControls,
        command: (control) => (control === PAYMENTS ? this.drawer.open("ledger") : command(control)),
      }),
      ledger: new ReportPane({
        title: "Ledger",
        ...report("ledger"),
        applies: ({ table }) => table.betting && !(table.private && table.tournament),
        controls: ({ controls, unavailable }) => [
          ...controls.filter((one) => takesAmount(one) && !one.role),
          ...unavailable,
        ],
        command,
      }),
      host: new HostPane(hosting, this.game.nights),
    };
  }

  async #showHelp() {
    const rules = await call("GET /api/games/{game}/rules", { ...this.view.rules, game: this.game.name });
    showHelp(this.game, rules, this.view, this.site.preferences.all.fourColour);
  }

  /** @returns {MenuItem[]} */
  #menuItems() {
    const { table, controls, unavailable, rules } = this.view;
    const shared = !table.private;
    const { preferences } = this.site;
    // In a tab of its own, so that the table stays in sight of its player.
    const showChart = () => open(`/chart?${queryOf(rules)}`);
    /** @type {(control: Option) => MenuItem} */
    const itemFor = (one) => [one.verb.replaceAll(" ", "-"), one.text, () => this.#command(one), !one.role];
    return [
      ["invite", "Invite friends", () => this.invite(), shared && !table.closed],
      ["host", "Host controls", () => this.drawer.open("host"), table.host_controls.length],
      ["ledger", "Ledger and payments", () => this.drawer.open("ledger"), shared && this.game.nights],
      ["games", "Games at this table", () => this.showGames(), table.mix?.lines.length ?? 0],
      ["rules", "Rules", () => this.#showRules()],
      [
        "practice",
        "Spots, speed and counting",
        () => showReport(preferences, "/practice"),
        table.can_practise,
      ],
      ["chart", "Strategy chart for this table", showChart, hasDealer(this.view) && table.coach],
      ...folded([...controls, ...unavailable]).map(itemFor),
      ["reset", "Reset games played and won", () => this.score.reset()],
    ];
  }

  /** @param {Option} control */
  #command(control) {
    if (!takesAmount(control)) return this.#send(control);
    // A hand may begin while the amount is typed. Between hands, `topup next` is done at once.
    const verb = control.verb === "topup" ? "topup next" : control.verb;
    return askAmount(control, (amount) => this.#send({ ...control, verb }, amount));
  }

  /** A question that arose, or whose facts changed, while the menu or its dialog stood is asked now.
   * @param {Option} control @param {string} [argument] @returns {Promise<void>} */
  async #send({ verb, text, confirm, group }, argument = "") {
    if (group) return chooseInGroup(this.view, group, (control) => this.connection.send(control.verb));
    if (confirm && !(await confirmed(confirm, text))) return;
    const now = [...this.view.controls, ...this.view.table.host_controls].find((one) => one.verb === verb);
    if (now?.confirm && now.confirm !== confirm) return this.#send(now, argument);
    await this.connection.send(`${verb} ${argument}`);
  }

  #showRules() {
    showReport(this.site.preferences, `/rules?table=${this.view.table.id}`);
  }
}
