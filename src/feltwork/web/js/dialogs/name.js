import { callAsPlayer } from "../net/api.js";
import { element } from "../render/dom.js";
import { field, textInput } from "../render/forms.js";
import { ask } from "./dialog.js";

/** Asks for the player's name and saves it. Null if they would rather not say.
 * @param {string} title @param {string} reason
 * @param {{deed: string, otherwise: string}} buttons @param {string} [value] their name so far */
export function askName(title, reason, buttons, value = "") {
  const input = textInput("name", { class: "first-focus", maxlength: 24, autocomplete: "nickname", value });
  const intro = element("p", { id: "name-reason", class: "muted" }, reason);
  const save = () => callAsPlayer("PATCH /api/me", { name: input.value });
  return ask(title, [intro], [field("Your name", input)], { ...buttons, id: "save-name" }, save);
}
