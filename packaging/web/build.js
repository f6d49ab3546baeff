// Puts the pages together. Usage: node build.js APP.wasm GL.js NOTICES.txt PYTHON-NOTICES.txt OUT

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

const [wasmPath, loaderPath, noticesPath, pythonNoticesPath, out] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url));
/** @type {(name: string) => string} */
const pythonPath = (name) => join(here, "node_modules/pyodide", name);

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
 * @param {string} path
 * @returns {string}
 */
function carried(name, path) {
  const base64 = gzipSync(readFileSync(path), { level: 9 }).toString("base64");
  return `<script type="application/gzip" id="${name}">${base64}</script>`;
}

/** @returns {string} miniquad's loader, without its alert about depth textures, which the app never uses */
function loader() {
  const alert = 'alert("Cant initialize WEBGL_depth_texture extension");';
  const source = readFileSync(loaderPath, "utf8");
  if (!source.includes(alert)) throw new Error(`${loaderPath} has changed. Look for its alerts.`);
  return source.replace(alert, "");
}

const lengths = PYTHON_FILES.map((name) => [name, readFileSync(pythonPath(name)).length]);
const define = {
  WORKER_SOURCE: JSON.stringify(bundle("worker/main.js", { format: "esm" })),
  PYTHON_FILES: JSON.stringify(Object.fromEntries(lengths)),
};
const scripts = [loader(), bundle("page/main.js", { define })].map(
  (code) => `<script>${code}</script>`,
);
const notices = readFileSync(noticesPath, "utf8");
const allNotices = notices + readFileSync(pythonNoticesPath, "utf8");

/**
 * @param {"site" | "file"} kind
 * @param {string[]} parts
 * @param {string} licences
 * @returns {string}
 */
function page(kind, parts, licences) {
  /** @type {Record<string, string>} */
  const fields = {
    kind,
    network: kind === "site" ? "'self'" : "'none'",
    icon: `data:image/x-icon;base64,${readFileSync(join(here, "../icon.ico"), "base64")}`,
    scripts: parts.join("\n"),
    licences: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  };
  const template = readFileSync(join(here, "index.html"), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => fields[name]);
}

const app = [carried("checkboard.wasm", wasmPath), ...scripts];
const python = PYTHON_FILES.map((name) => carried(`python/${name}`, pythonPath(name)));
writeFileSync(join(out, "checkboard.html"), page("file", app, notices));
writeFileSync(join(out, "checkboard-python.html"), page("file", [...app, ...python], allNotices));

const site = join(out, "web");
rmSync(site, { recursive: true, force: true });
mkdirSync(site);
writeFileSync(join(site, "index.html"), page("site", scripts, "They are in LICENCES.txt."));
writeFileSync(join(site, "LICENCES.txt"), allNotices);
cpSync(wasmPath, join(site, "checkboard.wasm"));
PYTHON_FILES.forEach((name) => cpSync(pythonPath(name), join(site, "python", name)));
