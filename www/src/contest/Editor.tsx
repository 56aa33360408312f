// A text of any length, to read or to edit.
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  Text,
  type Transaction,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ReadError } from "../worker/protocol.ts";

/** The lines of a longer text would take hundreds of megabytes. */
export const LONGEST_SHOWN = 30_000_000;
/** This many characters are split into lines in a few milliseconds. */
const SLICE_LENGTH = 200_000;
/** What shows of a long text until all of it is split. */
const OPENING_LENGTH = 10_000;

/** An edit that removes most of the text has "replaced" it, and a paste over all of it "pasted". */
export type Edit = "typed" | "replaced" | "pasted";

interface Props {
  label: string;
  text: string;
  hint?: string;
  /** Marked, and scrolled to. */
  error?: ReadError;
  /** Each increase selects the marked place. */
  goToError?: number;
  /** Scrolled to the top whenever it changes. Leave it out while the editor is hidden. */
  reveal?: { line: number } | { offset: number };
  /** Read once, when the editor is made. They come before its own. */
  extensions?: Extension;
  /** Called once the editor is made. */
  onReady?(view: EditorView): void;
  /** Without it the text is read-only. */
  onEdit?(text: string, how: Edit): void;
}

/** Not `defaultKeymap`, which takes keys from the browser, such as Alt+← for Back. */
const KEYS = keymap.of([...standardKeymap, ...historyKeymap]);

const fromOutside = Annotation.define<boolean>();
const marks = new Compartment();
const access = new Compartment();

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "inherit" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--sunken)", color: "var(--muted)", borderColor: "var(--line)" },
  ".cm-activeLineGutter": { background: "var(--accent-soft)", color: "var(--ink)" },
  ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "normal" },
  mark: { background: "var(--danger-soft)", color: "var(--danger)", outline: "1px solid var(--danger)" },
  ".cm-error-line": { boxShadow: "inset 3px 0 var(--danger)" },
});

/** Columns count characters, and the editor UTF-16 units. */
function rangeOf(doc: Text, { line, column, length }: ReadError): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  const units = (characters: number): number =>
    [...text.slice(0, 2 * characters)].slice(0, characters).join("").length;
  return { from: from + units(column - 1), to: from + units(column - 1 + length) };
}

function marksFor(doc: Text, error?: ReadError): Extension {
  if (!error) return [];
  const { from, to } = rangeOf(doc, error);
  const line = Decoration.line({ class: "cm-error-line" }).range(doc.lineAt(from).from);
  const token = from < to ? [Decoration.mark({ tagName: "mark" }).range(from, to)] : [];
  return EditorView.decorations.of(Decoration.set([line, ...token]));
}

/** Undo and Redo do not count, since neither loses any text. */
function removesMost(change: Transaction): boolean {
  if (change.isUserEvent("undo") || change.isUserEvent("redo")) return false;
  let removed = 0;
  change.changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > Math.max(1, change.startState.doc.length / 2);
}

/** Splits `text` into lines, a slice in each task, and delivers them. Returns a function that cancels. */
function splitInSlices(text: string, deliver: (doc: Text) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const split = (before: Text, from: number): void => {
    // A CR LF is one line break, and stays in one slice.
    const to = from + SLICE_LENGTH + Number(text[from + SLICE_LENGTH] === "\n");
    const doc = before.append(Text.of(text.slice(from, to).split(/\r\n?|\n/)));
    if (to < text.length) timer = setTimeout(split, 0, doc, to);
    else deliver(doc);
  };
  if (text.length > SLICE_LENGTH) timer = setTimeout(split, 0, Text.empty, 0);
  else split(Text.empty, 0);
  return () => clearTimeout(timer);
}

