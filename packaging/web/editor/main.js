// The editor for the student's file: CodeMirror, with Python's indentation and no suggestions.
// Only a page with Python has this script. page/editor.js is its only user.

import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

import { look } from "./look.js";
import { markedLine, markLine } from "./marked-line.js";
import { tabKey } from "./tab-key.js";

const ATTRIBUTES = {
  "aria-label": "Python code",
  "aria-description": "Once you have typed here, Tab indents. Press Escape and then Tab to leave.",
  // Safari and axe take a scrolling box for reachable only if something in it has a tabindex.
  tabindex: "0",
};

export class Editor {
  view = new EditorView();

  /** @param {(text: string) => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
  }

  /**
   * Replaces the text, and forgets what Undo knew of the old one.
   * @param {string} text
   * @param {any} [earlier] what `toJSON` gave before a reload, whose Undo is taken if it has this text
   */
  setText(text, earlier) {
    const extensions = [
      pythonLanguage,
      indentUnit.of(indentationOf(text)),
      indentOnInput(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      tabKey(),
      lineNumbers(),
      markedLine,
      look,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(ATTRIBUTES),
      // A file that is dropped here is opened by the page, and must not be pasted too.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.onEdit(state.doc.toString());
      }),
    ];
    const state =
      earlier?.doc === text
        ? EditorState.fromJSON(earlier, { extensions }, { history: historyField })
        : EditorState.create({ doc: text, extensions });
    this.view.setState(state);
  }

  /** @returns {object} the text, the selection and the history of Undo */
  toJSON() {
    return this.view.state.toJSON({ history: historyField });
  }

  /**
   * @param {number | null} line counted from 1
   * @param {string} reason "answer", "error" or "step"
   */
  mark(line, reason) {
    markLine(this.view, line, reason);
  }
}

/**
 * Python refuses a mix of tabs and spaces, so new lines are indented as the file's first block is.
 * @param {string} text
 * @returns {string}
 */
function indentationOf(text) {
  return /^def .*\n(?:\s*\n)?( +|\t)[^\s#]/m.exec(text)?.[1] ?? "    ";
}
