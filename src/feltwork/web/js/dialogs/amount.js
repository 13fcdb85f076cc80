/** @import {Option} from "../model/protocol.js" */
import { formatAmount } from "../model/chips.js";
import { element } from "../render/dom.js";
import { field, textInput } from "../render/forms.js";
import { ask, inform } from "./dialog.js";

/** Asks for a number of chips until `send` takes it or the player gives up.
 * @param {Option} control @param {(amount: string) => Promise<unknown>} send @param {string} [otherwise] */
export function askAmount({ text, amount, min = 0, max = 0 }, send, otherwise = "Cancel") {
  const value = formatAmount(amount ?? max);
  const input = textInput("chips", { class: "first-focus", inputmode: "decimal", value });
  const chips = field(`Chips, from ${formatAmount(min)} to ${formatAmount(max)}`, input);
  const intro = element("p", "muted", "The ledger counts these chips as bought.");
  return ask(text, [intro], [chips], { deed: text, id: "send-chips", otherwise }, () => send(input.value));
}

/** @param {Option[]} corrections one for each stack that is not in a hand
 * @param {(control: Option, amount: string) => Promise<unknown>} send */
export function correctStack(corrections, send) {
  const title = "Correct a stack";
  const why = "Stacks are corrected between hands. If the table deals by itself, stop that first.";
  if (!corrections.length) return inform(title, why);
  const options = corrections.map(({ text }, at) => element("option", { value: at }, text));
  const whose = element("select", { id: "whose-stack" }, ...options);
  const input = textInput("chips", { inputmode: "decimal" });
  const showStack = () => (input.value = formatAmount(corrections[whose.selectedIndex].amount ?? 0));
  whose.addEventListener("change", showStack);
  showStack();
  const fields = [field("Which stack", whose), field("Chips that it should hold", input)];
  const intro = element("p", "muted", "Everyone sees it, in the log and the ledger.");
  const correct = () => send(corrections[whose.selectedIndex], input.value);
  return ask(title, [intro], fields, { deed: "Correct it", id: "send-chips" }, correct);
}
