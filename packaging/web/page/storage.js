// The browser's storage.

import { decoder } from "../bridge.js";
import { tell } from "./messages.js";

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(`its storage is ${isFull ? "full" : "blocked"}`, { cause: error });
  }
}

export function listenToOtherTabs() {
  addEventListener("storage", ({ key }) => {
    // The key is null if the whole storage has been cleared.
    if (key !== "checkboard.state") tell({ type: "storageChanged" });
  });
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  getItem: (key) => withStorage((storage) => storage.getItem(key)?.toWellFormed()),
  setItem: (key, bytes) => withStorage((storage) => storage.setItem(key, decoder.decode(bytes))),
  removeItem: (key) => withStorage((storage) => storage.removeItem(key)),
};
