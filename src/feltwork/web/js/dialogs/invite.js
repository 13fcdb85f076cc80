/** @import {CarrierOffer, Online, ServerInfo} from "../model/protocol.js" */
import { call, Refusal } from "../net/api.js";
import { button, element, fill, setText } from "../render/dom.js";
import { markFresh } from "../render/guard.js";
import { confirmed, Dialog, informing } from "./dialog.js";
import { loopbackNotice, sharedLink } from "./links.js";

const POLL_MS = 1000;
const INTRO = "Anyone with this link can join. They need no account.";

/** A table's link and, for this computer's own player, the way to a public address.
 * @param {string} tableId @param {string} [intro] */
export async function showInvite(tableId, intro = INTRO) {
  const [server, online] = await standing();
  await new Invite(tableId, intro, server, online).follow();
}

const standing = () => Promise.all([call("GET /api/server"), call("GET /api/online")]);

async function goOffline() {
  if (await confirmed("Go offline? Friends elsewhere lose their connection.", "Go offline"))
    await informing(() => call("DELETE /api/online"));
}

class Invite {
  root = element("div");
  #link = element("div");
  #news = element("p", { id: "online-news", role: "status" });
  #controls = element("div", { id: "online" });
  #drawn = "";

  /** @param {string} tableId @param {string} intro @param {ServerInfo} server @param {Online} online */
  constructor(tableId, intro, server, online) {
    this.tableId = tableId;
    this.intro = intro;
    this.online = online;
    this.root.append(this.#link, this.#news, this.#controls);
    this.#draw(server, online);
    this.dialog = new Dialog("Invite friends", [this.root]);
  }

  async follow() {
    while (this.online.state !== "unavailable") {
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      if (!this.dialog.root.isConnected) return;
      if (["opening", "open"].includes(this.online.state)) await this.#redrawAfter(() => {});
    }
  }

  /** @param {() => unknown} change */
  async #redrawAfter(change) {
    try {
      await change();
      this.#draw(...(await standing()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#drawn = "";
      setText(this.#news, error.message);
    }
  }

  /** @param {ServerInfo} server @param {Online} online */
  #draw(server, online) {
    const { state, message, url } = online;
    const drawn = JSON.stringify([server.url, online]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.online = online;
    setText(this.#news, message);
    this.#news.className = message && (state === "open" ? "small centred" : "notice");
    const onlyHere = server.loopback_only && !url;
    fill(this.#controls, ...this.#controlsFor(online, onlyHere));
    fill(this.#link, ...(state === "opening" ? [] : this.#linkTo(url || server.url, onlyHere)));
    // When the link is of no use to friends, the way to one that is comes first.
    if (onlyHere) this.root.append(this.#link);
    else this.root.prepend(this.#link);
    markFresh();
    // The button that had the focus is gone.
    const first = this.dialog?.root.querySelector(".first-focus") ?? this.dialog?.root.querySelector("h2");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {string} server @param {boolean} onlyHere */
  #linkTo(server, onlyHere) {
    const src = `/t/${this.tableId}/qr.svg?at=${encodeURIComponent(server)}`;
    const code = element("img", { id: "qr", src, alt: "The link as a QR code" });
    return [
      onlyHere ? loopbackNotice() : element("p", "muted", this.intro),
      ...sharedLink(`${server}/t/${this.tableId}`, code),
    ];
  }

  /** @param {Online} online @param {boolean} isNeeded */
  #controlsFor({ state, offers, consent_url }, isNeeded) {
    if (state !== "opening" && state !== "open")
      return offers.map((offer) => this.#offer(offer, state === "off", isNeeded));
    const stop = state === "open" ? goOffline : () => this.#redrawAfter(() => call("DELETE /api/online"));
    const consent = {
      id: "consent",
      class: "button primary first-focus",
      href: consent_url,
      target: "_blank",
    };
    const ending = button(state === "open" ? "Go offline" : "Stop", stop, { id: "go-offline" });
    return [element("p", "actions centred", consent_url && element("a", consent, "Give consent"), ending)];
  }

  /** @param {CarrierOffer} offer @param {boolean} isFirst @param {boolean} isNeeded */
  #offer({ name, text, notice }, isFirst, isNeeded) {
    const start = () => this.#redrawAfter(() => call("POST /api/online", { carrier: name }));
    const press = button(text, start, {
      id: `online-${name}`,
      class: isFirst && isNeeded ? "button primary" : "button",
      "aria-describedby": `about-${name}`,
    });
    const words = `${isFirst ? "For friends anywhere: " : ""}${notice}`;
    const about = element("p", { id: `about-${name}`, class: "muted" }, words);
    return element("div", "offer", about, element("p", "centred", press));
  }
}
