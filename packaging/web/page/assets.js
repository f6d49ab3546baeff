// The large files: inside the page when it is one file, and beside it when it is a site.

import { decode } from "../base85.js";

/** So many characters are decoded between two frames. They must be whole groups of five. */
const SLICE = 1_000_000;
const isSite = document.documentElement.dataset.kind === "site";

/** @type {Promise<unknown>} */
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * @param {string} name
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>> | null | undefined>}
 */
async function streamOf(name) {
  if (isSite) {
    const response = await fetch(name).catch(() => null);
    if (!response?.ok) throw new Error(`${name} could not be fetched from this site`);
    return response.body;
  }
  // Python comes after the script, so that the first frame need not wait for it. An element that
  // has nothing after it yet may be only half read.
  if (!document.getElementById(name)?.nextSibling) await parsed;
  const element = document.getElementById(name);
  return element && decoded(element).pipeThrough(new DecompressionStream("gzip"));
}

/**
 * @param {HTMLElement} element
 * @returns {ReadableStream<BufferSource>}
 */
function decoded(element) {
  const text = element.textContent ?? "";
  let bytesLeft = Number(element.dataset.length);
  let start = 0;
  return new ReadableStream({
    async pull(output) {
      const bytes = decode(text.slice(start, start + SLICE)).subarray(0, bytesLeft);
      output.enqueue(bytes);
      start += SLICE;
      bytesLeft -= bytes.length;
      if (start >= text.length) output.close();
      else await new Promise((resolve) => setTimeout(resolve));
    },
  });
}

/**
 * @param {string} name
 * @param {(length: number) => void} [onChunk]
 * @returns {Promise<ArrayBuffer | null>} null if this page was built without it
 */
export async function asset(name, onChunk) {
  const counter = new TransformStream({
    transform(chunk, output) {
      onChunk?.(chunk.length);
      output.enqueue(chunk);
    },
  });
  const stream = await streamOf(name);
  return stream ? new Response(stream.pipeThrough(counter)).arrayBuffer() : null;
}
