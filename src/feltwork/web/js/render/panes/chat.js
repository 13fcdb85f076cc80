/** @import {View} from "../../model/protocol.js" */
import { clearSent, keepTyped } from "../../net/drafts.js";
import { button, element } from "../dom.js";
import { form, textInput } from "../forms.js";
import { showLines } from "./lines.js";

export class ChatPane {
  title = "Chat";
  lines = element("div", { id: "chat-lines", class: "lines", tabindex: 0 });
  input = textInput("say", { maxlength: 300, "aria-label": "Message" });

  /** @param {(text: string) => Promise<boolean>} say false if it was not sent */
  constructor(say) {
    const { input } = this;
    const send = button("Send", () => input.focus(), { id: "send", type: "submit" });
    const talk = form([element("p", "talk", input, send)], async () => {
      const line = input.value;
      if (line.trim() && !(await say(line))) return;
      clearSent(input, line);
    });
    keepTyped(input);
    this.root = element("div", "pane chat", this.lines, talk);
  }

  /** @param {View} view */
  applies({ table }) {
    return !table.private;
  }

  /** @param {View} view */
  draw({ table: { chat } }) {
    // Each table of a tournament numbers its own lines.
    const keys = chat.map(({ number, name, text }) => `${number} ${name} ${text}`);
    showLines(this.lines, keys, (at) => {
      const { name, text } = chat[at];
      return element("p", name ? "" : "muted", name && element("strong", {}, `${name}: `), text);
    });
  }
}
