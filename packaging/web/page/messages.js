// What the page has to tell Rust at its next frame. `Message` in src/platform/web/mod.rs reads it.

/**
 * @typedef {{type: "posted", request: number, buffer: number}
 *   | {type: "ended", request: number, failure?: import("./workers.js").Failure}
 *   | {type: "files", files: {name: string, buffer?: number, error?: string}[]}
 *   | {type: "pythonLoading", percent: number}
 *   | {type: "pythonLoaded", error?: string, isBlocked?: boolean}
 *   | {type: "copied", error?: string}
 *   | {type: "pasted", text?: string, error?: string}
 *   | {type: "typed", text: string}
 *   | {type: "edited", revision: number, text: string}
 *   | {type: "storageChanged"}
 *   | {type: "device", device: object}
 *   | {type: "linked", link: string}
 *   | {type: "hidden"}} Message
 */

/** @type {Message[]} */
const messages = [];
/** @type {Map<number, Uint8Array>} */
const buffers = new Map();
let buffersMade = 0;

/** @param {Message} message */
export function tell(message) {
  messages.push(message);
}

/**
 * Keeps bytes until Rust takes them.
 * @param {Uint8Array} bytes
 * @returns {number}
 */
export function bufferOf(bytes) {
  buffers.set(++buffersMade, bytes);
  return buffersMade;
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  messages: () => messages.splice(0),
  take(buffer) {
    const bytes = buffers.get(buffer);
    buffers.delete(buffer);
    return bytes;
  },
};
