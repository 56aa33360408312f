// A program's source, with its running line lit and kept in view.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SourceLanguage } from "../../programs/program.ts";
import type { Piece } from "./highlight.ts";

/** A longer source is left plain, since colouring it would hold up the page. */
const LONGEST_COLOURED = 100_000;

interface Props {
  language: SourceLanguage;
  source: string;
  /** Counted from 1. */
  line?: number;
}

/** Plain at first, and for good if the grammar cannot be fetched. */
function useLines(language: SourceLanguage, source: string): Piece[][] {
  const text = useMemo(() => source.replace(/\r\n?/g, "\n").trimEnd(), [source]);
  const plain = useMemo(() => text.split("\n").map((line): Piece[] => [[line]]), [text]);
  const [coloured, setColoured] = useState<{ text: string; lines: Piece[][] }>();
  useEffect(() => {
    if (text.length > LONGEST_COLOURED) return;
    import("./highlight.ts")
      .then(({ highlighted }) => highlighted(language, text))
      .then((lines) => setColoured({ text, lines }))
      .catch(() => {});
  }, [language, text]);
  return coloured?.text === text ? coloured.lines : plain;
}

/** Scrolls the list alone, and only if the line is out of sight. */
function reveal(list: HTMLElement, item: HTMLElement): void {
  const top = item.offsetTop - list.scrollTop;
  if (top >= 0 && top + item.offsetHeight <= list.clientHeight) return;
  list.scrollTop = item.offsetTop - list.clientHeight / 2;
}

/** While the list has the focus, these keys scroll it and do not move the timeline. */
function keepScrollingKeys(event: KeyboardEvent): void {
  if (/^(Arrow|Page)/.test(event.key)) event.stopPropagation();
}

export function Listing({ language, source, line = 0 }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const lines = useLines(language, source);
  // The lines are drawn once, so that a step costs the same in a source of any length.
  const items = useMemo(
    () =>
      lines.map((pieces, index) => (
        <li key={index}>
          {pieces.map(([text, look], at) => (
            <span key={at} class={look}>
              {text}
            </span>
          ))}
        </li>
      )),
    [lines],
  );
  useLayoutEffect(() => {
    const item = list.current?.children[line - 1];
    if (!list.current || !(item instanceof HTMLElement)) return undefined;
    item.setAttribute("aria-current", "true");
    reveal(list.current, item);
    return () => item.removeAttribute("aria-current");
  }, [line, items]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keys too
    <ol ref={list} class="code-lines listing" tabIndex={0} translate={false} onKeyDown={keepScrollingKeys}>
      {items}
    </ol>
  );
}
