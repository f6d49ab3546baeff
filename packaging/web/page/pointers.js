// The mouse and fingers, and the clicks that a screen reader makes.

import { page } from "./device.js";
import { app, idOf, isEditable } from "./elements.js";
import { gestures } from "./gestures.js";

/** A finger that moves further than this many CSS pixels is dragging. */
const TAP_REACH = 10;
/** One notch of a wheel in pixels, in lines and in pages. */
const NOTCH = [100, 3, 1];
const NOWHERE = [-1, -1];

/**
 * The pointer that has gone down, until its click. A finger presses only once it is known to tap or
 * to drag, since it may be scrolling the page.
 * @type {{event: PointerEvent, hasPressed: boolean} | null}
 */
let down = null;

/** @type {(event: Event, selector: string) => boolean} */
const isInside = (event, selector) => event.target instanceof Element && !!event.target.closest(selector);

/** @type {(start: PointerEvent, now: PointerEvent) => boolean} */
const isTap = (start, now) => Math.hypot(now.x - start.x, now.y - start.y) < TAP_REACH;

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

/** @param {MouseEvent} event */
function press(event) {
  gestures.push({ type: "press", isRight: event.button === 2, at: pixelOf(event) });
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (!event.isPrimary || ![0, 2].includes(event.button)) return;
  // A box takes its own clicks, and an element that is not drawn has no place to be pressed at.
  if (isEditable(event.target) || isInside(event, ".visually-hidden")) return;
  down = { event, hasPressed: event.pointerType === "mouse" };
  if (down.hasPressed) press(event);
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!event.isPrimary) return;
  if (down && !down.hasPressed) {
    const start = down.event;
    if (isTap(start, event) || !isInside(start, "[data-drags]")) return;
    app.setPointerCapture(event.pointerId);
    down.hasPressed = true;
    press(start);
  }
  gestures.push({ type: "move", at: pixelOf(event) });
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (!event.isPrimary || !down) return;
  const ending = down;
  if (ending.hasPressed) {
    gestures.push({ type: "release" });
    if (event.pointerType === "touch") gestures.push({ type: "move", at: NOWHERE });
  }
  // A tap is completed by its click. Any other pointer is forgotten once its click has had its turn.
  if (ending.hasPressed || event.type === "pointercancel" || !isTap(ending.event, event)) {
    setTimeout(() => {
      if (down === ending) down = null;
    });
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const id = idOf(event.target);
  if (!down && id !== null) {
    gestures.push({ type: "activate", id });
  } else if (down && !down.hasPressed) {
    press(event);
    gestures.push({ type: "release" }, { type: "move", at: NOWHERE });
  }
  down = null;
}

/**
 * A mouse gives the focus to no control, so that Space and Enter keep their meaning after a click.
 * @param {MouseEvent} event
 */
function keepFocusOffControls(event) {
  if (!down?.hasPressed) return;
  event.preventDefault();
  app.focus({ preventScroll: true });
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey || event.metaKey || isEditable(event.target)) return;
  if (page.isScrolling && !isInside(event, "[data-drags]:is([role=list], [role=grid])")) return;
  event.preventDefault();
  gestures.push({ type: "wheel", notches: -event.deltaY / NOTCH[event.deltaMode] });
}

/** @param {() => void} runFrame */
export function listenToPointers(runFrame) {
  app.addEventListener("pointerdown", onDown);
  app.addEventListener("mousedown", keepFocusOffControls);
  // A drag goes on when the pointer leaves the app.
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", onUp);
  app.addEventListener("click", (event) => {
    onClick(event);
    runFrame();
  });
  app.addEventListener("contextmenu", (event) => {
    if (!isEditable(event.target)) event.preventDefault();
  });
  app.addEventListener("wheel", onWheel, { passive: false });
}
