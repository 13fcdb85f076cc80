/** @import {MenuItem} from "../dialogs/menu.js" */
/** @import {GameInfo, Me, Option, Rules, ServerInfo, View} from "../model/protocol.js" */
/** @import {Connection} from "../net/connection.js" */
/** @import {Seating} from "./seating.js" */
/** @import {Site} from "./site.js" */
import { confirmed, informing } from "../dialogs/dialog.js";
import { showHelp } from "../dialogs/help.js";
import { showInvite } from "../dialogs/links.js";
import { showRules } from "../dialogs/rules.js";
import { show } from "../render/dom.js";
import { Drawer } from "../render/drawer.js";
import { Counts, Tool } from "../render/toolbar.js";
import { hasDealer } from "../model/protocol.js";
import { rulesQuery } from "../model/study.js";
import { Tally } from "../model/tally.js";
import { Cookie } from "../net/cookie.js";

const IN_THE_MENU = ["sitout", "claim", "leave"];

/** All that surrounds the game: the top bar's tools, the drawer, and the table's part of the menu. */
export class TableTools {
  /**
   * @param {{site: Site, me: Me, server: ServerInfo, game: GameInfo, connection: Connection, seating: Seating}} parts
   * @param {View} view @param {() => void} onDrawer called when the drawer opens or closes
   */
  constructor({ site, me, server, game, connection, seating }, view, onDrawer) {
    Object.assign(site.menu, { tableId: view.table.id, pageItems: () => this.#menuItems() });
    this.site = site;
    this.server = server;
    this.game = game;
    this.connection = connection;
    this.view = view;
    this.tally = new Tally(new Cookie(`feltwork_reset_${me.id}_${game.name}`));
    this.counts = new Counts(() => this.#resetCounts());
    this.drawer = new Drawer({
      say: (text) => seating.say(text),
      command: (control, argument) => this.#command(control, argument),
      changed: onDrawer,
    });
    const { preferences } = site;
    const talk = view.table.private ? "log" : "chat";
    this.tools = {
      invite: new Tool("invite", "Invite", () => this.invite()),
      host: new Tool("host", "Host", () => this.#toggle("host")),
      talk: new Tool(talk, view.table.private ? "Log" : "Chat", () => this.#toggle(talk)),
      rules: new Tool("rules", "Rules", () => this.#showRules()),
      help: new Tool("help", "How to play", () => informing(() => this.#showHelp())),
      sound: new Tool("sound", "Mute", () => preferences.set({ sound: !preferences.all.sound })),
    };
    document.body.classList.toggle("shared", !view.table.private);
  }

  invite() {
    showInvite(this.server, this.view.table.id);
  }

  /** @param {View} view @param {number} unread chat lines */
  draw(view, unread) {
    this.view = view;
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
    if (hasDealer(view)) this.site.teach(view.rules);
  }

  /** @param {View} view as it shows, so that the counts never betray a result */
  count(view) {
    this.tally.count(view);
    this.counts.draw(this.tally.counts);
  }

  /** Takes the counts from the history, which also knows of other devices and of rounds missed offline. */
  async recount() {
    const ask = async () => {
      const found = (await this.site.api.totals()).games.find(({ title }) => title === this.game.title);
      return { played: found?.rounds ?? 0, won: found?.wins ?? 0 };
    };
    // If the line is down again, the next connection asks again.
    await this.tally.load(ask).catch(() => {});
    this.counts.draw(this.tally.counts);
  }

  async #showHelp() {
    const { guide } = await this.site.api.checkRules(this.game.name, this.view.rules);
    showHelp(this.game, guide, this.view, this.site.preferences.all.fourColour);
  }

  /** @returns {MenuItem[]} */
  #menuItems() {
    const { table, controls } = this.view;
    const seat = controls.filter((control) => IN_THE_MENU.includes(control.verb));
    const items = [
      !table.private &&
        !table.closed && { id: "invite", text: "Invite friends", action: () => this.invite() },
      table.host_controls.length > 0 && {
        id: "host",
        text: "Host controls",
        action: () => this.drawer.open("host"),
      },
      { id: "rules", text: "Rules", action: () => this.#showRules() },
      hasDealer(this.view) &&
        table.coach && {
          id: "chart",
          text: "Strategy chart for this table",
          // In a tab of its own, so that the table stays in sight of its player.
          action: () => open(`/chart?${rulesQuery(this.view.rules)}`),
        },
      ...seat.map((control) => ({
        id: control.verb,
        text: control.text,
        action: () => this.#command(control),
      })),
      { id: "reset", text: "Reset games played and won", action: () => this.#resetCounts() },
    ];
    return items.flatMap((item) => (item ? [item] : []));
  }

  /** @param {"chat" | "log" | "host"} tab */
  #toggle(tab) {
    this.drawer.open(this.drawer.tab === tab ? null : tab);
  }

  /** @param {Option} control @param {string} [argument] */
  async #command({ verb, text, confirm }, argument = "") {
    if (!confirm || (await confirmed(confirm, text))) await this.connection.send(`${verb} ${argument}`);
  }

  #showRules() {
    const { table } = this.view;
    const mayChange = table.private || table.host_controls.length > 0;
    showRules(this.site.api, this.game, this.view, mayChange ? (rules) => this.#applyRules(rules) : null);
  }

  /** @param {Rules} rules */
  async #applyRules(rules) {
    if (!this.view.table.private) {
      const settings = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
      return this.connection.send(`rules ${settings.join(" ")}`);
    }
    // Rules without betting are played at a table of their own.
    const id = await this.site.api.privateTable({ game: this.game.name, rules });
    if (id !== this.view.table.id) location.assign(`/t/${id}`);
  }

  async #resetCounts() {
    const { played, won } = this.tally.counts ?? { played: 0, won: 0 };
    if (await confirmed(`You have won ${won} of ${played}. Start counting again?`, "Reset"))
      this.tally.reset();
    this.counts.draw(this.tally.counts);
  }
}
