const KEY = "feltwork";
const FORMAT = 1;
const DEFAULTS = {
  sound: true,
  fourColour: false,
  bigBlinds: false,
  shortcuts: true,
  remarks: false,
  hintSeen: false,
  lastBet: 0,
  // Of the computer players at one's own poker tables.
  level: "solid",
  // The table and round of the last result that was shown.
  lastResult: "",
};

/** @typedef {typeof DEFAULTS} Choices */

/** What a player has chosen on this device. Where nothing can be stored, it lasts as long as the page. */
export class Preferences {
  /** @type {Partial<Choices>} */
  #unsaved = {};
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {() => {getItem(key: string): ?string, setItem(key: string, text: string): void}} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @returns {Choices} */
  get all() {
    return { ...DEFAULTS, ...this.#stored(), ...this.#unsaved };
  }

  /** @param {Partial<Choices>} changes */
  set(changes) {
    try {
      this.storage().setItem(KEY, JSON.stringify({ ...this.all, ...changes, format: FORMAT }));
      this.#unsaved = {};
    } catch {
      Object.assign(this.#unsaved, changes);
    }
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  #stored() {
    try {
      const stored = JSON.parse(this.storage().getItem(KEY) ?? "{}");
      const sound = Object.entries(DEFAULTS).filter(([name, usual]) => typeof stored[name] === typeof usual);
      return Object.fromEntries(sound.map(([name]) => [name, stored[name]]));
    } catch {
      return {};
    }
  }
}
