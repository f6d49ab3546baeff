// The keys, the focus, and typing in a box.

import { page } from "./device.js";
import { editorAround } from "./editor.js";
import { idOf, isTextBox } from "./elements.js";
import { gestures } from "./gestures.js";
import { tell } from "./messages.js";

/** Keys that the page keeps from the browser. Every other key does what it does on any page. */
const OWN_KEYS = /^(Arrow.*|Page.*|Home|End|Enter|Backspace|F1|.)$/u;
/** The page handles these letters when Ctrl or Cmd is held. Pasting arrives as an event of its own. */
const OWN_COMMANDS = /^[zycso]$/;
/** The browser edits a box, and passes on only these keys. */
const KEYS_FROM_A_BOX = ["Enter", "Escape", "F1"];
/** The editor keeps every key but F1, and these with Ctrl or Cmd. */
const COMMANDS_FROM_THE_EDITOR = ["s", "o"];

export const isOnMac = /Mac|iPad|iPhone/.test(navigator.userAgent);

/** @type {(event: KeyboardEvent) => boolean} */
const hasCommandKey = (event) => (event.ctrlKey && !event.altKey) || event.metaKey;

/**
 * On a Greek or Cyrillic keyboard, commands go by the Latin letter in the key's place.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf(event) {
  const isForeign = hasCommandKey(event) && /^[^ -~]$/u.test(event.key);
  return isForeign ? event.code.replace("Key", "") : event.key;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is for the box that it is typed in, or scrolls the page
 */
function isLeftToBrowser(event) {
  if (editorAround(event.target)) {
    const isPassedOn = hasCommandKey(event) && COMMANDS_FROM_THE_EDITOR.includes(nameOf(event).toLowerCase());
    return event.key !== "F1" && !isPassedOn;
  }
  if (isTextBox(event.target)) return event.isComposing || !KEYS_FROM_A_BOX.includes(event.key);
  const isOnList = event.target instanceof Element && event.target.matches("[role=list]");
  return event.key.startsWith("Page") && !!page.isScrolling && !page.isLecturing && !isOnList;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isLeftToBrowser(event)) return;
  // Alt is for the browser's shortcuts, except where it types: as Option on a Mac, and as AltGr,
  // which Windows reports as Ctrl with Alt.
  const isOption = isOnMac && !event.metaKey && /^.$/u.test(event.key);
  if (event.altKey && !event.ctrlKey && !isOption) return;
  const isCommand = hasCommandKey(event);
  const name = nameOf(event);
  if (name === "F5") {
    // Clickers have a button that sends F5, and a reload would interrupt the lecture.
    if (!page.isLecturing || isCommand) return;
    event.preventDefault();
  } else if (isCommand) {
    const letter = name.toLowerCase();
    if (!OWN_COMMANDS.test(letter) || (event.shiftKey && letter !== "z")) return;
  }
  if (isCommand || OWN_KEYS.test(name)) event.preventDefault();

  const isOnControl = event.target instanceof HTMLElement && "control" in event.target.dataset;
  if (isOnControl && ["Enter", " "].includes(name)) {
    if (!event.repeat) gestures.push({ type: "activate", id: idOf(event.target) });
  } else {
    gestures.push({ type: "key", name, isCommand, isShifted: event.shiftKey, isRepeat: event.repeat });
  }
}

/** @param {() => void} runFrame */
export function listenToKeys(runFrame) {
  addEventListener("keydown", (event) => {
    onKey(event);
    if (gestures.length && !event.repeat) runFrame();
  });
  addEventListener("focusin", (event) => gestures.push({ type: "focus", id: idOf(event.target) }));
  addEventListener("input", ({ target }) => {
    if (!isTextBox(target) || idOf(target) === null) return;
    tell({ type: "typed", text: target.value.toWellFormed() });
    runFrame();
  });
}