export function Editor(props: Props): JSX.Element {
  const { label, text, hint, goToError, onEdit } = props;
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  // The text that the view holds.
  const held = useSignal(text.slice(0, OPENING_LENGTH));
  // For the listeners, which are made once and must see the latest props.
  const live = useRef({
    props,
    isOpening: held.peek() !== text,
    lastGoToError: 0,
    extensions: [] as Extension,
  }).current;
  live.props = props;
  const isWhole = held.value === text;
  const error = isWhole ? props.error : undefined;
  const reveal = isWhole ? props.reveal : undefined;

  // After the first paint, so that the page around it and the editor are not one long task.
  useEffect(() => {
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
      held.value = state.doc.toString();
      live.props.onEdit?.(held.peek(), transactions.some(removesMost) ? "replaced" : "typed");
    });
    // A paste over the whole text goes to the page, and comes back like any other text.
    const paste = ({ clipboardData }: ClipboardEvent, { state }: EditorView): boolean => {
      const { from, to } = state.selection.main;
      const pasted = clipboardData?.getData("text/plain");
      if (!pasted || to - from < state.doc.length) return false;
      live.props.onEdit?.(pasted, "pasted");
      return true;
    };
    live.extensions = [
      props.extensions ?? [],
      [lineNumbers(), highlightActiveLineGutter(), history(), KEYS],
      [THEME, placeholder(hint ?? ""), onUpdate, marks.of([]), access.of([])],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", translate: "no" }),
      // A dropped file goes to the page, which reads every kind.
      EditorView.domEventHandlers({ paste, drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    // In a shadow root the editor's styles need no inline style sheet, which the page's policy forbids.
    const root = (host.current as HTMLElement).attachShadow({ mode: "open" });
    const made = new EditorView({ doc: held.peek(), extensions: live.extensions, parent: root, root });
    setView(made);
    props.onReady?.(made);
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    // Read-only while only the opening shows, or an edit would replace the whole text with it.
    view?.dispatch({ effects: access.reconfigure(EditorState.readOnly.of(!onEdit || !isWhole)) });
    if (!view || isWhole) return;
    return splitInSlices(text, (doc) => {
      // Out of view, the editor would draw every line that a change brings: a million take a minute.
      if (live.isOpening || (!view.inView && text.length > SLICE_LENGTH)) {
        view.setState(EditorState.create({ doc, extensions: live.extensions }));
      } else {
        view.dispatch({
          changes: { from: 0, to: view.state.doc.length, insert: doc },
          selection: { anchor: view.hasFocus ? doc.length : 0 },
          scrollIntoView: view.hasFocus,
          effects: marks.reconfigure([]),
          userEvent: "set",
          annotations: fromOutside.of(true),
        });
        if (!view.hasFocus) view.scrollDOM.scrollTo(0, 0);
      }
      live.isOpening = false;
      held.value = text;
    });
  }, [view, text, isWhole]);

  useLayoutEffect(() => {
    view?.dispatch({ effects: marks.reconfigure(marksFor(view.state.doc, error)) });
    if (view && error && !view.hasFocus) {
      view.dispatch({
        effects: EditorView.scrollIntoView(rangeOf(view.state.doc, error).from, { y: "center" }),
      });
    }
  }, [view, error]);

  useLayoutEffect(() => {
    if (!view || !error || !goToError || goToError === live.lastGoToError) return;
    live.lastGoToError = goToError;
    const { from, to } = rangeOf(view.state.doc, error);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }, [view, goToError, error]);

  const place = reveal && ("line" in reveal ? reveal.line : reveal.offset);
  useEffect(() => {
    if (!view || !reveal || view.hasFocus) return;
    const { doc } = view.state;
    const anchor =
      "line" in reveal
        ? doc.line(Math.min(reveal.line, doc.lines)).from
        : Math.min(reveal.offset, doc.length);
    view.dispatch({ selection: { anchor } });
    // Not scrollIntoView, which on a phone would scroll the page as well.
    view.scrollDOM.scrollTop = view.lineBlockAt(anchor).top;
  }, [view, place, text]);

  return <div ref={host} class="contest-editor" aria-busy={!view || !isWhole} />;
}
