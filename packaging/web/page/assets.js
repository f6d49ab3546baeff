// The large files: inside the page when it is one file, and beside it when it is a site.

const SLICE = 1 << 18;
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
  // Python comes after the script, so that the first frame need not wait for it.
  if (!document.getElementById(name)) await parsed;
  const base64 = document.getElementById(name)?.textContent;
  return base64 ? decoded(base64).pipeThrough(new DecompressionStream("gzip")) : null;
}

/**
 * A slice at a time, with room for frames between.
 * @param {string} base64
 * @returns {ReadableStream<BufferSource>}
 */
function decoded(base64) {
  let start = 0;
  return new ReadableStream({
    async pull(output) {
      const text = atob(base64.slice(start, (start += SLICE)));
      const bytes = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
      output.enqueue(bytes);
      if (start >= base64.length) output.close();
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
