/** @import {Option} from "../model/protocol.js" */
import { formatAmount } from "../model/chips.js";
import { button, element } from "../render/dom.js";
import { amountInput, field, form, submitRow } from "../render/forms.js";
import { Dialog, inform } from "./dialog.js";

/** Asks for a number of chips until `send` takes it or the player gives up.
 * @param {Option} control @param {(amount: string) => Promise<unknown>} send @param {string} [otherwise] */
export function askAmount({ text, amount, min = 0, max = 0 }, send, otherwise = "Cancel") {
  const input = amountInput("chips", { class: "first-focus", value: formatAmount(amount ?? max) });
  const cancel = button(otherwise, () => dialog.close(), { id: "cancel" });
  const label = `Chips, from ${formatAmount(min)} to ${formatAmount(max)}`;
  const asking = form([field(label, input), submitRow(text, "send-chips", cancel)], async () => {
    await send(input.value);
    dialog.close();
  });
  const dialog = new Dialog(text, [
    element("p", "muted", "The ledger counts these chips as bought."),
    asking,
  ]);
  input.select();
  return dialog.closed;
}

/** @param {Option[]} corrections one for each stack that is not in a hand
 * @param {(control: Option, amount: string) => Promise<unknown>} send */
export function correctStack(corrections, send) {
  const title = "Correct a stack";
  if (!corrections.length) {
    return inform(
      title,
      "Stacks are corrected between hands. If the table deals by itself, stop that first.",
    );
  }
  const options = corrections.map(({ text }, at) => element("option", { value: at }, text));
  const whose = element("select", { id: "whose-stack" }, ...options);
  const input = amountInput("chips");
  const showStack = () => (input.value = formatAmount(corrections[whose.selectedIndex].amount ?? 0));
  whose.addEventListener("change", showStack);
  showStack();
  const fields = [field("Which stack", whose), field("Chips that it should hold", input)];
  const asking = form([...fields, submitRow("Correct it", "send-chips")], async () => {
    await send(corrections[whose.selectedIndex], input.value);
    dialog.close();
  });
  const dialog = new Dialog(title, [
    element("p", "muted", "Everyone sees it, in the log and the ledger."),
    asking,
  ]);
  return dialog.closed;
}
