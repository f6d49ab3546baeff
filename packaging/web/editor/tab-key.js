// Tab indents, but only for someone who is working in the editor. Anyone else tabs straight through.

import { indentLess, indentMore } from "@codemirror/commands";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** @returns {import("@codemirror/state").Extension} */
export function tabKey() {
  let indents = false;
  const observers = EditorView.domEventObservers({
    keydown({ key }) {
      if (key !== "Tab" && key !== "Shift") indents = key !== "Escape";
    },
    mousedown() {
      indents = true;
    },
    blur() {
      indents = false;
    },
  });
  /** @type {import("@codemirror/view").KeyBinding} */
  const binding = {
    key: "Tab",
    run: (view) => indents && indentMore(view),
    shift: (view) => indents && indentLess(view),
  };
  return [Prec.highest(observers), keymap.of([binding])];
}
