/** @import {Frame} from "../model/playback.js" */
/** @import {GameInfo, Hint, Me, Moved, NewAddress, Remark, View, Watch} from "../model/protocol.js" */
/** @import {Site} from "./site.js" */
import { Dialog, inform } from "../dialogs/dialog.js";
import { playAgain } from "../dialogs/play-again.js";
import { LevelBar } from "../render/level-bar.js";
import { isStill } from "../render/motion.js";
import { Notices, showDeadEnd } from "../render/notices.js";
import { Primer } from "../render/primer.js";
import { FIRST_HAND } from "../model/lobby.js";
import { Playback } from "../model/playback.js";
import { withRole } from "../model/view.js";
import { Connection } from "../net/connection.js";
import { Ahead } from "./ahead.js";
import { Alerts } from "./alerts.js";
import { Keys } from "./keys.js";
import { Play } from "./play.js";
import { Seating } from "./seating.js";
import { TableTools } from "./table-tools.js";

const TICK_MS = 200;
const PULSE_MS = 25_000;
// A device that slept has probably lost its socket, and the player's clock may be running.
const WAKING_MS = 2000;
// Cards that do not travel need less time.
const STILL_PACE = 0.5;
const LONG_OUTAGE_MS = 10_000;
const NEW_ADDRESS =
  "The public address has changed. Send this link to friends who were cut off. When they give their " +
  "names again, confirm them, and they have their seats back.";
const NEW_LINK = "If your host sends a new link, open it and give the same name to get your seat back.";

