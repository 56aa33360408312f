// What makes the editor one for code: a language's grammar, colours, indentation and marks for errors.
import { indentWithTab, toggleComment } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { forEachDiagnostic, lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic, SourceLanguage } from "../../programs/program.ts";

/** Red is left to errors. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.typeName, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.string, tags.character, tags.escape, tags.number], color: "var(--success)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const THEME = EditorView.theme({
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-soft)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "var(--danger-soft)" },
  // Some fonts would join signs such as <= into one.
  ".cm-content": { fontVariantLigatures: "none" },
  ".cm-lintRange-error": { backgroundColor: "var(--danger-soft)" },
  ".cm-gutter-lint": { width: "1.1em" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.3em 0.1em" },
  ".cm-lint-marker": { width: "0.85em", height: "0.85em" },
  ".cm-tooltip": { background: "var(--surface)", color: "var(--ink)", borderColor: "var(--line)" },
});

/** A program that is indented with tabs goes on so: Python refuses a mixture. */
const INDENTATION = indentUnit.compute(["doc"], ({ doc }) => {
  for (const line of doc.iterLines()) {
    if (/^\s+\S/.test(line)) return line.startsWith("\t") ? "\t" : "    ";
  }
  return "    ";
});

export async function grammarOf(language: SourceLanguage): Promise<Extension> {
  if (language === "python") return (await import("@codemirror/lang-python")).python();
  return (await import("@codemirror/lang-cpp")).cpp();
}

/** Tab indents. Esc and then Tab leaves the editor, which CodeMirror sees to. */
export function codeEditing(runTests: () => void): Extension {
  const run = (): boolean => {
    runTests();
    return true;
  };
  return [
    keymap.of([indentWithTab, { key: "Mod-/", run: toggleComment }, { key: "Mod-Enter", run }]),
    EditorView.contentAttributes.of({ "aria-description": "Tab indents. To leave, press Esc and then Tab." }),
    [INDENTATION, indentOnInput(), bracketMatching(), syntaxHighlighting(COLOURS), lintGutter(), THEME],
  ];
}

/** From the diagnostic's column to the end of its word, or else its whole line. */
function rangeOf(doc: Text, { line, column }: Diagnostic): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  if (column === undefined) return { from: to - text.trimStart().length, to };
  const start = Math.max(0, Math.min(column - 1, text.length - 1));
  const length = /^(\w+|.?)/.exec(text.slice(start))?.[0].length ?? 0;
  return { from: from + start, to: from + start + length };
}

/** The marks move with the text as it is edited. */
export function markDiagnostics(view: EditorView, diagnostics: readonly Diagnostic[]): void {
  const marks = diagnostics.map((diagnostic): Mark => {
    const { severity, message } = diagnostic;
    return { ...rangeOf(view.state.doc, diagnostic), severity, message };
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

/** Puts the cursor at the diagnostic's mark, which edits may have moved. */
export function goTo(view: EditorView, diagnostic: Diagnostic): void {
  const places: number[] = [];
  forEachDiagnostic(view.state, ({ message }, from) => {
    if (message === diagnostic.message) places.push(from);
  });
  const anchor = places[0] ?? rangeOf(view.state.doc, diagnostic).from;
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}
