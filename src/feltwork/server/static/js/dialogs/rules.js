/** @import {GameInfo, RuleInfo, Rules, View} from "../model/protocol.js" */
/** @import {Api} from "../net/api.js" */
import { element, fill, list } from "../draw/dom.js";
import {
  capitalised,
  disclosure,
  field,
  form,
  problemLine,
  reporting,
  select,
  submitRow,
  tick,
} from "../draw/forms.js";
import { Dialog } from "./dialog.js";

/** A game's presets and every one of its rules, with the house rules that they make, in words. */
export class RulesChooser {
  words = element("div", { id: "house-rules" });
  #problem = problemLine();
  #asked = 0;

  /** @param {Api} api @param {GameInfo} game @param {Rules} rules */
  constructor(api, game, rules) {
    this.api = api;
    this.game = game;
    this.controls = new Map(game.rules.map((rule) => [rule.name, control(rule, rules[rule.name])]));
    this.presets = game.presets.map((preset) => {
      const attributes = /** @type {const} */ ({
        id: `preset-${preset.name}`,
        type: "radio",
        name: "preset",
      });
      return {
        name: preset.name,
        ...tick(attributes, capitalised(preset.name), preset.text, () => this.#set(preset.rules)),
      };
    });
    const fields = element(
      "div",
      "fields",
      ...game.rules.map((rule) => field(rule.label, this.#control(rule.name))),
    );
    fields.addEventListener("change", () => this.#describe());
    const several = game.presets.length > 1;
    const presets = element(
      "div",
      { role: "radiogroup", "aria-label": "Presets" },
      ...this.presets.map((one) => one.root),
    );
    this.root = element(
      "div",
      {},
      several && presets,
      several ? disclosure("Every rule", "every-rule", fields) : fields,
      this.#problem,
    );
    this.#set(rules);
  }

  /** The rules as the server reads them. Rejects with its reason if they cannot be dealt. */
  checked() {
    const typed = Object.fromEntries([...this.controls].map(([name, { value }]) => [name, value]));
    return this.api.checkRules(this.game.name, typed);
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {HTMLInputElement | HTMLSelectElement} */ (this.controls.get(name));
  }

  /** @param {Rules} rules */
  #set(rules) {
    for (const [name, one] of this.controls) one.value = String(rules[name] ?? "");
    for (const { name, input } of this.presets) input.checked = name === rules.preset;
    this.#describe();
  }

  #describe() {
    const asked = ++this.#asked;
    return reporting(this.#problem, async () => {
      const { rules, house_rules } = await this.checked();
      if (asked !== this.#asked) return;
      for (const { name, input } of this.presets) input.checked = name === rules.preset;
      fill(this.words, element("h3", "caption", "House rules"), list(house_rules, "sentences"));
    });
  }
}

/** @param {RuleInfo} rule @param {Rules[string]} value */
function control({ name, choices, optional }, value) {
  const id = `rule-${name}`;
  if (!choices.length) {
    return element("input", {
      id,
      type: "text",
      inputmode: "decimal",
      placeholder: optional ? "No limit" : null,
    });
  }
  // The terminal can set values that the list does not offer.
  const listed = choices.some(([choice]) => choice === value);
  return select(id, listed ? choices : [...choices, [value, String(value)]]);
}

/** The table's rules. With `apply`, they can be changed.
 * @param {Api} api @param {GameInfo} game @param {View} view @param {?(rules: Rules) => Promise<void>} apply */
export function showRules(api, game, view, apply) {
  if (!apply) {
    new Dialog("House rules", [
      element("div", { id: "house-rules" }, list(view.table.house_rules, "sentences")),
    ]);
    return;
  }
  chooseRules(api, game, view.rules, "Play by these rules", apply);
}

/** @param {Api} api @param {GameInfo} game @param {Rules} rules to start from
 * @param {string} deed @param {(rules: Rules) => Promise<void>} apply */
export function chooseRules(api, game, rules, deed, apply) {
  const chooser = new RulesChooser(api, game, rules);
  const choosing = form([chooser.root, submitRow(deed, "apply-rules")], async () => {
    await apply((await chooser.checked()).rules);
    dialog.close();
  });
  const dialog = new Dialog(
    "Rules",
    [element("div", "halves", element("div", "half", choosing), element("div", "half", chooser.words))],
    "broad",
  );
}