/** One table: takes what the server sends, paces it, and hands each frame to the parts of the page. */
export class TableController {
  #playback = new Playback();
  #notices = new Notices();
  #levelBar = new LevelBar(() =>
    this.#frame?.view.table.tournament ? this.#tools?.drawer.toggle("places") : this.#tools?.showGames(),
  );
  #primer = new Primer((text) => this.#notices.speak(text));
  #pause = 0;
  #arrived = false;
  #droppedAt = 0;
  /** @type {?Frame} */
  #frame = null;
  /** @type {?TableTools} */
  #tools = null;

  /** @param {Site} site @param {string} tableId @param {Me} me @param {GameInfo[]} games */
  constructor(site, tableId, me, games) {
    const { preferences } = site;
    this.site = site;
    this.games = games;
    this.connection = new Connection(tableId, this);
    this.seating = new Seating(this.connection, me);
    this.alerts = new Alerts(this.#notices, preferences);
    const join = () => this.#frame && this.seating.join(this.#frame.view);
    this.play = new Play(this.connection, preferences, this.#notices, {
      sit: join,
      wait: join,
      results: () => this.#tools?.drawer.open(this.#frame?.view.table.tournament ? "places" : "ledger"),
      "play-again": () => playAgain(tableId),
      "next-table": () => location.assign(`/t/${this.#frame?.view.table.next_table ?? tableId}`),
      club: () => location.assign(`/club?id=${this.#frame?.view.table.club?.id}`),
      invite: () => this.#tools?.invite(),
      home: () => location.assign("/"),
    });
    this.ahead = new Ahead(this.connection, (action) => this.play.attempt(action));
    this.play.onChoice = () => {
      if (!this.#playback.release()) return;
      clearTimeout(this.#pause);
      this.#advance();
    };
  }

  /** @param {string} failure why a device link did not sign the player in, if one did not */
  start(failure) {
    const { play, connection, site } = this;
    new Keys(play, this.ahead, site.preferences, () =>
      play.coaching.hint ? play.coaching.advice.onClose() : this.#tools?.drawer.open(null),
    );
    new ResizeObserver(() => play.draw()).observe(play.stage.root);
    let { remarks } = site.preferences.all;
    site.preferences.onChange(() => {
      if (remarks !== site.preferences.all.remarks) play.coaching.greet();
      ({ remarks } = site.preferences.all);
      this.#redraw();
    });
    setInterval(() => this.#tick(), TICK_MS);
    setInterval(() => play.coaching.greet(), PULSE_MS);
    const wake = () => (connection.live ? play.coaching.greet(WAKING_MS) : connection.open());
    addEventListener("online", wake);
    addEventListener("pagehide", () => connection.close());
    document.addEventListener("visibilitychange", () => !document.hidden && wake());
    if (failure) inform("The link did not work", failure);
    // Someone who followed a device link has a seat already. Do not seat them again as a new player.
    this.#arrived = Boolean(failure);
    connection.open();
  }

  /** @param {View | Hint | Remark | NewAddress} message */
  receive(message) {
    if (message.type === "view") {
      this.#tools ??= new TableTools(this, message, () => this.#redraw());
      this.seating.view = message;
      this.#playback.add(message, performance.now());
      if (!this.#pause) this.#advance();
    } else if (message.type === "hint") {
      this.play.coaching.hint = message;
      this.#notices.speak(message.text);
      this.play.draw();
    } else if (message.type === "remark") {
      this.#notices.toast(message.text, "Coach", message.mistake ? "remark warning" : "remark");
    } else if (message.type === "address") {
      if (message.link) location.replace(message.link);
      else if (this.#frame?.view.table.you_host) this.#tools?.invite(NEW_ADDRESS);
    }
  }

  async connected() {
    this.#notices.showConnection("");
    this.#droppedAt = 0;
    this.#tools?.score.catchUp();
    this.play.complain("");
    if (this.site.preferences.all.remarks) this.play.coaching.greet();
    const view = this.#frame?.view;
    if (this.#arrived || !view) return;
    this.#arrived = true;
    await this.play.attempt(() => this.seating.arrive(view));
    if (location.search === FIRST_HAND.query) await this.#dealFirstHand(view);
    const { you_host, ledger, closed } = view.table;
    if (you_host && !closed && ledger.length === 0 && view.seats.length > 1) this.#tools?.invite();
  }

  /** The address forgets the wish at once, so that a reload bets nothing.
   * @param {View} view */
  async #dealFirstHand(view) {
    history.replaceState(null, "", location.pathname);
    const stake = view.table.private && withRole(view, "stake");
    if (stake)
      await this.play.attempt(() => this.connection.send(`${stake.verb} ${FIRST_HAND.bet}`, view.turn));
  }

  /** The page stays, since a new one could make no sound before its first press.
   * @param {Moved | Watch} where */
  moved({ table, message }) {
    clearTimeout(this.#pause);
    this.#pause = 0;
    this.#playback = new Playback();
    this.play.coaching.hint = null;
    history.replaceState(null, "", `/t/${table}`);
    this.#notices.toast(message);
  }

  dropped() {
    const view = this.#frame?.view;
    this.#droppedAt ||= performance.now();
    const mayHaveMoved =
      location.protocol === "https:" &&
      !view?.table.private &&
      performance.now() - this.#droppedAt > LONG_OUTAGE_MS;
    this.#notices.showConnection(`Reconnecting… ${meanwhile(view)} ${mayHaveMoved ? NEW_LINK : ""}`.trim());
  }

  /** @param {string} reason */
  turnedAway(reason) {
    Dialog.current?.close();
    showDeadEnd(reason, this.#frame ? "You are no longer at this table." : undefined);
  }

  #advance() {
    this.#pause = 0;
    // Nobody watches a hidden tab, and its timers run slow.
    if (document.hidden) this.#playback.skip();
    while (!this.#pause) {
      const held = this.#playback.heldFor(performance.now());
      if (held) this.#pause = setTimeout(() => this.#advance(), held);
      const frame = !held && this.#playback.next(performance.now());
      if (!frame) return;
      this.#frame = frame;
      this.ahead.draw(frame.view);
      this.#primer.draw(frame.view);
      this.play.show(frame);
      this.alerts.follow(frame, this.#tools?.drawer.tab === "chat");
      this.#tools?.draw(frame.view, this.alerts.unread);
      if (frame.settled) this.#tools?.score.count(frame.view);
      this.#tick();
      if (frame.pause)
        this.#pause = setTimeout(() => this.#advance(), frame.pause * (isStill() ? STILL_PACE : 1));
    }
  }

  #redraw() {
    if (this.#tools?.drawer.tab === "chat") this.alerts.unread = 0;
    if (this.#frame) this.#tools?.draw(this.#frame.view, this.alerts.unread);
    this.play.draw();
  }

  #tick() {
    if (!this.#frame) return;
    this.play.stage.drawClocks(this.#frame, performance.now());
    this.#levelBar.draw(this.#frame, performance.now());
    this.alerts.watchClock(this.#frame, performance.now());
  }
}

/** What becomes of a player while their connection is down.
 * @param {View} [view] */
function meanwhile(view) {
  if (!view || view.table.closed) return "";
  if (view.you === null) return view.place === null ? "" : "You keep your place in line.";
  const { clock, countdown, paused } = view.table;
  const timed = !view.table.private && !paused && (clock !== null || countdown);
  return timed ? "The clock runs on, and moves for you if your time is up." : "Your seat and cards are safe.";
}
