// What is typed and not yet sent is kept for as long as the tab, so that a reload loses none of it.
/** @import {Values} from "../model/documents.js" */

/** @param {string} address */
const keyOf = (address) => `feltwork draft ${address.split("?")[0]}`;

/** In place of any other for the same report.
 * @param {string} address @param {Values} values */
export function keepDraft(address, values) {
  sessionStorage.setItem(keyOf(address), JSON.stringify({ [address]: values }));
}

/** @param {string} address @returns {Values} */
export function draftAt(address) {
  return JSON.parse(sessionStorage.getItem(keyOf(address)) ?? "{}")[address] ?? {};
}

export function dropDrafts() {
  sessionStorage.clear();
}

/** A draft follows the player to a tournament's other tables.
 * @param {HTMLInputElement} input */
const addressOf = ({ id }) => `${location.pathname.split("-")[0]} ${id}`;

/** For a field at a table.
 * @param {HTMLInputElement} input */
export function keepTyped(input) {
  input.value = draftAt(addressOf(input)).text ?? "";
  input.addEventListener("input", () => keepDraft(addressOf(input), { text: input.value }));
}

/** The next line may have been begun meanwhile.
 * @param {HTMLInputElement} input @param {string} sent */
export function clearSent(input, sent) {
  input.value = input.value.replace(sent, "");
  keepDraft(addressOf(input), { text: input.value });
}
