/** @import {Hint, Message, Moved, NewAddress, Remark, View, Watch} from "../model/protocol.js" */
/** @import {ViewChanges} from "./changes.js" */
import { Refusal } from "./api.js";
import { ViewFollower } from "./changes.js";

/**
 * @typedef {object} Listener
 * @property {(message: View | Hint | Remark | NewAddress) => void} receive
 * @property {() => void} connected after the first view on each socket
 * @property {(where: Moved | Watch) => void} moved before the first view of another table
 * @property {() => void} dropped
 * @property {(reason: string) => void} turnedAway connecting again will not help
 */

const TURNED_AWAY = 4400;
const RETRY_MS = [200, 500, 1000, 2000, 3000];
const ANSWER_MS = 10_000;
// The first hint on a computer waits for the coach to be compiled.
const HINT_MS = 90_000;
const OFFLINE = "The connection is down. When it is back, look at the table and try again.";

/** @param {string} tableId */
const addressOf = (tableId) =>
  `${location.origin.replace(/^http/, "ws")}/api/tables/${tableId}/socket?views=changes`;

/** A table's socket, which comes back by itself, and follows its player to another table. A command is never sent twice. */
export class Connection {
  /** @type {?WebSocket} */
  #socket = null;
  /** @type {Map<unknown, (refusal?: Refusal) => void>} */
  #unanswered = new Map();
  #nextId = 1;
  #heard = 0;
  #failures = 0;
  #timer = 0;
  #greeted = false;
  #turnedAway = false;
  #reason = "";
  #follower = new ViewFollower();
  /** @type {?(Moved | Watch)} */
  #boundFor = null;

  /** @param {string} tableId @param {Listener} listener */
  constructor(tableId, listener) {
    this.address = addressOf(tableId);
    this.listener = listener;
  }

  get live() {
    return this.#greeted;
  }

  open() {
    if (this.#turnedAway) return;
    this.close();
    const socket = (this.#socket = new WebSocket(this.address));
    this.#timer = setTimeout(() => this.#retry(), ANSWER_MS);
    socket.onmessage = (event) => {
      this.#receive(JSON.parse(event.data));
      // The answers that are still to come would be lost with the socket.
      if (this.#boundFor && this.#greeted && !this.#unanswered.size) this.open();
    };
    socket.onclose = (event) => {
      if (event.code !== TURNED_AWAY) return this.#retry();
      this.close();
      this.#turnedAway = true;
      this.listener.turnedAway(this.#reason);
    };
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#greeted = false;
    for (const settle of this.#unanswered.values()) settle(new Refusal(OFFLINE, "offline"));
  }

  /** Resolves when the command is done, and rejects with a `Refusal`.
   * @param {string} command @param {number} [turn]
   * @param {number} [patience] the milliseconds of silence after which the socket is given up
   * @returns {Promise<void>} */
  send(command, turn, patience = command.startsWith("hint") ? HINT_MS : ANSWER_MS) {
    if (!this.#greeted) return Promise.reject(new Refusal(OFFLINE, "offline"));
    const id = this.#nextId++;
    this.#socket?.send(JSON.stringify({ id, do: command.toWellFormed?.() ?? command, turn }));
    // A socket that died while the device slept looks open. Silence is the only sign.
    const heard = this.#heard;
    const silence = setTimeout(() => this.#heard === heard && this.#retry(), patience);
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, (refusal) => {
        clearTimeout(silence);
        this.#unanswered.delete(id);
        if (refusal) reject(refusal);
        else resolve();
      });
    });
  }

  #retry() {
    this.close();
    this.#timer = setTimeout(() => this.open(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)]);
    this.listener.dropped();
  }

  /** @param {Message | ViewChanges} message */
  #receive(message) {
    this.#heard++;
    if (message.type === "done") return this.#unanswered.get(message.id)?.();
    if (message.type === "refused") {
      this.#reason = message.message;
      return this.#unanswered.get(message.id ?? 0)?.(Refusal.from(message));
    }
    if (message.type === "moved" || message.type === "watch") {
      this.#boundFor = message;
      this.address = addressOf(message.table) + (message.type === "watch" ? "&watch=1" : "");
      return;
    }
    if (message.type !== "view" && message.type !== "changes") return this.listener.receive(message);
    const view = this.#follower.follow(message);
    // A change is missing, and a new socket begins with a whole view.
    if (!view) return this.#retry();
    const first = !this.#greeted;
    if (first) {
      clearTimeout(this.#timer);
      this.#greeted = true;
      this.#failures = 0;
      if (this.#boundFor) this.listener.moved(this.#boundFor);
      this.#boundFor = null;
    }
    this.listener.receive(view);
    if (first) this.listener.connected();
  }
}
