// The editor's font and colours. src/view/code.rs gives the colours their values, for each theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const fontBytes = Uint8Array.from(atob(CODE_FONT), (character) => character.charCodeAt(0));
document.fonts.add(new FontFace("JetBrains Mono", fontBytes));

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--success)" },
  { tag: tags.number, color: "var(--warning)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", background: "var(--card)", borderRadius: "4px" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "2px" },
  ".cm-scroller": {
    fontFamily: '"JetBrains Mono", monospace',
    fontVariantLigatures: "none",
    lineHeight: "1.375",
    scrollbarColor: "var(--muted) transparent",
    scrollbarWidth: "thin",
  },
  ".cm-content": { padding: "0", caretColor: "var(--text)" },
  ".cm-content ::selection": { background: "var(--selection)" },
  ".cm-gutters": { color: "var(--muted)", background: "var(--card)", border: "none" },
  // On the mark's background, the colours of the code would have too little contrast.
  "[aria-current], [aria-current] *": { color: "var(--text)" },
  "[aria-current]": { background: "var(--highlight)" },
  ".marked-error": { textDecoration: "underline wavy var(--warning)", textUnderlineOffset: "3px" },
});

export const look = [theme, syntaxHighlighting(colours)];
