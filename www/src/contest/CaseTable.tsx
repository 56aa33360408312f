// The table of cases. The list of rows takes the focus and the keys, not each row.
// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot hold a virtual list
// biome-ignore-all lint/a11y/useFocusableInteractive: see above
// biome-ignore-all lint/a11y/useKeyWithClickEvents: see above

import { ArrowDown, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { figure } from "../ui/figures.ts";
import { listStep } from "../ui/keys.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Workers } from "../worker/workers.ts";
import type { BenchProps } from "./contest.ts";
import type { Group } from "./history.ts";
import type { LoadedInput } from "./input.ts";
import { FIRST_SORT, type Sort, type SortKey, sortedCases } from "./order.ts";
import { FAILED, UNANSWERED } from "./results.ts";
import type { CaseRun } from "./run.ts";
import { figureOrDash, outcomeWords, percent } from "./wording.ts";

export const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 44 : 34;
const ROWS_IN_PAGE = 8;

interface Props extends BenchProps {
  input: LoadedInput;
  run: CaseRun;
  /** The comparison of this input's runs, which has the relative scores. */
  group?: Group;
}

interface Column {
  label: string;
  sort?: SortKey;
  text(index: number): string;
}

/** The columns after the case's name, and the class that lays them out. */
function columnsOf({ bench, input, run, group }: Props): [layout: string, columns: Column[]] {
  const { results } = run;
  const { isScored } = input.info;
  const answers = bench.answers.value;
  const words = (index: number): string => outcomeWords(results.outcome(index), isScored);
  const verdict: Column = { label: run === answers ? "Result" : "Verdict", sort: "verdict", text: words };
  if (!isScored) {
    const reason: Column = { label: "Reason", text: (index) => results.remark(index)?.reason ?? "" };
    return ["reasons", [verdict, reason]];
  }
  const errorWords = (index: number): string => figureOrDash(results.figure("errors", index));
  if (run === answers) {
    const bound: Column = { label: "Bound", text: (index) => figureOrDash(results.figure("bounds", index)) };
    return ["bounds", [verdict, { label: "Error", sort: "error", text: errorWords }, bound]];
  }
  const errorOrFault = (index: number): string =>
    (results.outcome(index) === "accepted" ? errorWords : words)(index);
  const isCurrent = answers?.isComplete && group?.runs[group.chosen]?.id === bench.keptRun.value?.id;
  const relatives = isCurrent ? group?.relatives : undefined;
  return [
    "scores",
    [
      { label: "Error", sort: "error", text: errorOrFault },
      { label: "Ours", text: (index) => figureOrDash(answers?.results.figure("errors", index)) },
      { label: "Score", sort: "verdict", text: (index) => figureOrDash(relatives?.[index], percent) },
    ],
  ];
}

export function CaseName(props: { workers: Workers; input: LoadedInput; index: number }): JSX.Element {
  const { workers, input, index } = props;
  const [title] = useAnswer(workers, () => input.titles([index]), [input, index]) ?? [];
  return (
    <div role="cell" class="contest-name" translate={false}>
      <span>{figure(index + 1)}</span> <span>{title}</span>
    </div>
  );
}

function Row(props: Props & { columns: Column[]; index: number; place: number }): JSX.Element {
  const { contest, bench, input, run, columns, index, place } = props;
  const outcome = run.results.outcome(index);
  const open = (): void => {
    bench.openCase.value = index;
    contest.shown.pane.value = "board";
  };
  return (
    <div
      role="row"
      class={FAILED.includes(outcome) || UNANSWERED.includes(outcome) ? "failed" : ""}
      aria-rowindex={place + 2}
      aria-current={index === bench.openCase.value || undefined}
      onClick={open}
    >
      <CaseName workers={contest.page.workers} input={input} index={index} />
      {columns.map(({ label, text }) => (
        <div key={label} role="cell">
          {text(index)}
        </div>
      ))}
    </div>
  );
}

export function CaseTable(props: Props): JSX.Element {
  const { bench, input, run } = props;
  const [sort, setSort] = useState<Sort>(FIRST_SORT);
  const [layout, columns] = columnsOf(props);
  const answers = bench.answers.value;
  const ours = input.info.isScored && run !== answers && answers?.isComplete ? answers.results : undefined;
  // Rows stay where they are while results arrive.
  const isRunning = run.task.isRunning.value;
  const isComplete = run.isComplete;
  const cases = useMemo(() => sortedCases(run.results, sort, ours), [run, sort, ours, isRunning, isComplete]);
  const openRow = cases.indexOf(bench.openCase.value);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = listStep(event.key, 1, ROWS_IN_PAGE);
    if (step === 0) return;
    event.preventDefault();
    bench.openCase.value = cases[Math.max(0, Math.min(cases.length - 1, openRow + step))] ?? 0;
  };
  const heading = (key: SortKey, label: string): JSX.Element => {
    const isSorted = sort.key === key;
    const isAscending = (key === "case" || label === "Score") !== sort.isReversed;
    const Arrow = isAscending ? ArrowUp : ArrowDown;
    return (
      <div
        key={label}
        role="columnheader"
        aria-sort={isSorted ? (isAscending ? "ascending" : "descending") : undefined}
      >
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
      class={`contest-table outlined ${layout}`}
      aria-label="Cases"
      aria-rowcount={cases.length + 1}
    >
      <div role="row" aria-rowindex={1}>
        {heading("case", "Case")}
        {columns.map(({ label, sort: key }) =>
          key ? (
            heading(key, label)
          ) : (
            <div key={label} role="columnheader">
              {label}
            </div>
          ),
        )}
      </div>
      <VirtualList
        role="rowgroup"
        tabIndex={0}
        count={cases.length}
        rowHeight={ROW_HEIGHT}
        reveal={openRow}
        onKeyDown={onKeyDown}
      >
        {(place) => (
          <Row key={cases[place]} {...props} columns={columns} index={cases[place] ?? 0} place={place} />
        )}
      </VirtualList>
    </div>
  );
}
