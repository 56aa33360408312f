// The cases of an input. Only the rows in view exist.
import { Check, CircleHelp, type LucideIcon, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { NumberField, Select } from "../ui/fields.tsx";
import { counted, figure } from "../ui/figures.ts";
import { showProblem } from "../ui/problems.ts";
import type { Bench } from "./bench.ts";
import { FAILED, type Results, STANDING_NAMES, type Standing } from "./results.ts";
import { openCase, openIndex } from "./session.ts";
import type { Sweep } from "./sweep.ts";
import { capitalised, caseSentence } from "./wording.ts";

const ROW_PX = 32;
const ROWS_IN_VIEW = 6;
const SPARE_ROWS = 8;
/** Browsers cap an element's height, so a longer list scrolls by more than a pixel a pixel. */
const MAX_HEIGHT_PX = 8_000_000;

function iconOf(standing: Standing): LucideIcon {
  if (FAILED.includes(standing) || standing === "no-solution") return X;
  return standing === "gave-up" || standing === "undecided" ? CircleHelp : Check;
}

function outcome(results: Results, index: number): JSX.Element | null {
  const standing = results.standing(index);
  if (standing === "waiting") return null;
  const Icon = iconOf(standing);
  const sentence = caseSentence(results, index);
  return (
    <>
      <Icon size={16} aria-hidden="true" class={Icon === X ? "contest-bad" : "contest-good"} />
      <span class="contest-case-outcome" title={sentence}>
        {sentence}
      </span>
    </>
  );
}

/** The titles of the cases in view, as far as they have arrived. */
function useTitles({ input }: Bench, indices: number[]): ReadonlyMap<number, string> {
  const [titles, setTitles] = useState(new Map<number, string>());
  useEffect(() => {
    const byIndex = (found: string[]): void =>
      setTitles(new Map(indices.map((index, at) => [index, found[at] ?? ""])));
    input.titles(indices).then(byIndex, showProblem);
  }, [input, indices.join()]);
  return titles;
}

interface RowsProps {
  bench: Bench;
  sweep: Sweep | undefined;
  /** The cases that pass the filter; null for all. */
  cases: readonly number[] | null;
}

function Rows({ bench, sweep, cases }: RowsProps): JSX.Element {
  const results = sweep?.results;
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [cursor, setCursor] = useState(0);
  const count = cases?.length ?? bench.input.count;
  const caseAt = (row: number): number => cases?.[row] ?? row;
  const viewPx = Math.min(count, ROWS_IN_VIEW) * ROW_PX;
  const heightPx = Math.min(count * ROW_PX, MAX_HEIGHT_PX);
  const gearing = heightPx > viewPx ? (count * ROW_PX - viewPx) / (heightPx - viewPx) : 1;
  const topPx = scrolled * gearing;

  const moveTo = (wanted: number): void => {
    const row = Math.max(0, Math.min(count - 1, wanted));
    const top = Math.max((row + 1) * ROW_PX - viewPx, Math.min(row * ROW_PX, topPx));
    box.current?.scrollTo(0, top / gearing);
    setScrolled(top / gearing);
    setCursor(row);
  };
  const open = openIndex.value;
  useLayoutEffect(() => moveTo(cases ? cases.indexOf(open) : open), [open]);

  const choose = (row: number): void => {
    setCursor(row);
    openCase(bench, caseAt(row)).catch(showProblem);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const pages = { PageUp: -ROWS_IN_VIEW, PageDown: ROWS_IN_VIEW, Home: -count, End: count };
    const step = ({ ArrowUp: -1, ArrowDown: 1, ...pages } as Record<string, number>)[event.key];
    if (step) moveTo(cursor + step);
    else if (event.key === "Enter" || event.key === " ") choose(cursor);
    else return;
    event.preventDefault();
  };

  const first = Math.max(0, Math.floor(topPx / ROW_PX) - SPARE_ROWS);
  const rows = Array.from(
    { length: Math.min(count - first, ROWS_IN_VIEW + 2 * SPARE_ROWS) },
    (_, row) => first + row,
  );
  const titles = useTitles(bench, rows.map(caseAt));
  const drawRow = (row: number): JSX.Element => {
    const index = caseAt(row);
    const title = titles.get(index);
    return (
      // biome-ignore lint/a11y: the list keeps the focus, and handles the keys
      <div
        key={row}
        id={`${id}-${row}`}
        role="option"
        class={row === cursor ? "contest-case cursor" : "contest-case"}
        aria-selected={index === open}
        aria-posinset={row + 1}
        aria-setsize={count}
        style={{ top: `${scrolled + row * ROW_PX - topPx}px`, height: `${ROW_PX}px` }}
        onClick={() => choose(row)}
      >
        <b>Case {figure(index + 1)} </b>
        {title && title !== `set ${index + 1}` && <span class="contest-case-title">{title} </span>}
        {results && outcome(results, index)}
      </div>
    );
  };
  return (
    <div
      ref={box}
      class="contest-cases"
      role="listbox"
      aria-label="Cases"
      aria-activedescendant={rows.includes(cursor) ? `${id}-${cursor}` : undefined}
      tabIndex={0}
      style={{ height: `${viewPx}px` }}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${heightPx}px` }}>{rows.map(drawRow)}</div>
    </div>
  );
}

export function CaseList({ bench }: { bench: Bench }): JSX.Element {
  const check = bench.check.value;
  const sweep = (check && !check.reply.isLone ? check : bench.solution.value)?.sweep;
  const results = sweep?.results;
  const { count } = bench.input;
  const tally = results?.tally() ?? [];
  const [wanted, setWanted] = useState<Standing | "all">("all");
  const filter = tally.find(([standing]) => standing === wanted)?.[0];
  const cases = useMemo(
    () => (filter && results?.casesWith(filter)) ?? null,
    [results, results?.done, filter],
  );
  const filters = tally.map(
    ([standing, total]) => [standing, `${capitalised(STANDING_NAMES[standing])} (${figure(total)})`] as const,
  );
  return (
    <>
      {(count > ROWS_IN_VIEW || tally.length > 1) && (
        <div class="row">
          <Select<Standing | "all">
            label="Show"
            options={[["all", `All ${counted(count, "case")}`], ...filters]}
            value={filter ?? "all"}
            onChange={setWanted}
          />
          <NumberField
            label="Go to case"
            value={openIndex.value + 1}
            min={1}
            max={count}
            onChange={(place) => openCase(bench, place - 1).catch(showProblem)}
          />
        </div>
      )}
      <Rows key={filter} bench={bench} sweep={sweep} cases={cases} />
    </>
  );
}
