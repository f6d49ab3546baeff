// The mouse, fingers and keys. `Gesture` in src/window/browser.rs reads them.

/** Keys that the page keeps from the browser. Every other key does what it does on any page. */
const OWN_KEYS = /^(Arrow.*|Page.*|Home|End|Enter|Backspace|F1|.)$/u;
/** With Ctrl or Cmd. Pasting arrives as an event of its own. */
const OWN_COMMANDS = /^[zycso]$/;
/** A finger that moves further than this many CSS pixels is dragging. */
const TAP_REACH = 10;
/** One notch of a wheel in pixels, in lines and in pages. */
const NOTCH = [100, 3, 1];

export const isOnMac = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** @type {object[]} */
export const gestures = [];

/** Whether the app has another button for Tab and for Shift+Tab. If not, the focus may leave. */
export const takesTab = [true, true];

/** Clickers have a button that sends F5, and a reload would end the lecture. */
export const lecture = { isOn: false };

/**
 * @param {MouseEvent} event
 * @returns {number[]} in the canvas's own pixels
 */
function pixelOf(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    ((event.clientX - left) * canvas.width) / width,
    ((event.clientY - top) * canvas.height) / height,
  ];
}

/** @param {PointerEvent} event */
function press(event) {
  gestures.push({ type: "press", isRight: event.button === 2, at: pixelOf(event) });
}

function listenToPointers() {
  /**
   * A browser opens a dialog for a finger only once it has lifted, so a tap waits until then.
   * @type {PointerEvent | null}
   */
  let touch = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || ![0, 2].includes(event.button)) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") press(event);
    else touch = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (touch) {
      if (Math.hypot(event.x - touch.x, event.y - touch.y) < TAP_REACH) return;
      press(touch);
      touch = null;
    }
    gestures.push({ type: "move", at: pixelOf(event) });
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      if (touch && type === "pointerup") press(touch);
      touch = null;
      gestures.push({ type: "release" });
      if (event.pointerType === "touch") gestures.push({ type: "move", at: [-1, -1] });
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  gestures.push({ type: "wheel", notches: -event.deltaY / NOTCH[event.deltaMode] });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Alt is for the browser's shortcuts, except where it types: as Option on a Mac, and as AltGr,
  // which Windows reports as Ctrl with Alt.
  const isOption = isOnMac && !event.metaKey && /^.$/u.test(event.key);
  if (event.altKey && !event.ctrlKey && !isOption) return;
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  // On a Greek or Cyrillic keyboard, commands go by the Latin letter in the key's place.
  const isForeign = isCommand && /^[^ -~]$/u.test(event.key);
  const name = isForeign ? event.code.replace("Key", "") : event.key;
  if (name === "F5") {
    if (!lecture.isOn || isCommand) return;
    event.preventDefault();
  } else if (isCommand) {
    const letter = name.toLowerCase();
    if (!OWN_COMMANDS.test(letter) || (event.shiftKey && letter !== "z")) return;
  }
  if (isCommand || OWN_KEYS.test(name) || (name === "Tab" && takesTab[Number(event.shiftKey)])) {
    event.preventDefault();
  }
  gestures.push({ type: "key", name, isCommand, isShifted: event.shiftKey, isRepeat: event.repeat });
}

export function listenToInput() {
  listenToPointers();
  addEventListener("keydown", onKey);
}
