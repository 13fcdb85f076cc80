/** @import {Option, View} from "../model/protocol.js" */
import { inGroup } from "../model/view.js";
import { button } from "../render/dom.js";
import { Dialog, informing } from "./dialog.js";

/** Lists the controls that wait behind one button, such as the games that may be named.
 * @param {View} view @param {string} group @param {(control: Option) => Promise<unknown>} send */
export function chooseInGroup(view, group, send) {
  const buttons = inGroup(view, group).map((control) => {
    const press = () => {
      dialog.close();
      return informing(() => send(control));
    };
    return button(control.text, press, { id: `pick-${control.verb.replace(/\W/g, "-")}`, class: "item" });
  });
  const dialog = new Dialog(group, buttons);
}
