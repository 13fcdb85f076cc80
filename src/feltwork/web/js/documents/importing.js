/** @import {Job} from "../control/job.js" */
/** @import {Imported} from "../model/protocol.js" */
/** @import {Chosen} from "./chooser.js" */
import { ask, Dialog } from "../dialogs/dialog.js";
import { Refusal } from "../net/api.js";
import { button, element } from "../render/dom.js";
import { field, textInput } from "../render/forms.js";

const LARGEST_IMPORT_MB = 512;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Adds the files to the history, and asks who the player is if they do not say. Resolves to what there is to tell.
 * @param {Chosen[]} chosen @param {Job} job */
export async function importFiles(chosen, job) {
  const files = chosen.filter(({ name }) => !HIDDEN.test(name));
  if (!files.length) throw new Refusal("There is no file there. Choose another folder.", "bad_input");
  // The server would refuse it in mid-upload, which a browser reports as a lost connection.
  if (files.reduce((size, { file }) => size + file.size, 0) > LARGEST_IMPORT_MB * 2 ** 20) {
    throw new Refusal(`That is over ${LARGEST_IMPORT_MB} MB. Import it in parts.`, "too_large");
  }
  const first = await send(files, null, job);
  const last = first?.candidates.length ? await send(files, await askWho(first.candidates), job) : first;
  return last?.text ?? "Stopped. Import the files again for whatever has not come in.";
}

/** Resolves to null if it is stopped.
 * @param {Chosen[]} files @param {?string} me null, to be asked if it matters @param {Job} job */
async function send(files, me, job) {
  const listed = files.map(({ name, file }) => ({ name, size: file.size }));
  const manifest = JSON.stringify({ files: listed, me, zone: ownZone() });
  const parts = [`${manifest}\n`, ...files.map(({ file }) => file)];
  const body = new File(parts, "files", { type: "application/x-feltwork-files" });
  let imported = /** @type {?Imported} */ (null);
  const following = job.follow("POST /api/history/imports", body, ({ text, share, result }) => {
    imported = result;
    job.show(share, text);
  });
  job.show(0, "Sending the files…");
  // Leaving the page ends the import, so the browser asks first.
  const ask = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  await following.finally(() => removeEventListener("beforeunload", ask));
  return imported;
}

/** Resolves to a name, or to nothing if the player will not say. @param {string[]} candidates */
async function askWho(candidates) {
  let me = "";
  const answer = (/** @type {string} */ name) => {
    me = name;
    Dialog.current?.close();
  };
  const names = candidates.map((name) => button(name, () => answer(name)));
  const intro = [
    element("p", "muted", "The files do not say. Your answer is kept for later imports."),
    element("p", { id: "candidates", class: "onward" }, ...names),
  ];
  const other = textInput("me");
  const title = "Which player are you in these hands?";
  const fields = [field("Or type your name", other)];
  await ask(title, intro, fields, { deed: "Import", id: "confirm" }, () => answer(other.value.trim()));
  return me;
}
