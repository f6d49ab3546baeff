// Files that are chosen, dropped or downloaded.

import { bufferOf, tell } from "./messages.js";

const MAX_BYTES = 100 << 20;
const MAX_FILES = 64;

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));

/**
 * The Python files of the last drop, where the browser lets them be read again.
 * @type {FileSystemFileHandle[]}
 */
let handles = [];

/** @type {Map<string, number>} */
const downloadCounts = new Map();

/** @param {File} file */
async function read(file) {
  const name = file.name;
  if (file.size > MAX_BYTES) return { name, error: "it is larger than a page’s limit of 100 MiB" };
  try {
    return { name, buffer: bufferOf(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { name, error: "it is a folder, or the browser may not read it" };
  }
}

/** @param {File[]} files */
async function open(files) {
  const error = `no more than ${MAX_FILES} files can be opened together`;
  if (files.length > MAX_FILES) tell({ type: "files", files: [{ name: files[0].name, error }] });
  else tell({ type: "files", files: await Promise.all(files.map(read)) });
}

/** @param {DragEvent} event */
async function onDrop(event) {
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  const items = [...(event.dataTransfer?.items ?? [])];
  const promised = items.map((item) => item.getAsFileSystemHandle?.().catch(() => null));
  await open(files);
  if (files.some((file) => /\.(py|py\.txt|ipynb|zip)$/i.test(file.name))) {
    const all = await Promise.all(promised);
    handles = /** @type {FileSystemFileHandle[]} */ (all.filter((one) => one?.kind === "file"));
  }
}

/** WebKit opens the dialog only during the user's own event, in which main.js runs a frame. */
function choose() {
  chooser.click();
}

/**
 * Numbers a name that this page has used before, as a desktop does. The browser would otherwise
 * choose a name that the page cannot announce.
 * @param {string} name
 * @returns {string}
 */
function unusedName(name) {
  const count = (downloadCounts.get(name) ?? 0) + 1;
  downloadCounts.set(name, count);
  return count === 1 ? name : name.replace(/\.[^.]*$/, `-${count}$&`);
}

export function listenForFiles() {
  chooser.addEventListener("change", async () => {
    handles = [];
    await open([...(chooser.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", onDrop);
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  chooseFiles: choose,
  reopenFiles() {
    if (!handles.length) return choose();
    Promise.all(handles.map((handle) => handle.getFile())).then(open, choose);
  },
  download(wantedName, bytes) {
    const name = unusedName(wantedName);
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    // The site around a frame can forbid downloads, and nothing tells the page that it has.
    return { name, mayBeBlocked: window !== top };
  },
};
