// Puts the pages together. Usage: node build.js APP.wasm GL.js NOTICES.txt PYTHON-NOTICES.txt OUT

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";

import { encode } from "./base85.js";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

const [wasmPath, loaderPath, noticesPath, pythonNoticesPath, out] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {string}
 */
function bundle(entry, options) {
  const entryPoints = [join(here, entry)];
  return buildSync({ ...options, entryPoints, bundle: true, write: false }).outputFiles[0].text;
}

/**
 * The other side of page/assets.js.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function carried(name, bytes) {
  const gzipped = gzipSync(bytes, { level: 9 });
  const text = encode(gzipped);
  if (/<\/script/i.test(text)) throw new Error(`${name} happens to spell the end of its element.`);
  return `<script type="application/gzip" id="${name}" data-length="${gzipped.length}">${text}</script>`;
}

/** @returns {string} miniquad's loader, without its alert about depth textures, which the app never uses */
function loader() {
  const alert = 'alert("Cant initialize WEBGL_depth_texture extension");';
  const source = readFileSync(loaderPath, "utf8");
  if (!source.includes(alert)) throw new Error(`${loaderPath} has changed. Look for its alerts.`);
  return source.replace(alert, "");
}

/** @typedef {Record<string, Uint8Array>} Files */

/** @returns {Promise<{site: Files, file: Files}>} Python's files, for each kind of page */
async function pythonFiles() {
  const folder = join(here, "node_modules/pyodide");
  const unchanged = Object.fromEntries(PYODIDE_FILES.map((name) => [name, readFileSync(join(folder, name))]));
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(readFileSync(join(here, "compile_stdlib.py"), "utf8"));
  pyodide.runPython("write_library('/tmp/deflated.zip', '/tmp/stored.zip')");
  return {
    site: { ...unchanged, "python_stdlib.zip": pyodide.FS.readFile("/tmp/deflated.zip") },
    file: { ...unchanged, "python_stdlib.zip": pyodide.FS.readFile("/tmp/stored.zip") },
  };
}

/** @type {(code: string) => string} */
const script = (code) => `<script>${code}</script>`;

/**
 * @param {Files} python
 * @returns {string[]}
 */
function appScripts(python) {
  const lengths = Object.entries(python).map(([name, bytes]) => [name, bytes.length]);
  const define = {
    WORKER_SOURCE: JSON.stringify(bundle("worker/main.js", { format: "esm" })),
    PYTHON_FILES: JSON.stringify(Object.fromEntries(lengths)),
  };
  return [script(loader()), script(bundle("page/main.js", { define }))];
}

/** @returns {string} */
function editorScript() {
  const font = readFileSync(join(here, "../../assets/fonts/JetBrainsMono-Regular.ttf"), "base64");
  const define = { CODE_FONT: JSON.stringify(font) };
  const code = bundle("editor/main.js", { define, globalName: "exported", minify: true });
  // Inside a function, the code does not run before the first frame.
  return script(`function loadCodeEditor() {${code}\nreturn exported;}`);
}

const notices = readFileSync(noticesPath, "utf8");
const allNotices = notices + readFileSync(pythonNoticesPath, "utf8");

/**
 * @param {"site" | "file"} kind
 * @param {string[]} parts
 * @param {string} licences
 * @param {string} [flags] what the page takes as if it stood after the `?` of its address
 * @returns {string}
 */
function page(kind, parts, licences, flags = "") {
  /** @type {Record<string, string>} */
  const fields = {
    kind,
    flags,
    network: kind === "site" ? "'self'" : "'none'",
    icon: `data:image/x-icon;base64,${readFileSync(join(here, "../icon.ico"), "base64")}`,
    scripts: parts.join("\n"),
    licences: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  };
  const template = readFileSync(join(here, "index.html"), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => fields[name]);
}

const python = await pythonFiles();
const editor = editorScript();
const app = [carried("checkboard.wasm", readFileSync(wasmPath)), ...appScripts(python.file)];
const carriedPython = Object.entries(python.file).map(([name, bytes]) => carried(`python/${name}`, bytes));
writeFileSync(join(out, "checkboard.html"), page("file", app, notices));
const withPython = [editor, ...app, ...carriedPython];
writeFileSync(join(out, "checkboard-python.html"), page("file", withPython, allNotices));
writeFileSync(join(out, "checkboard-assignment.html"), page("file", withPython, allNotices, "assignment"));

const site = join(out, "web");
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "python"), { recursive: true });
writeFileSync(join(site, "index.html"), page("site", [editor, ...appScripts(python.site)], "They are in LICENCES.txt."));
writeFileSync(join(site, "LICENCES.txt"), allNotices);
cpSync(wasmPath, join(site, "checkboard.wasm"));
for (const [name, bytes] of Object.entries(python.site)) writeFileSync(join(site, "python", name), bytes);
