// The Web Workers that carry out Rust's requests. Ending a worker is the only way to stop one.

import { textOf } from "../bridge.js";
import { asset } from "./assets.js";
import { bufferOf, tell } from "./messages.js";

/** Python is interrupted long before this, unless it is inside one long operation. */
const STUCK_AFTER_MS = 20_000;
const MAX_IDLE_SEARCHERS = 2;

/** @typedef {{id: number, bytes: Uint8Array}} WorkerRequest */

/** @type {{wasm?: ArrayBuffer, python?: Record<string, ArrayBuffer>}} */
export const supplies = {};

/** The site that shows this page does not let it start a worker. */
class Blocked extends Error {}

/**
 * @param {string} address
 * @returns {Worker}
 */
function startWorker(address) {
  try {
    return new Worker(address, { type: "module" });
  } catch {
    throw new Blocked();
  }
}

/** One worker, which is replaced whenever it has to be ended, and the requests that wait for it. */
class Slot {
  /** @type {WorkerRequest[]} The worker is busy with the first of these. */
  queue = [];
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<Worker> | undefined} */
  ready;
  watchdog = 0;

  /** @param {boolean} hasPython */
  constructor(hasPython) {
    this.hasPython = hasPython;
  }

  /** @returns {Promise<Worker>} */
  spawn() {
    return (this.ready ??= new Promise((resolve, reject) => {
      // From a file, a module worker starts only from a data: address. That also gives the student's
      // code an origin of its own, away from the storage and the cookies of the site.
      const address = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
      const worker = (this.worker = startWorker(address));
      // A worker that a policy has stopped gives an event with no message.
      worker.onerror = (event) => reject(event.message ? new Error(event.message) : new Blocked());
      worker.onmessage = ({ data }) => {
        if (worker !== this.worker) return;
        if (data.type === "ready") resolve(worker);
        else if (data.type === "unable") reject(new Error(data.cause));
        else if (data.type === "ended") this.finish(data.failure, data.isSpent);
        else this.forward(data.bytes);
      };
      worker.postMessage({ wasm: supplies.wasm, python: this.hasPython && supplies.python });
    }));
  }

  terminate() {
    this.worker?.terminate();
    this.worker = this.ready = undefined;
  }

  /** @param {WorkerRequest} request */
  enqueue(request) {
    this.queue.push(request);
    if (this.queue.length === 1) this.begin(request);
  }

  /** @param {WorkerRequest} request */
  async begin(request) {
    const worker = await this.spawn().catch((error) => (error instanceof Blocked ? "blocked" : "crashed"));
    if (this.queue[0] !== request) return;
    if (typeof worker === "string") return this.finish(worker, true);
    this.restartWatchdog();
    worker.postMessage({ request: request.bytes });
  }

  restartWatchdog() {
    clearTimeout(this.watchdog);
    if (this.hasPython) this.watchdog = setTimeout(() => this.finish("stuck", true), STUCK_AFTER_MS);
  }

  /** @param {Uint8Array} bytes what the worker has posted */
  forward(bytes) {
    this.restartWatchdog();
    tell({ type: "posted", request: this.queue[0].id, buffer: bufferOf(bytes) });
  }

  /**
   * @param {"stuck" | "crashed" | "blocked" | undefined} failure
   * @param {boolean} isSpent whether the worker has to be replaced
   */
  finish(failure, isSpent) {
    clearTimeout(this.watchdog);
    const done = this.queue.shift();
    if (done) tell({ type: "ended", request: done.id, failure });
    if (isSpent) this.terminate();
    if (this.queue.length) this.begin(this.queue[0]);
  }

  /**
   * @param {number} id
   * @param {boolean} mayFinish
   */
  cancel(id, mayFinish) {
    const index = this.queue.findIndex((request) => request.id === id);
    if (index > 0) this.queue.splice(index, 1);
    else if (index === 0 && !mayFinish) this.finish(undefined, true);
  }
}

/** @type {Slot[]} */
const searchers = [];
/** The live calls have a Python to themselves, so that no test or recording can change an answer. */
const pythons = { live: new Slot(true), oneShot: new Slot(true) };

/** @returns {Slot} */
function freeSearcher() {
  const idle = searchers.filter((slot) => !slot.queue.length);
  idle.slice(MAX_IDLE_SEARCHERS).forEach((slot) => slot.terminate());
  if (!idle.length) searchers.push(new Slot(false));
  return idle[0] ?? searchers[searchers.length - 1];
}

async function fetchPython() {
  const total = Object.values(PYTHON_FILES).reduce((sum, length) => sum + length);
  let [loaded, percent] = [0, 0];
  let hasFailed = false;
  tell({ type: "pythonLoading", percent });
  /** @param {number} length */
  const count = (length) => {
    const now = Math.floor((100 * (loaded += length)) / total);
    if (now > percent && !hasFailed) tell({ type: "pythonLoading", percent: (percent = now) });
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

async function loadPython() {
  try {
    supplies.python ??= await fetchPython();
    await pythons.live.spawn().catch((error) => {
      pythons.live.terminate();
      if (error instanceof Blocked) throw error;
      throw new Error(`Python did not start in this browser (${textOf(error)})`);
    });
    tell({ type: "pythonLoaded" });
    // The second Python is wanted soon, but must not slow the first one's first answer.
    setTimeout(() => pythons.oneShot.spawn().catch(() => pythons.oneShot.terminate()), 1500);
  } catch (error) {
    tell({ type: "pythonLoaded", error: textOf(error), isBlocked: error instanceof Blocked });
  }
}

/** @type {Promise<void> | null} */
let loading = null;

/** @type {import("../bridge.js").Requests} */
export const requests = {
  /** @param {{pool: "search" | "live" | "oneShot", id: number}} order */
  start({ pool, id }, bytes) {
    (pool === "search" ? freeSearcher() : pythons[pool]).enqueue({ id, bytes });
  },
  cancel({ id, mayFinish }) {
    [...searchers, pythons.live, pythons.oneShot].forEach((slot) => slot.cancel(id, mayFinish));
  },
  loadPython() {
    loading ??= loadPython().finally(() => (loading = null));
  },
};
