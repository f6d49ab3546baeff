// From miniquad's gl.js, which runs before the page's own script.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: Record<string, any>;
declare var wasm_memory: WebAssembly.Memory;

// From editor/main.js, which only a page with Python has.
declare function loadCodeEditor(): typeof import("../editor/main.js");

// From build.js.
/** The font of the editor, in Base64. */
declare const CODE_FONT: string;
declare const WORKER_SOURCE: string;
/** The length in bytes of each of Pyodide's files. */
declare const PYTHON_FILES: Record<string, number>;

interface DataTransferItem {
  /** Only Chromium has it. */
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
