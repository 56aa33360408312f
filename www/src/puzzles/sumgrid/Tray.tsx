// The unused numbers, smallest first. Only those in view are drawn, however long the list.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS } from "../../ui/keys.ts";
import { advice } from "./advice.ts";
import { effects, entriesInView } from "./analysis.ts";
import { type Pile, store } from "./game.ts";
import { aimAt, choose, cursor, hand, hold, piles, typed } from "./hand.ts";
import { focusCell, typeAhead } from "./keyboard.ts";
import { exact, fitted, sampleOf, signed, widthOf } from "./numbers.ts";
import { pointerHandlers } from "./pointer.ts";
import { useWidth } from "./useWidth.ts";

const SLOT_HEIGHT = 42;
const DIGIT_PIXELS = 9;
const PADDING_PIXELS = 11;
const LONGEST_LABEL = 9;
const SCROLLBAR_PIXELS = 16;

/** Slots stand in lines: rows that scroll down or, on a phone, columns that scroll sideways. */
interface Slots {
  sideways: boolean;
  perLine: number;
  linesInView: number;
  width: number;
  height: number;
}

function slotsFor(list: readonly number[], count: number, pixels: number): Slots {
  const sample = sampleOf(list);
  const longest = Math.max(...sample.map((value) => widthOf(exact(value))), 5);
  const isNarrow = matchMedia("(width < 52rem)").matches;
  const inner = pixels - (isNarrow ? 6 : SCROLLBAR_PIXELS + 6);
  const least = Math.min(longest, LONGEST_LABEL) * DIGIT_PIXELS + PADDING_PIXELS;
  const columns = Math.max(1, Math.floor(inner / least));
  // The height follows the whole list, so that nothing below the tray shifts as it empties.
  const rows = Math.min(isNarrow ? 3 : 7, Math.max(2, Math.ceil(new Set(sample).size / columns)));
  // Sideways, a drag up to the board is not taken for scrolling.
  const sideways = isNarrow && count > rows * columns;
  const [perLine, linesInView] = sideways ? [rows, columns] : [columns, rows];
  // Part of a further column shows that there is more.
  const width = inner / (sideways ? Math.floor(inner / least - 0.3) + 0.3 : columns);
  return { sideways, perLine, linesInView, width, height: rows * SLOT_HEIGHT };
}

export function Tray(): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  const [all, held, hinted] = [piles.value, hand.value?.entry, advice.value?.move?.[0]];
  const slots = slotsFor(store.game.value.list, all.length, useWidth(tray, 368));
  const { sideways, perLine, linesInView, width } = slots;
  const lineSize = sideways ? width : SLOT_HEIGHT;
  const lineCount = Math.ceil(all.length / perLine);
  const [scrolled, setScrolled] = useState(0);
  const [wanted, setActive] = useState(0);
  const active = Math.min(wanted, all.length - 1);

  const first = Math.max(0, Math.min(scrolled, lineCount - linesInView) - 2) * perLine;
  const inView = all.slice(first, first + (linesInView + 5) * perLine);
  useEffect(() => {
    entriesInView.value = inView.map((pile) => pile.entry);
  }, [all, first, inView.length]);

  const reveal = (index: number): void => {
    const [element, start] = [tray.current, Math.floor(index / perLine) * lineSize];
    if (!element || index < 0) return;
    const [offset, extent] = sideways
      ? (["scrollLeft", "clientWidth"] as const)
      : (["scrollTop", "clientHeight"] as const);
    element[offset] = Math.min(start, Math.max(element[offset], start + lineSize + 4 - element[extent]));
    setActive(index);
  };
  useLayoutEffect(() => reveal(all.findIndex((pile) => pile.entry === (held ?? hinted))), [held, hinted]);

  const goTo = (index: number): void => {
    const within = Math.min(all.length - 1, Math.max(0, index));
    reveal(within);
    if (all[within]) aimAt({ entry: all[within].entry });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [down = 0, across = 0] = ARROWS[event.key] ?? [];
    const page = perLine * linesInView;
    const jumps: Record<string, number> = { PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const step = jumps[event.key] ?? (sideways ? across * perLine + down : down * perLine + across);
    if (step !== 0) {
      typed.value = "";
      goTo(active + step);
    } else if (event.key === "Enter" || event.key === " " || event.key === "Escape") {
      if (event.key === "Escape" || !all[active]) hold(null);
      else choose({ entry: all[active].entry });
      focusCell();
      aimAt({ cell: cursor.peek() ?? 0 });
    } else if (!typeAhead(event, (pile) => pile && goTo(all.indexOf(pile)))) return;
    event.preventDefault();
  };

  const chip = ({ value, entry, count }: Pile, index: number): JSX.Element => {
    const [line, place] = [Math.floor(index / perLine), index % perLine];
    const [column, row] = sideways ? [line, place] : [place, line];
    const effect = effects.value?.entries.get(entry);
    const looks = [index === active && "active", entry === hinted && "hinted", (effect ?? 0) < 0 && "better"];
    const spoken = [
      exact(value),
      count > 1 && `${count} left`,
      effect !== undefined && `error ${signed(effect)}`,
    ];
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus and names its active option
      <div
        key={entry}
        id={`sg-entry-${entry}`}
        role="option"
        class={`sg-chip ${looks.filter(Boolean).join(" ")}`}
        style={{ left: `${column * width}px`, top: `${row * SLOT_HEIGHT}px`, width: `${width - 4}px` }}
        data-entry={entry}
        data-count={count > 1 ? `×${count}` : undefined}
        title={exact(value)}
        aria-label={spoken.filter(Boolean).join(", ")}
        aria-selected={entry === held}
        aria-posinset={index + 1}
        aria-setsize={all.length}
      >
        {fitted(value, (width - PADDING_PIXELS) / DIGIT_PIXELS + 0.01)}
        {effect !== undefined && <small>{signed(effect, 6)}</small>}
      </div>
    );
  };

  const activePile = inView[active - first];
  const length = `${lineCount * lineSize}px`;
  return (
    <div
      ref={tray}
      role="listbox"
      aria-label="Tray"
      aria-activedescendant={activePile && `sg-entry-${activePile.entry}`}
      tabIndex={0}
      class={`sg-tray ${sideways ? "sideways" : ""} ${lineCount > linesInView ? "scrolls" : ""}`}
      style={{ height: `${slots.height + 6}px` }}
      onKeyDown={onKeyDown}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && goTo(active)}
      onScroll={({ currentTarget: { scrollLeft, scrollTop } }) =>
        setScrolled(Math.floor((sideways ? scrollLeft : scrollTop) / lineSize))
      }
      {...pointerHandlers}
    >
      <div class="sg-chips" style={sideways ? { width: length } : { height: length }}>
        {inView.map((pile, index) => chip(pile, first + index))}
      </div>
    </div>
  );
}
