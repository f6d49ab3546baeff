// The other side of src/platform/web/bridge.rs, for the page and for its workers.

/**
 * What Rust may ask for. A function answers with bytes, or with anything that JSON can hold.
 * @typedef {Record<string, (argument: any, bytes: Uint8Array<ArrayBuffer>) => unknown>} Requests
 */

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/**
 * @param {unknown} error
 * @returns {string}
 */
export function textOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {BufferSource} wasm
 * @param {Requests} requests
 * @param {WebAssembly.ModuleImports} graphics miniquad's imports, which a worker does without
 * @returns {Promise<Record<string, any>>} the module's exports
 */
export async function instantiate(wasm, requests, graphics) {
  /** @type {Uint8Array} */
  let reply = new Uint8Array();
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const memory = (start, length) => new Uint8Array(exports.memory.buffer, start >>> 0, length);

  const checkboard = {
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => number} */
    request(json, jsonLength, bytes, length) {
      try {
        const [name, argument] = JSON.parse(decoder.decode(memory(json, jsonLength)));
        const result = requests[name](argument, memory(bytes, length).slice()) ?? null;
        reply = result instanceof Uint8Array ? result : encoder.encode(JSON.stringify(result));
        return reply.length;
      } catch (error) {
        reply = encoder.encode(textOf(error));
        return -1 - reply.length;
      }
    },
    /** @param {number} into */
    take_reply: (into) => memory(into, reply.length).set(reply),
    milliseconds: () => performance.now(),
  };

  const module = await WebAssembly.compile(wasm);
  /** @type {WebAssembly.Imports} */
  const imports = { checkboard, env: { ...graphics } };
  // The zip crate links to wasm-bindgen for random numbers, which it needs only to encrypt.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] ??= () => {
      throw new Error(`${name} is not available here`);
    };
  }
  /** @type {Record<string, any>} */
  const exports = (await WebAssembly.instantiate(module, imports)).exports;
  return exports;
}
