// A Web Worker. It is sent the app's module once, and then one request at a time.

import { instantiate, textOf } from "../bridge.js";
import * as python from "./python.js";

/** @type {Uint8Array | undefined} */
let currentRequest;
/** @type {Record<string, any>} */
let app;

/** @type {import("../bridge.js").Requests} */
const requests = {
  ...python.requests,
  currentRequest: () => currentRequest,
  post: (_, bytes) => postMessage({ type: "posted", bytes }, [bytes.buffer]),
};

/** @param {{wasm: ArrayBuffer, python?: Record<string, ArrayBuffer>, snapshot?: Uint8Array, makesSnapshot?: boolean}} supplies */
async function prepare(supplies) {
  try {
    app = await instantiate(supplies.wasm, requests, {});
    if (supplies.python) await python.start(supplies.python, supplies, () => app.checkboard_write_harness());
    postMessage({ type: "ready" });
  } catch (error) {
    postMessage({ type: "unable", cause: textOf(error) });
  }
}

function work() {
  try {
    app.checkboard_work();
    postMessage({ type: "ended", isSpent: python.hasCrashed });
  } catch {
    postMessage({ type: "ended", failure: "crashed", isSpent: true });
  }
}

addEventListener("message", ({ data }) => {
  currentRequest = data.request;
  if (currentRequest) work();
  else prepare(data);
});
