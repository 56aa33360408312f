// A text field with line numbers and a marked flaw. Of a long text it holds one window at a time.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { useReveal } from "../ui/reveal.ts";
import type { ReadError } from "../worker/protocol.ts";
import { Pager } from "./Pager.tsx";
import { offsetOf, type TextWindow, WINDOW_LENGTH, windowAround, withPlainLineEnds } from "./text-window.ts";
import { flawSentence } from "./wording.ts";

interface Props {
  label: string;
  placeholder: string;
  text: string;
  flaw?: ReadError;
  /** The flaw was found before the latest edit, so its place is not marked. */
  isFlawStale?: boolean;
  /** Buttons that go with the flaw. */
  remedies?: ComponentChildren;
  onEdit: (text: string) => void;
  /** A paste has replaced all of the text. */
  onReplace: (text: string) => void;
}

/** The text once more, unseen behind the field: it gives the field its size, and carries the mark. */
function Backdrop({ text, at }: { text: string; at: number | null }): JSX.Element {
  if (at === null) return <pre aria-hidden="true">{`${text} `}</pre>;
  const start = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  const [, marked, rest = ""] = /^([^\n]?)([^\n]*)/u.exec(text.slice(at)) ?? [];
  return (
    <pre aria-hidden="true">
      {text.slice(0, start)}
      <span class="contest-faulty-line">
        {text.slice(start, at)}
        <mark>{marked || " "}</mark>
        {rest}
      </span>
      {`${text.slice(at + (marked ?? "").length + rest.length + 1)} `}
    </pre>
  );
}

export function Editor(props: Props): JSX.Element {
  const { label, placeholder, text, flaw, isFlawStale, remedies, onEdit, onReplace } = props;
  const flawId = useId();
  const flawCard = useReveal<HTMLDivElement>(flaw);
  const scroller = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const flawAt = useMemo(
    () => (flaw && !isFlawStale ? offsetOf(text, flaw) : null),
    [text, flaw, isFlawStale],
  );

  // The window follows the flaw, except while the user is typing or has moved it.
  const [chosen, setChosen] = useState<TextWindow & { text: string }>();
  const natural = useMemo(() => windowAround(text, flawAt ?? 0), [text, flawAt]);
  const shown = chosen?.text === text ? chosen : natural;
  const { from, to, line } = shown;
  const value = withPlainLineEnds(text.slice(from, to));
  const isFlawShown = flawAt !== null && flawAt >= from && flawAt <= to;
  const markAt = isFlawShown ? withPlainLineEnds(text.slice(from, flawAt)).length : null;

  const [visits, setVisits] = useState(0);
  const scrollToMark = (): void => {
    const [box, mark] = [scroller.current, scroller.current?.querySelector("mark")];
    box?.scrollTo(
      (mark?.offsetLeft ?? 0) - box.clientWidth / 2,
      (mark?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  };
  useLayoutEffect(() => {
    if (document.activeElement !== field.current || shown === natural) scrollToMark();
  }, [flawAt !== null && flaw, from]);
  useLayoutEffect(() => {
    if (visits === 0 || markAt === null) return;
    field.current?.setSelectionRange(markAt, value[markAt] === "\n" ? markAt : markAt + 1);
    field.current?.focus();
    scrollToMark();
  }, [visits]);

  const change = (piece: string, caret: number): void => {
    const next = text.slice(0, from) + piece + text.slice(to);
    const fits = piece !== "" && piece.length < 2 * WINDOW_LENGTH;
    setChosen({
      ...(fits ? { from, to: from + piece.length, line } : windowAround(next, from + caret)),
      text: next,
    });
    onEdit(next);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { selectionStart: start, selectionEnd: end } = event.currentTarget as HTMLTextAreaElement;
    const replacesAll = value.trim() === "" || end - start === value.length;
    if (pasted === "" || !(replacesAll || pasted.length > WINDOW_LENGTH)) return;
    event.preventDefault();
    if (replacesAll) onReplace(pasted);
    else change(value.slice(0, start) + pasted + value.slice(end), start);
  };
  const goToFlaw = (): void => {
    setChosen(undefined);
    setVisits(visits + 1);
  };

  return (
    <>
      {flaw && (
        <div ref={flawCard} class="card danger stack contest-flaw">
          <p id={flawId}>{flawSentence(flaw)}</p>
          <div class="row">
            <Button label={`Go to line ${flaw.line}`} disabled={isFlawStale} onClick={goToFlaw} />
            {remedies}
          </div>
        </div>
      )}
      <div ref={scroller} class="contest-text contest-editor">
        <pre class="contest-gutter" aria-hidden="true">
          {text &&
            value
              .split("\n")
              .map((_, row) => line + row)
              .join("\n")}
        </pre>
        <div class="contest-sheet">
          <Backdrop text={value} at={markAt} />
          <textarea
            ref={field}
            aria-label={label}
            aria-invalid={flaw ? true : undefined}
            aria-describedby={flaw ? flawId : undefined}
            placeholder={placeholder}
            value={value}
            wrap={text ? "off" : "soft"}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={({ currentTarget }) => change(currentTarget.value, currentTarget.selectionStart)}
            onPaste={onPaste}
          />
        </div>
      </div>
      <Pager text={text} shown={shown} onMove={(moved) => setChosen({ ...moved, text })} />
    </>
  );
}
