// The Web Workers that carry out Rust's requests. Ending a worker is the only way to stop one.

import { textOf } from "../bridge.js";
import { bufferOf, tell } from "./messages.js";
import { pythonFiles } from "./python-files.js";
import { Blocked, startWorker } from "./start-worker.js";

/** Python is interrupted long before this, unless it is inside one long operation. */
const STUCK_AFTER_MS = 20_000;
/** A live call that takes this long may have to be ended, so another Python is made ready. */
const SPARE_AFTER_MS = 500;
const MAX_IDLE_SEARCHERS = 2;

/** @typedef {{id: number, bytes: Uint8Array}} WorkerRequest */
/** @typedef {"stuck" | "crashed" | "blocked" | "noPython"} Failure */

/** One worker, which is replaced whenever it has to be ended, and the requests that wait for it. */
class Slot {
  /** @type {WorkerRequest[]} The worker is busy with the first of these. */
  queue = [];
  /** @type {Promise<Worker> | undefined} */
  ready;
  /** @type {Promise<Worker> | undefined} It takes over if the worker has to be ended. */
  spare;
  spareTimer = 0;
  /** @type {number | undefined} The time at which the worker was given the first request, if it has been. */
  beganAt;
  watchdog = 0;

  /** @param {boolean} hasPython */
  constructor(hasPython) {
    this.hasPython = hasPython;
  }

  /** @returns {Promise<Worker>} */
  spawn() {
    if (!this.ready) {
      this.ready = this.spare ?? startWorker(this.hasPython);
      this.spare = undefined;
    }
    return this.ready;
  }

  prepareSpare() {
    this.spare ??= startWorker(this.hasPython);
    // A failure is reported if the spare comes to be used.
    this.spare.catch(() => {});
  }

  terminate() {
    this.ready?.then((worker) => worker.terminate()).catch(() => {});
    this.ready = undefined;
  }

  /** @param {WorkerRequest} request */
  enqueue(request) {
    this.queue.push(request);
    if (this.queue.length === 1) this.begin(request);
  }

  /** @param {WorkerRequest} request */
  async begin(request) {
    const failure = this.hasPython ? "noPython" : "crashed";
    const worker = await this.spawn().catch((error) => (error instanceof Blocked ? "blocked" : failure));
    if (this.queue[0] !== request) return;
    if (typeof worker === "string") return this.finish(worker, true);
    worker.onmessage = ({ data }) => {
      if (this.queue[0] !== request) return;
      if (data.type === "ended") this.finish(data.failure, data.isSpent);
      else this.forward(data.bytes);
    };
    if (this === pythons.live) this.spareTimer = setTimeout(() => this.prepareSpare(), SPARE_AFTER_MS);
    this.beganAt = performance.now();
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
   * @param {Failure | undefined} failure
   * @param {boolean} isSpent whether the worker has to be replaced
   */
  finish(failure, isSpent) {
    clearTimeout(this.watchdog);
    clearTimeout(this.spareTimer);
    this.beganAt = undefined;
    const done = this.queue.shift();
    if (done) tell({ type: "ended", request: done.id, failure });
    if (isSpent) this.terminate();
    if (this.queue.length) this.begin(this.queue[0]);
  }

  /**
   * @param {number} id
   * @param {number} milliseconds how long the request may take in all, if it has begun
   */
  cancel(id, milliseconds) {
    const request = this.queue.find((queued) => queued.id === id);
    if (!request) return;
    if (request !== this.queue[0]) {
      this.queue.splice(this.queue.indexOf(request), 1);
    } else if (this.beganAt === undefined) {
      // A worker that is still starting is kept for the next request.
      this.finish(undefined, false);
    } else {
      const endIfUnfinished = () => {
        if (this.queue[0] === request) this.finish(undefined, true);
      };
      setTimeout(endIfUnfinished, this.beganAt + milliseconds - performance.now());
    }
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

async function loadPython() {
  try {
    await pythonFiles();
    await pythons.live.spawn().catch((error) => {
      if (error instanceof Blocked) throw error;
      throw new Error(`Python did not start in this browser (${textOf(error)})`);
    });
    tell({ type: "pythonLoaded" });
    // The second Python is wanted soon, but must not slow the first one's first answer.
    setTimeout(() => pythons.oneShot.spawn().catch(() => pythons.oneShot.terminate()), 1500);
  } catch (error) {
    pythons.live.terminate();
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
  cancel({ id, milliseconds }) {
    [...searchers, pythons.live, pythons.oneShot].forEach((slot) => slot.cancel(id, milliseconds));
  },
  loadPython() {
    loading ??= loadPython().finally(() => (loading = null));
  },
};
