// What the user has done since the last frame. `Gesture` in src/window/browser.rs reads it.

/** @type {object[]} */
export const gestures = [];
