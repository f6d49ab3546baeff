import js from "@eslint/js";
import globals from "globals";

const fromOutside = {
  canvas: "readonly",
  importObject: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
  loadCodeEditor: "readonly",
  CODE_FONT: "readonly",
  WORKER_SOURCE: "readonly",
  PYTHON_FILES: "readonly",
};

export default [
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { files: ["page/*.js", "editor/*.js"], languageOptions: { globals: { ...globals.browser, ...fromOutside } } },
  { files: ["src/grade/report/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["worker/*.js", "bridge.js", "base85.js"], languageOptions: { globals: globals.worker } },
  { files: ["build.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
