// The editor, for a program's source.
import { StateEffect } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Diagnostic, SourceLanguage } from "../../programs/program.ts";
import { type Edit, Editor } from "../Editor.tsx";
import { codeEditing, goTo, grammarOf, markDiagnostics } from "./code.ts";

interface Props {
  /** It must not change: another language needs an editor with another key. */
  language: SourceLanguage;
  source: string;
  diagnostics: readonly Diagnostic[];
  /** Each increase puts the cursor at the first of the diagnostics. */
  goToError: number;
  onEdit(source: string, how: Edit): void;
  onRun(): void;
}

export function CodeEditor({ language, source, diagnostics, goToError, onEdit, onRun }: Props): JSX.Element {
  const [view, setView] = useState<EditorView>();
  useEffect(() => {
    if (!view) return;
    // If the grammar cannot be fetched, the program can still be edited.
    grammarOf(language).then(
      (grammar) => view.dispatch({ effects: StateEffect.appendConfig.of(grammar) }),
      () => {},
    );
  }, [view]);
  useEffect(() => view && markDiagnostics(view, diagnostics), [view, diagnostics]);
  useEffect(() => {
    if (view && goToError > 0 && diagnostics[0]) goTo(view, diagnostics[0]);
  }, [goToError]);
  return (
    <Editor
      label="My program"
      hint="Type or paste your program"
      text={source}
      extensions={codeEditing(onRun)}
      onReady={setView}
      onEdit={onEdit}
    />
  );
}
