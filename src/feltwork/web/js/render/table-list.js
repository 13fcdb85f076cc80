/** @import {ClubSummary, TableSummary} from "../model/protocol.js" */
import { Chips, formatAmount } from "../model/chips.js";
import { button, element } from "./dom.js";

const MOST_NAMED = 12;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** One of the player's tables on the home page.
 * @param {TableSummary} table @param {(id: string) => unknown} playAgain */
export function tableRow(table, playAgain) {
  const { id, stack, staked, closed, can_play_again, ended_at } = table;
  const day = ended_at !== null && `${DAY.format(1000 * ended_at)} · `;
  const inPlay = stack !== null && !closed && table.tournament !== "finished";
  const link = element(
    "a",
    { class: "table-link", href: `/t/${id}` },
    inPlay && element("span", "wallet", `${formatAmount(stack)} chips`),
    element("strong", {}, heading(table)),
    element("span", "small", day, company(table), staked > 0 && ` · ${formatAmount(staked)} on the table`),
  );
  if (!can_play_again) return element("div", "table-row", link);
  const again = button("Play again", () => playAgain(id), { "aria-label": `Play again: ${heading(table)}` });
  return element("div", "table-row with-again", link, again);
}

/** @param {ClubSummary} club */
export function clubRow({ id, name, about }) {
  const words = [element("strong", {}, name), element("span", "small", `Club · ${about}`)];
  return element("div", "table-row", element("a", { class: "table-link", href: `/club?id=${id}` }, ...words));
}

/** @param {TableSummary} table */
function heading({ title, tournament, night, closed }) {
  const state = tournament === "finished" ? " (over)" : closed ? " (closed)" : "";
  return `${title}${tournament ? " tournament" : ""}${night > 1 ? `, night ${night}` : ""}${state}`;
}

/** @param {TableSummary} table */
function company({ closed, ledger, names, seats, stack, private: own }) {
  if (closed) return some(ledger.map(({ name, net }) => `${name}\u00a0${Chips.of(net).signed}`));
  if (!own) return some(names) || "Nobody is seated yet";
  if (seats > 1) return `Against the computer${seats > MOST_NAMED ? `, ${seats} players` : ""}`;
  return stack === null ? "No betting" : "Your own table";
}

/** @param {string[]} names */
function some(names) {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}
