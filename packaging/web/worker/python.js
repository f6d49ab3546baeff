// Pyodide, started from bytes, with a time limit on each call of the harness.

import { decoder, encoder } from "../bridge.js";

const SIGINT = 2;
/** Pyodide asks for a signal very often, and reading the clock is slow. */
const ASKS_PER_LOOK = 64;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Record<string, (argument: string) => string>} */
let harness;
let deadline = Infinity;
let asks = 0;

/** After an error that is not Python's own, the interpreter cannot be trusted again. */
export let hasCrashed = false;

/** Pyodide expects shared memory here, which a page from a file does not get. It only reads [0]. */
const signals = {
  get 0() {
    if (++asks % ASKS_PER_LOOK || performance.now() < deadline) return 0;
    deadline += 1000;
    return SIGINT;
  },
  set 0(_cleared) {},
};

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {{snapshot?: Uint8Array, makesSnapshot?: boolean}} how A start from a snapshot is several times quicker.
 * @param {() => void} writeHarness
 */
export async function start(files, { snapshot, makesSnapshot }, writeHarness) {
  const load = await loaderOf(files);
  pyodide = await load({ _loadSnapshot: snapshot, _makeSnapshot: makesSnapshot });
  // A snapshot holds the modules that were imported, but no files.
  writeHarness();
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import checkboard_harness.browser");
  if (makesSnapshot) postSnapshot();
  harness = pyodide.pyimport("checkboard_harness.browser");
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
}

function postSnapshot() {
  try {
    const snapshot = /** @type {any} */ (pyodide).makeMemorySnapshot();
    postMessage({ type: "snapshot", snapshot }, [snapshot.buffer]);
  } catch {
    // Every later Python then starts as this one did.
  }
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<(options: object) => Promise<import("pyodide").PyodideAPI>>}
 */
async function loaderOf(files) {
  /** @param {string} name */
  const moduleOf = (name) =>
    import(`data:text/javascript,${encodeURIComponent(decoder.decode(files[name]))}`);
  // Pyodide fetches its own files, and this worker has no other use for the network.
  self.fetch = async (address) => {
    const bytes = files[String(address).replace(/.*\//, "")];
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bytes, { status: bytes ? 200 : 404, headers });
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await moduleOf("pyodide.mjs");
  const settings = {
    indexURL: "file:///python/",
    createPyodideModule: (await moduleOf("pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/harness" },
  };
  return (options) => loadPyodide({ ...settings, ...options });
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  writeFile(path, bytes) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  },
  python({ name, argument, seconds }) {
    try {
      deadline = performance.now() + 1000 * seconds;
      return encoder.encode(harness[name](argument));
    } catch (error) {
      hasCrashed = true;
      throw error;
    } finally {
      deadline = Infinity;
    }
  },
};
