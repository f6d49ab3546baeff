// The one line that is marked: it gave the answer, it has an error, or Step through is at it.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();

export const markedLine = StateField.define({
  create: () => Decoration.none,
  update(mark, { effects, changes }) {
    return effects.find((effect) => effect.is(setMark))?.value ?? mark.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {EditorView} view
 * @param {number | null} line
 * @param {string} reason
 */
export function markLine(view, line, reason) {
  if (line === null) {
    view.dispatch({ effects: setMark.of(Decoration.none) });
    return;
  }
  // Python reports an unexpected end of the file on the line after the last.
  const { from } = view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines));
  const attributes = { class: `marked-${reason}`, "aria-current": "true" };
  view.dispatch({ effects: setMark.of(Decoration.set(Decoration.line({ attributes }).range(from))) });
  if (!view.hasFocus) scrollTo(view, from);
}

/**
 * Scrolls the editor alone. CodeMirror's own way would also scroll the page away from the board.
 * @param {EditorView} view
 * @param {number} position
 */
function scrollTo(view, position) {
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(position, view.state.doc.length)),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isInView = top >= scrollTop && bottom <= scrollTop + clientHeight;
      if (!isInView) view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}
