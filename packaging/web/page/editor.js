// Puts the editor where Rust has made room for it, and reports what is typed.

import { tell } from "./messages.js";

/** Only a page that has Python has the editor's script. */
export const hasEditor = typeof codeEditor !== "undefined";

/** @type {import("../editor/main.js").Editor | undefined} It is made when it is first needed. */
let editor;
/** The number by which Rust knows the text that is being edited. */
let revision = 0;
/** A box that is taken out of the page, as it is behind a dialog, forgets how far it was scrolled. */
let scrollTop = 0;

/** @returns {import("../editor/main.js").Editor} */
function theEditor() {
  if (!editor) {
    editor = new codeEditor.Editor((text) => tell({ type: "edited", revision, text: text.toWellFormed() }));
    const { scrollDOM } = editor.view;
    scrollDOM.addEventListener("scroll", () => (scrollTop = scrollDOM.scrollTop));
  }
  return editor;
}

/**
 * @param {EventTarget | null} target
 * @returns {Element | null} the element that holds the editor, if `target` is part of that
 */
export function editorAround(target) {
  return target instanceof Element ? target.closest("[data-editor]") : null;
}

/** @param {HTMLElement} holder an element that Rust has made or changed for the editor */
export function showEditorIn(holder) {
  const { view } = theEditor();
  if (view.dom.parentNode !== holder) {
    holder.append(view.dom);
    view.scrollDOM.scrollTop = scrollTop;
  }
  const { markedLine, markedFor = "" } = holder.dataset;
  theEditor().mark(markedLine ? Number(markedLine) : null, markedFor);
}

/** @returns {string} */
export function text() {
  return theEditor().view.state.doc.toString();
}

export function focusEditor() {
  theEditor().view.focus();
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  /** @param {{revision: number, text: string}} replacement */
  setEditorText(replacement) {
    revision = replacement.revision;
    scrollTop = 0;
    theEditor().setText(replacement.text);
    theEditor().view.scrollDOM.scrollTop = 0;
  },
};
