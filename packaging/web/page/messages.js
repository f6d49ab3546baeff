// What the page has to tell Rust at its next frame. `Message` in src/platform/web/mod.rs reads it.

/**
 * @typedef {{type: "posted", chore: number, parcel: number}
 *   | {type: "ended", chore: number, failure?: "stuck" | "crashed"}
 *   | {type: "files", files: {name: string, parcel?: number, trouble?: string}[]}
 *   | {type: "pythonLoading", percent: number}
 *   | {type: "pythonLoaded" | "copied", trouble?: string}
 *   | {type: "pasted", text?: string, trouble?: string}
 *   | {type: "linked", link: string}
 *   | {type: "hidden"}} Message
 */

/** @type {Message[]} */
const messages = [];
/** @type {Map<number, Uint8Array>} */
const parcels = new Map();
let parcelsMade = 0;

/** @param {Message} message */
export function tell(message) {
  messages.push(message);
}

/**
 * Keeps bytes until Rust takes them.
 * @param {Uint8Array} bytes
 * @returns {number}
 */
export function parcelOf(bytes) {
  parcels.set(++parcelsMade, bytes);
  return parcelsMade;
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  messages: () => messages.splice(0),
  take(parcel) {
    const bytes = parcels.get(parcel);
    parcels.delete(parcel);
    return bytes;
  },
};
