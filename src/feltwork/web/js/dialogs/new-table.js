/** @import {GameInfo} from "../model/protocol.js" */
/** @import {Api} from "../net/api.js" */
import { formatAmount } from "../model/chips.js";
import { element, fill, setText, show } from "../render/dom.js";
import { disclosure, field, form, problemLine, select, submitRow, tick } from "../render/forms.js";
import { Dialog } from "./dialog.js";
import { nameInput } from "./name.js";
import { RulesChooser } from "./rules.js";

const STACKS = [100, 200, 500, 1000, 2000, 5000, 10_000, 100_000];
const CLOCKS = [10, 15, 30, 60, 120];

/** The form that makes a table for friends, and goes to it. */
export class NewTable {
  #rulesBox = element("div");
  #problem = problemLine();
  #seatLimit = element("p", { id: "seat-limit", class: "notice hidden", role: "status" });
  /** The last number of seats that the host chose. */
  #wanted = 0;
  #seats = select("seats", []);
  #stack = select(
    "stack",
    STACKS.map((stack) => [stack, formatAmount(stack)]),
    1000,
  );
  #clock = select(
    "clock",
    [
      ...CLOCKS.map((clock) => /** @type {[number, string]} */ ([clock, `${clock} seconds`])),
      ["", "No clock"],
    ],
    30,
  );
  #coach = tick(
    { id: "allow-coach", type: "checkbox" },
    "Allow the coach",
    "Players may ask for hints.",
    () => {},
  );

  /** @param {Api} api @param {GameInfo[]} games @param {boolean} named whether the host has a name already */
  constructor(api, games, named) {
    this.api = api;
    this.name = named ? null : nameInput("");
    this.#coach.input.checked = true;
    this.#seats.addEventListener("change", () => (this.#wanted = Number(this.#seats.value)));
    const kinds = games.map((game) =>
      tick(
        { id: `game-${game.name}`, type: "radio", name: "game" },
        game.title,
        "",
        () => (this.rules = this.#choose(game)),
      ),
    );
    kinds[0].input.checked = true;
    this.rules = this.#choose(games[0]);
    const settings = [
      this.name && field("Your name", this.name),
      element(
        "div",
        { class: "fields", role: "radiogroup", "aria-label": "Game" },
        ...kinds.map((kind) => kind.root),
      ),
      element(
        "div",
        "fields thirds",
        field("Seats", this.#seats),
        field("Starting stack", this.#stack),
        field("Clock", this.#clock),
      ),
      this.#coach.root,
      disclosure("Rules", "table-rules", this.#rulesBox),
      this.#seatLimit,
    ];
    const making = form(
      [...settings, submitRow("Make the table", "create")],
      () => this.#create(),
      this.#problem,
    );
    new Dialog("A table for friends", [making]);
  }

  /** @param {GameInfo} game */
  #choose(game) {
    this.#wanted = game.default_seats;
    this.#offerSeats(game, null);
    const chooser = new RulesChooser(this.api, game, game.presets[0].rules, this.#problem, 2);
    chooser.onChecked = ({ max_seats }) => chooser === this.rules && this.#offerSeats(game, max_seats);
    fill(this.#rulesBox, chooser.root, chooser.words);
    return chooser;
  }

  /** @param {GameInfo} game @param {?number} limit that the rules set */
  #offerSeats(game, limit) {
    const most = limit ?? game.max_seats;
    const counts = Array.from({ length: most - game.min_seats + 1 }, (_, at) => game.min_seats + at);
    if (counts.join("") !== this.#seats.textContent) {
      fill(this.#seats, ...counts.map((count) => element("option", {}, String(count))));
    }
    this.#seats.value = String(Math.min(this.#wanted, most));
    setText(this.#seatLimit, `These rules seat ${most} at most. Anyone else can only watch.`);
    show(this.#seatLimit, this.#wanted > most);
  }

  async #create() {
    const { rules } = await this.rules.checked();
    if (this.name) await this.api.rename(this.name.value);
    const id = await this.api.sharedTable({
      game: this.rules.game.name,
      rules,
      seats: Number(this.#seats.value),
      stack: Number(this.#stack.value),
      clock: Number(this.#clock.value) || null,
      coach: this.#coach.input.checked,
    });
    location.assign(`/t/${id}`);
  }
}
