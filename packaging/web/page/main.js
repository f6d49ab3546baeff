// Starts the app in the page, and gives it its frames.

import { instantiate, textOf } from "../bridge.js";
import { asset } from "./assets.js";
import * as files from "./files.js";
import { gestures, isOnMac, lecture, listenToInput, takesTab } from "./input.js";
import * as keeping from "./keeping.js";
import * as messages from "./messages.js";
import * as workers from "./workers.js";

/** A screen reader cannot keep up with a running search, so it hears no more often than this. */
const SPEAK_EVERY_MS = 300;

let nextFrameAt = 0;
let hasStopped = false;
/** @type {Record<string, string>} By the id of a live region. */
const toSpeak = {};

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} sentence */
function stop(sentence) {
  hasStopped = true;
  Object.assign(element("cover"), { textContent: sentence, hidden: false });
}

function frame() {
  if (hasStopped) return;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
    Math.max(1, Math.round(length * devicePixelRatio)),
  );
  try {
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
      wasm_exports.resize(width, height);
    }
    wasm_exports.frame();
    element("cover").hidden = true;
  } catch (error) {
    stop(`Checkboard has stopped (${textOf(error)}). Reload the page to go on from your last move.`);
  }
}

function animate() {
  if (performance.now() >= nextFrameAt) frame();
  requestAnimationFrame(animate);
}

function speak() {
  for (const [id, text] of Object.entries(toSpeak)) {
    if (element(id).textContent !== text) element(id).textContent = text;
  }
}

function storeNow() {
  messages.tell({ type: "hidden" });
  frame();
}

/** @type {import("../bridge.js").Requests} */
const requests = {
  ...messages.requests,
  ...files.requests,
  ...keeping.requests,
  ...workers.requests,
  begin: () => ({
    flags: [...new URLSearchParams(location.search)].map(([key, value]) =>
      key === "lesson" ? `${key}=${value}` : key,
    ),
    isOnMac,
  }),
  gestures: () => gestures.splice(0),
  rest: (milliseconds) => void (nextFrameAt = performance.now() + milliseconds),
  log: (line) => console.log(line),
  show(now) {
    Object.assign(toSpeak, { status: now.status, message: now.message ?? "" });
    Object.assign(takesTab, now.takesTab);
    lecture.isOn = now.isLecturing;
  },
};

async function start() {
  if (!canvas.getContext("webgl", { antialias: false })) {
    return stop("Checkboard needs WebGL, and this browser has it switched off or does not have it.");
  }
  const wasm = await asset("checkboard.wasm");
  if (!wasm) return stop("This copy of the page is incomplete. Download it again.");
  workers.supplies.wasm = wasm;
  // miniquad's loop would bring its own listeners, which take F5 and Tab from the browser.
  const graphics = { ...importObject.env, run_animation_loop() {} };
  wasm_exports = await instantiate(wasm, requests, graphics);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();

  listenToInput();
  files.listenForFiles();
  keeping.listenForPastesAndLinks();
  canvas.addEventListener("webglcontextlost", () => {
    storeNow();
    stop("The browser has taken its graphics away. Reload the page to go on from your last move.");
  });
  addEventListener("pagehide", storeNow);
  document.addEventListener("visibilitychange", storeNow);
  // A hidden tab gets no animation frames, but its workers go on.
  setInterval(() => document.hidden && frame(), 1000);
  setInterval(speak, SPEAK_EVERY_MS);
  animate();
}

start().catch((error) => stop(`Checkboard could not start: ${textOf(error)}.`));
