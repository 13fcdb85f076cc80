/** @import {Link} from "../model/protocol.js" */
import { copy } from "../render/clipboard.js";
import { element } from "../render/dom.js";
import { Refusal, request } from "../net/api.js";

const LARGEST_FILE = 1_000_000;

/** Saves a link's file, or else copies its content. Resolves to what there is to tell.
 * @param {Link} link */
export async function save(link) {
  if (!link.file) return (await copy(link.content)) ? "Copied." : "This browser does not allow copying.";
  const { data, notes } = link.export ? await exported(link.export) : { data: link.content, notes: [] };
  const href = URL.createObjectURL(new Blob([data]));
  element("a", { href, download: link.file }).click();
  URL.revokeObjectURL(href);
  return notes.join(" ");
}

/** The whole file, so that a failure is a refusal and never half a download.
 * @param {string} format */
async function exported(format) {
  const response = await request("GET /api/history/export", { format });
  const data = await response.blob().catch(() => {
    throw new Refusal("The download was cut short. Try again.", "unreachable");
  });
  /** What it left out. @type {string[]} */
  const notes = JSON.parse(response.headers.get("Feltwork-Notes") ?? "[]");
  return { data, notes };
}

/** @param {File} file */
export async function base64Of(file) {
  if (file.size > LARGEST_FILE)
    throw new Refusal("That file is over 1 MB. Choose a smaller one.", "too_large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
