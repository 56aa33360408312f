// A text of any length, to read or to edit.
import {
  cursorDocEnd,
  cursorDocStart,
  history,
  historyKeymap,
  insertNewline,
  selectAll,
  selectDocEnd,
  selectDocStart,
} from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ReadError } from "../worker/protocol.ts";

/** A longer text would take the editor seconds to split into lines. */
export const LONGEST_SHOWN = 30_000_000;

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
  /** Without it the text is read-only. `isPasted` says that a paste replaced the whole text. */
  onEdit?(text: string, isPasted: boolean): void;
}

/** The browser handles the other keys itself. These reach past the lines that are on screen. */
const KEYS = [
  { key: "Enter", run: insertNewline },
  { key: "Mod-a", run: selectAll },
  { key: "Mod-Home", mac: "Cmd-ArrowUp", run: cursorDocStart, shift: selectDocStart },
  { key: "Mod-End", mac: "Cmd-ArrowDown", run: cursorDocEnd, shift: selectDocEnd },
];

const fromOutside = Annotation.define<boolean>();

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

export function Editor(props: Props): JSX.Element {
  const { label, text, hint, error, goToError, reveal, onEdit } = props;
  const host = useRef<HTMLDivElement>(null);
  const live = useRef({ props, text, marks: new Compartment(), view: null as EditorView | null }).current;
  live.props = props;

  useLayoutEffect(() => {
    const onUpdate = EditorView.updateListener.of(
      ({ docChanged, transactions, changes, state, startState }) => {
        if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
        let isWhole = false;
        changes.iterChangedRanges((from, to) => {
          isWhole = from === 0 && to === startState.doc.length;
        });
        live.text = state.doc.toString();
        live.props.onEdit?.(
          live.text,
          isWhole && transactions.some((change) => change.isUserEvent("input.paste")),
        );
      },
    );
    const extensions = [
      [lineNumbers(), highlightActiveLineGutter(), history(), keymap.of([...KEYS, ...historyKeymap])],
      [THEME, placeholder(hint ?? ""), onUpdate, live.marks.of([]), EditorState.readOnly.of(!onEdit)],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A dropped file goes to the page, which reads every kind.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    // In a shadow root the editor's styles need no inline style sheet, which the page's policy forbids.
    const root = (host.current as HTMLElement).attachShadow({ mode: "open" });
    live.view = new EditorView({ doc: text, extensions, parent: root, root });
    return () => live.view?.destroy();
  }, []);

  useLayoutEffect(() => {
    const { view } = live;
    if (!view || text === live.text) return;
    live.text = text;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, effects: live.marks.reconfigure([]), annotations: fromOutside.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    const { view } = live;
    view?.dispatch({ effects: live.marks.reconfigure(marksFor(view.state.doc, error)) });
    if (view && error && !view.hasFocus) {
      view.dispatch({
        effects: EditorView.scrollIntoView(rangeOf(view.state.doc, error).from, { y: "center" }),
      });
    }
  }, [error]);

  useEffect(() => {
    const { view } = live;
    if (!view || !error || !goToError) return;
    const { from, to } = rangeOf(view.state.doc, error);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }, [goToError]);

  const place = reveal && ("line" in reveal ? reveal.line : reveal.offset);
  useEffect(() => {
    const { view } = live;
    if (!view || !reveal || view.hasFocus) return;
    const { doc } = view.state;
    const anchor =
      "line" in reveal
        ? doc.line(Math.min(reveal.line, doc.lines)).from
        : Math.min(reveal.offset, doc.length);
    view.dispatch({ selection: { anchor } });
    // Not scrollIntoView, which on a phone would scroll the page as well.
    view.scrollDOM.scrollTop = view.lineBlockAt(anchor).top;
  }, [place, text]);

  return <div ref={host} class="contest-editor" />;
}
