/** @import {Job} from "../control/job.js" */
/** @import {Imported} from "../model/protocol.js" */
import { Dialog } from "../dialogs/dialog.js";
import { Refusal } from "../net/api.js";
import { button, element } from "../render/dom.js";
import { field, form, submitRow } from "../render/forms.js";

const LARGEST_IMPORT_MB = 512;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

/** A file, with its name from the chosen folder down. @typedef {{name: string, file: File}} Chosen */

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

/** @param {HTMLInputElement} picker @returns {Chosen[]} */
export function picked({ files }) {
  return [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}

/** With all that is in any folders. @param {DataTransfer} transfer */
export async function dropped({ items }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return (await Promise.all(entries.map(filesIn))).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Chosen[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((got, fail) => /** @type {FileSystemFileEntry} */ (entry).file(got, fail));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const folder = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** A hundred at a time. @type {FileSystemEntry[]} */
    const some = await new Promise((got, fail) => folder.readEntries(got, fail));
    if (!some.length) return found;
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/** Resolves to null if it is stopped.
 * @param {Chosen[]} files @param {?string} me null, to be asked if it matters @param {Job} job */
async function send(files, me, job) {
  const listed = files.map(({ name, file }) => ({ name, size: file.size }));
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const manifest = JSON.stringify({ files: listed, me, zone });
  const parts = [`${manifest}\n`, ...files.map(({ file }) => file)];
  const body = new File(parts, "files", { type: "application/x-feltwork-files" });
  let imported = /** @type {?Imported} */ (null);
  const following = job.follow("POST /api/history/imports", body, ({ text, share, result }) => {
    imported = result;
    job.show(share, text);
  });
  job.show(0, "Sending the files…");
  await following;
  return imported;
}

/** Resolves to a name, or to nothing if the player will not say. @param {string[]} candidates */
async function askWho(candidates) {
  let me = "";
  const answer = (/** @type {string} */ name) => {
    me = name;
    dialog.close();
  };
  const names = candidates.map((name) => [button(name, () => answer(name), { class: "button" }), " "]);
  const other = element("input", { id: "me", type: "text", autocomplete: "off" });
  const dialog = new Dialog("Which player are you in these hands?", [
    element("p", "muted", "The files do not say. Your answer is kept for later imports."),
    element("p", { id: "candidates", class: "field" }, ...names.flat()),
    form([field("Or type your name", other), submitRow("Import", "confirm")], () =>
      answer(other.value.trim()),
    ),
  ]);
  await dialog.closed;
  return me;
}
