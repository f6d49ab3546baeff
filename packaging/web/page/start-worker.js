// Starts one Web Worker, and gives it what it needs.

import { pythonFiles } from "./python-files.js";

/** @type {{wasm?: ArrayBuffer}} The page sets this once it has loaded the app's module. */
export const supplies = {};

/** @type {Uint8Array | undefined} This is the memory of a Python that has started. */
let snapshot;
/** Pyodide calls snapshots experimental, so they are given up after one failure. */
let usesSnapshots = true;

/** The site that shows this page does not let it start a worker. */
export class Blocked extends Error {}

/** @returns {Worker} */
function newWorker() {
  // From a file, a module worker starts only from a data: address. That also gives the student's
  // code an origin of its own, away from the storage and the cookies of the site.
  const address = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
  try {
    return new Worker(address, { type: "module" });
  } catch {
    throw new Blocked();
  }
}

/**
 * @param {boolean} hasPython
 * @returns {Promise<Worker>} the worker, once it is ready for a request
 */
export async function startWorker(hasPython) {
  if (!hasPython) return startWith({});
  const python = await pythonFiles();
  if (usesSnapshots) {
    try {
      return await startWith({ python, snapshot, makesSnapshot: !snapshot });
    } catch (error) {
      if (error instanceof Blocked) throw error;
      usesSnapshots = false;
    }
  }
  return startWith({ python });
}

/**
 * @param {object} settings
 * @returns {Promise<Worker>}
 */
function startWith(settings) {
  const worker = newWorker();
  const ready = new Promise((resolve, reject) => {
    // A worker that a policy has stopped gives an event with no message.
    worker.onerror = (event) => reject(event.message ? new Error(event.message) : new Blocked());
    worker.onmessage = ({ data }) => {
      if (data.type === "ready") resolve(worker);
      else if (data.type === "snapshot") snapshot ??= data.snapshot;
      else reject(new Error(data.cause));
    };
  });
  ready.catch(() => worker.terminate());
  worker.postMessage({ wasm: supplies.wasm, ...settings });
  return ready;
}
