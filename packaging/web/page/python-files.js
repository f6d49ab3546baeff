// Pyodide's files, which are fetched once, with a report of the progress.

import { asset } from "./assets.js";
import { tell } from "./messages.js";

/** @type {Promise<Record<string, ArrayBuffer>> | undefined} */
let fetching;

/** @returns {Promise<Record<string, ArrayBuffer>>} each file by its name. After a failure, it tries again. */
export function pythonFiles() {
  fetching ??= fetchPython().catch((error) => {
    fetching = undefined;
    throw error;
  });
  return fetching;
}

/** @returns {Promise<Record<string, ArrayBuffer>>} */
async function fetchPython() {
  const total = Object.values(PYTHON_FILES).reduce((sum, length) => sum + length);
  let loaded = 0;
  let percent = 0;
  let hasFailed = false;
  tell({ type: "pythonLoading", percent });
  /** @param {number} length */
  const count = (length) => {
    loaded += length;
    const now = Math.floor((100 * loaded) / total);
    if (now <= percent || hasFailed) return;
    percent = now;
    tell({ type: "pythonLoading", percent });
  };
  const files = Object.keys(PYTHON_FILES).map(async (name) => {
    const bytes = await asset(`python/${name}`, count);
    if (bytes) return [name, bytes];
    throw new Error("this page has no Python; use checkboard-python.html, or the desktop app");
  });
  try {
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    // The other files go on arriving, and their progress would replace the message about this one.
    hasFailed = true;
    throw error;
  }
}
