// The table of cases. The list of rows takes the focus and the keys, not each row.
// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot hold a virtual list
// biome-ignore-all lint/a11y/useFocusableInteractive: see above
// biome-ignore-all lint/a11y/useKeyWithClickEvents: see above

import { ArrowDown, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { duration, figure } from "../ui/figures.ts";
import { listStep } from "../ui/keys.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Workers } from "../worker/workers.ts";
import type { LoadedInput } from "./input.ts";
import { type Sort, type SortKey, sortedCases } from "./order.ts";
import { type Column, FAILED, type Results, UNANSWERED } from "./results.ts";
import type { CaseRun } from "./run.ts";
import { outcomeWords } from "./wording.ts";
import type { Workbench } from "./workbench.ts";

const ROW_HEIGHT = 46;
const ROWS_IN_PAGE = 8;

interface Props {
  workers: Workers;
  bench: Workbench;
  input: LoadedInput;
  run: CaseRun;
}

function Row({
  workers,
  bench,
  input,
  run,
  index,
  place,
}: Props & { index: number; place: number }): JSX.Element {
  const { results } = run;
  const [title] = useAnswer(workers, () => input.titles([index]), [input, index]) ?? [];
  const shown = (column: Column, words: (value: number) => string): string => {
    const value = results.figure(column, index);
    return Number.isNaN(value) || (column === "seconds" && value === 0) ? "" : words(value);
  };
  const outcome = results.outcome(index);
  const open = (): void => {
    bench.openCase.value = index;
    bench.shownPane.value = "case";
  };
  return (
    <div
      role="row"
      class={FAILED.includes(outcome) || UNANSWERED.includes(outcome) ? "failed" : ""}
      aria-rowindex={place + 2}
      aria-current={index === bench.openCase.value || undefined}
      onClick={open}
    >
      <div role="cell">
        {figure(index + 1)} <small>{title}</small>
      </div>
      <div role="cell">{outcomeWords(results, index)}</div>
      {input.info.isScored && (
        <div role="cell">
          {shown("errors", figure)} <small>{shown("ours", (ours) => `ours ${figure(ours)}`)}</small>
        </div>
      )}
      <div role="cell">{shown("seconds", duration)}</div>
      <div role="cell" class="contest-reason">
        {reasonOf(results, index)}
      </div>
    </div>
  );
}

function reasonOf(results: Results, index: number): string {
  const bound = results.figure("bounds", index);
  const isScored = !Number.isNaN(results.figure("errors", index));
  return isScored && bound >= 0 ? `bound ${figure(bound)}` : (results.remark(index)?.reason ?? "");
}

export function CaseTable(props: Props): JSX.Element {
  const { bench, input, run } = props;
  const [sort, setSort] = useState<Sort>({ key: "verdict", isReversed: false });
  // Rows stay where they are while results arrive.
  const isRunning = run.task.isRunning.value;
  const isComplete = run.isComplete;
  const cases = useMemo(() => sortedCases(run.results, sort), [run, sort, isRunning, isComplete]);
  const openRow = cases.indexOf(bench.openCase.value);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = listStep(event.key, 1, ROWS_IN_PAGE);
    if (step === 0) return;
    event.preventDefault();
    bench.openCase.value = cases[Math.max(0, Math.min(cases.length - 1, openRow + step))] ?? 0;
  };
  const heading = (key: SortKey, label: string): JSX.Element => {
    const isSorted = sort.key === key;
    const isAscending = (key === "case") !== sort.isReversed;
    const Arrow = isAscending ? ArrowUp : ArrowDown;
    return (
      <div role="columnheader" aria-sort={isSorted ? (isAscending ? "ascending" : "descending") : undefined}>
        <button type="button" onClick={() => setSort({ key, isReversed: isSorted && !sort.isReversed })}>
          {label}
          {isSorted && <Arrow size={12} aria-hidden="true" />}
        </button>
      </div>
    );
  };
  return (
    <div
      role="table"
      class={`contest-table outlined ${input.info.isScored ? "scored" : ""}`}
      aria-label="Cases"
      aria-rowcount={cases.length + 1}
    >
      <div role="row" aria-rowindex={1}>
        {heading("case", "Case")}
        {heading("verdict", "Verdict")}
        {input.info.isScored && heading("errors", "Error")}
        {heading("seconds", "Our time")}
        <div role="columnheader">{input.info.isScored ? "Remark" : "Reason"}</div>
      </div>
      <VirtualList
        role="rowgroup"
        tabIndex={0}
        count={cases.length}
        rowHeight={ROW_HEIGHT}
        reveal={openRow}
        onKeyDown={onKeyDown}
      >
        {(place) => <Row key={cases[place]} {...props} index={cases[place] ?? 0} place={place} />}
      </VirtualList>
    </div>
  );
}
