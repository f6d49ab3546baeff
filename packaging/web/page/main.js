// Starts the app in the page, and gives it its frames.

import { instantiate, textOf } from "../bridge.js";
import { asset } from "./assets.js";
import * as device from "./device.js";
import * as editor from "./editor.js";
import * as elements from "./elements.js";
import * as files from "./files.js";
import { gestures } from "./gestures.js";
import * as keeping from "./keeping.js";
import { isOnMac, listenToKeys } from "./keys.js";
import * as messages from "./messages.js";
import { listenToPointers } from "./pointers.js";
import { supplies } from "./start-worker.js";
import * as storage from "./storage.js";
import * as workers from "./workers.js";

/** A new size can bring a scroll bar or a lower density, each of which needs one more picture. */
const MAX_RESIZES = 3;

const cover = elements.byId("cover");
let maxCanvasPixels = 0;
let nextFrameAt = 0;
let isInFrame = false;
let hasStopped = false;

/** @param {string} sentence */
function stop(sentence) {
  hasStopped = true;
  Object.assign(cover, { textContent: sentence, hidden: false });
  elements.app.inert = true;
  if (device.page.wouldLoseCode) {
    const box = Object.assign(document.createElement("textarea"), { value: editor.text(), rows: 16, cols: 60 });
    const label = document.createElement("label");
    label.append("This browser has not kept your code, so copy it first.", document.createElement("br"), box);
    cover.append(label);
  }
}

/** Runs the game loop once, and again if its picture needs a canvas of another size. */
function paint() {
  for (let resizes = 0; resizes <= MAX_RESIZES; resizes++) {
    device.reportDevice(maxCanvasPixels);
    wasm_exports.frame();
    const [width, height] = device.page.pixels;
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  }
}

/** A click or a key also runs a frame, since WebKit lets only those open a dialog or copy. */
function frame() {
  if (hasStopped || isInFrame) return;
  isInFrame = true;
  try {
    paint();
    editor.focusEditorIfNew();
    if (!cover.hidden) cover.hidden = true;
  } catch (error) {
    stop(`Checkboard has stopped (${textOf(error)}). Reload the page to go on from your last move.`);
  }
  isInFrame = false;
}

function animate() {
  if (performance.now() >= nextFrameAt) frame();
  requestAnimationFrame(animate);
}

/** @returns {string[]} those of the address, after any that this page was built with */
function flags() {
  const builtIn = document.documentElement.dataset.flags;
  const all = new URLSearchParams(`${builtIn}&${location.search.slice(1)}`);
  return [...all].map(([key, value]) => (key === "lesson" ? `${key}=${value}` : key));
}

function storeNow() {
  messages.tell({ type: "hidden" });
  frame();
}

/** @type {import("../bridge.js").Requests} */
const requests = {
  ...messages.requests,
  ...device.requests,
  ...editor.requests,
  ...elements.requests,
  ...files.requests,
  ...keeping.requests,
  ...storage.requests,
  ...workers.requests,
  begin: () => ({
    flags: flags(),
    hasPython: editor.hasEditor,
    isOnMac,
    lesson: keeping.lessonBeforeReload(),
  }),
  gestures: () => gestures.splice(0),
  rest(milliseconds) {
    nextFrameAt = performance.now() + milliseconds;
  },
  log: (line) => console.log(line),
};

async function start() {
  const gl = canvas.getContext("webgl", { antialias: false });
  if (!gl) {
    return stop("Checkboard needs WebGL, and this browser has it switched off or does not have it.");
  }
  maxCanvasPixels = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  const wasm = await asset("checkboard.wasm");
  if (!wasm) return stop("This copy of the page is incomplete. Download it again.");
  supplies.wasm = wasm;
  // miniquad's loop would bring its own listeners, which take F5 and Tab from the browser.
  // macroquad would clear the canvas in every frame, but an unchanged picture is not drawn again.
  const graphics = { ...importObject.env, run_animation_loop() {}, glClear() {} };
  wasm_exports = await instantiate(wasm, requests, graphics);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();

  listenToPointers(frame);
  listenToKeys(frame);
  files.listenForFiles();
  keeping.listenForPastesAndLinks();
  storage.listenToOtherTabs();
  canvas.addEventListener("webglcontextlost", () => {
    storeNow();
    stop("The browser has taken its graphics away. Reload the page to go on from your last move.");
  });
  addEventListener("pagehide", storeNow);
  document.addEventListener("visibilitychange", storeNow);
  // A hidden tab gets no animation frames, but its workers go on.
  setInterval(() => document.hidden && frame(), 1000);
  animate();
}

start().catch((error) => stop(`Checkboard could not start: ${textOf(error)}.`));
