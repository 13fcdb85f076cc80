import { element } from "../render/dom.js";

/** A file, with its name from the chosen folder down. @typedef {{name: string, file: File}} Chosen */

/** Takes files and folders from the browser's dialog. A page that offers an import also takes what is dropped on it. */
export class FileChooser {
  root = element("input", { type: "file", multiple: "multiple", class: "hidden" });

  /** @param {(files: Chosen[]) => Promise<unknown>} onChosen */
  constructor(onChosen) {
    const { root } = this;
    root.addEventListener("change", async () => {
      if (!root.value) return;
      await onChosen(
        [...(root.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file })),
      );
      root.value = "";
    });
    const drag = async (/** @type {DragEvent} */ event) => {
      const { dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files") || !root.parentElement?.querySelector("#do-import")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      await onChosen((await Promise.all(entries.map(filesIn))).flat());
    };
    document.addEventListener("dragover", drag);
    document.addEventListener("drop", drag);
  }

  /** @param {boolean} folder */
  open(folder) {
    this.root.webkitdirectory = folder;
    this.root.click();
  }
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
