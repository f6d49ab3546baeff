// Puts the editor where Rust has made room for it, and reports what is typed.

import { tell } from "./messages.js";

const UNDO_KEY = "checkboard.undo";
/** The second half of a double click comes within this time. */
const DOUBLE_CLICK_MS = 500;

/** Only a page that has Python has the editor's script. */
export const hasEditor = typeof loadCodeEditor !== "undefined";

/** @type {import("../editor/main.js").Editor | undefined} It is made when it is first needed. */
let editor;
/** The number by which Rust knows the text that is being edited. */
let revision = 0;
/** A box that is taken out of the page, as it is behind a dialog, forgets how far it was scrolled. */
let scrollTop = 0;
/** Whether the editor is to take the focus as soon as it is shown. */
let wantsFocus = false;
let shownAt = 0;

/** @returns {import("../editor/main.js").Editor} */
function theEditor() {
  if (!editor) {
    const { Editor } = loadCodeEditor();
    editor = new Editor((text) => tell({ type: "edited", revision, text: text.toWellFormed() }));
    const { scrollDOM } = editor.view;
    scrollDOM.addEventListener("scroll", () => (scrollTop = scrollDOM.scrollTop));
    addEventListener("mousedown", ignoreDoubleClickOnArrival, { capture: true });
    addEventListener("pagehide", keepUndo);
  }
  return editor;
}

/**
 * The editor takes the place of "Start a new file", and a double click on that must select no word.
 * @param {MouseEvent} event
 */
function ignoreDoubleClickOnArrival(event) {
  if (event.detail > 1 && editorAround(event.target) && performance.now() < shownAt + DOUBLE_CLICK_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Someone who has deleted their code by mistake may well reload before they think of Undo. */
function keepUndo() {
  try {
    if (!new URLSearchParams(location.search).has("fresh")) sessionStorage.setItem(UNDO_KEY, JSON.stringify(editor));
  } catch {
    // The page has said already that its storage does not work.
  }
}

/** @param {string} text */
function setTextWithKeptUndo(text) {
  try {
    const earlier = JSON.parse(sessionStorage.getItem(UNDO_KEY) ?? "null");
    sessionStorage.removeItem(UNDO_KEY);
    theEditor().setText(text, earlier);
  } catch {
    theEditor().setText(text);
  }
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
    shownAt = performance.now();
  }
  const { markedLine, markedFor = "" } = holder.dataset;
  theEditor().mark(markedLine ? Number(markedLine) : null, markedFor);
}

/** Typing that was meant for a new file would otherwise press the app's letter keys. */
export function focusEditorIfNew() {
  if (wantsFocus && editor?.view.dom.isConnected) {
    wantsFocus = false;
    editor.view.focus();
  }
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
  /** @param {{revision: number, text: string, selection: number[] | null}} replacement */
  setEditorText(replacement) {
    const { view } = theEditor();
    revision = replacement.revision;
    setTextWithKeptUndo(replacement.text);
    scrollTop = 0;
    view.scrollDOM.scrollTop = 0;
    wantsFocus = replacement.selection !== null;
    if (replacement.selection) {
      const [anchor, head] = replacement.selection;
      view.dispatch({ selection: { anchor, head } });
    }
  },
};
