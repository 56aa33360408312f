// The open case: its board with our answer or, once checked, the user's, and ours where that helps.
import { Copy, Eye, Gamepad2, Hash } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cluesText } from "../state/clues.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NumberField, Segmented } from "../ui/fields.tsx";
import { figure } from "../ui/figures.ts";
import { Menu } from "../ui/Menu.tsx";
import { copy, copyOutcome } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { ContestSummary } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import { solveAll } from "./attempt.ts";
import type { BenchProps } from "./contest.ts";
import { scoreOf } from "./Headline.tsx";
import type { LoadedInput } from "./input.ts";
import { FAILED } from "./results.ts";
import { caseSentence } from "./wording.ts";

interface Props extends BenchProps {
  input: LoadedInput;
}

/** Our answer from a run that has it. To compare with, the case is otherwise solved alone. */
function useOurAnswer({ contest, bench, input }: Props, isNeeded: boolean): number[] | null {
  const index = bench.openCase.value;
  const answers = bench.answers.value;
  // The run on show comes first, so that the board is the answer that its verdict refers to.
  const runs = [bench.shownRun.value, answers, bench.check.value?.run];
  const known = runs.map((run) => run?.results.values(index)).find(Boolean);
  const isMissing = isNeeded && !known && answers?.results.outcome(index) === "waiting";
  const solveAlone = async (job: Job): Promise<number[] | null> => {
    if (!isMissing) return null;
    const results = await solveAll(job, await input.caseAlone(index), 1);
    return results.values(0);
  };
  const alone = useAnswer(contest.page.workers, solveAlone, [input, index, isMissing]);
  return known ?? alone ?? answers?.interrupted.get(index) ?? null;
}

/** The figures of the open case and of the whole input, with every digit. */
function DigitsDialog({ contest, bench, onClose }: BenchProps & { onClose(): void }): JSX.Element {
  const index = bench.openCase.value;
  const theirs = bench.check.value?.run;
  const ours = bench.answers.value;
  const totals = (job: Job): Promise<(ContestSummary | null | undefined)[]> =>
    Promise.all([theirs, ours].map((run) => run && scoreOf(bench, run, job)));
  const [theirTotal, ourTotal] = useAnswer(contest.page.workers, totals, [theirs, ours]) ?? [];
  const figures = Object.entries({
    "Your error": theirs?.results.figure("errors", index),
    "Our error": ours?.results.figure("errors", index),
    "The bound": ours?.results.figure("bounds", index),
    "Your average error": theirTotal?.average,
    "Our average error": ourTotal?.average,
    "Your contest score": theirTotal?.score,
  }).filter(([, value]) => Number.isFinite(value));
  return (
    <Dialog title={`All digits, case ${figure(index + 1)}`} onClose={onClose}>
      {figures.length === 0 && <p>There are no figures until you solve the input or check an output.</p>}
      <dl class="shortcuts">
        {figures.flatMap(([label, value]) => [
          <dt key={label}>{label}</dt>,
          <dd key={`${label}=`}>{value}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}

export function CaseView(props: Props): JSX.Element {
  const { contest, bench, input } = props;
  const { page } = contest;
  const { puzzle, store } = page.puzzles[input.kind];
  const index = bench.openCase.value;
  const run = bench.shownRun.value;
  const [side, setSide] = useState<"theirs" | "ours">("theirs");
  const clues = useAnswer(page.workers, () => input.puzzle(index), [input, index]);
  const outcome = run?.results.outcome(index) ?? "waiting";
  const [showsDigits, setShowsDigits] = useState(false);
  const check = bench.check.value;
  const isChecked = run === check?.run && outcome !== "waiting";
  const answer = useAnswer(page.workers, async () => check && input.theirAnswer(check.submission, index), [
    input,
    check,
    index,
  ]);
  const theirs = answer?.values ?? null;
  const { isScored, wantsSmallest } = input.info;
  const hasOneAnswer = wantsSmallest && !bench.choices.value.any;
  const ourError = isChecked ? bench.answers.value?.results.figure("errors", index) : undefined;
  // One of many right answers says nothing about a wrong one, unless the output gave none.
  const isWorthSeeing = FAILED.includes(outcome)
    ? hasOneAnswer || answer?.values === null
    : (ourError ?? Number.NaN) < (run?.results.figure("errors", index) ?? Number.NaN);
  const ours = useOurAnswer(props, isChecked && isWorthSeeing && !isScored);
  const isCompared = isChecked && isWorthSeeing && ours !== null;
  const next = bench.nextProblem();

  useEffect(() => {
    if (clues) contest.offer(input.kind, clues);
  }, [clues]);
  const open = (chosen: number): void => {
    bench.openCase.value = chosen;
  };
  const play = (): void => {
    if (!clues) return;
    page.mode.value = "play";
    store.start(puzzle.gameOf(clues), { origin: `case ${cluesText(clues)}` });
  };
  const watch = (): void => {
    if (clues) page.withWatch((mode) => mode.openCase(clues));
  };
  const copyCase = async (): Promise<void> =>
    page.notices.show(copyOutcome("The case's input", await copy(input.caseText(index))));

  const items = [
    { label: "Play this case", icon: Gamepad2, run: play },
    { label: "Watch this case", icon: Eye, run: watch },
    { label: "Copy this case as input", icon: Copy, run: copyCase },
    ...(isScored ? [{ label: "Show all digits", icon: Hash, run: () => setShowsDigits(true) }] : []),
  ];

  const waiting = run?.interrupted.has(index) ? "Stopped. This is the best arrangement so far." : "";
  const sentence = run && outcome !== "waiting" ? caseSentence(run.results, index, ourError) : waiting;
  const board = (
    name: typeof side,
    label: string,
    values: number[] | null,
    other: number[] | null,
  ): JSX.Element => (
    <figure class={name === side || !isCompared ? "" : "other-side"}>
      {isCompared && <figcaption>{label}</figcaption>}
      <div class="board-box">
        {clues && (
          <puzzle.AnswerBoard
            workers={page.workers}
            puzzle={clues}
            values={values}
            faulty={(name === "theirs" && run?.results.remark(index)?.cells) || []}
            comparedWith={isCompared && hasOneAnswer ? other : null}
            label={label}
          />
        )}
      </div>
    </figure>
  );
  return (
    <section class="contest-case" aria-label="Open case">
      <div class="contest-case-head">
        <NumberField
          label="Case"
          value={index + 1}
          min={1}
          max={input.count}
          onChange={(place) => open(place - 1)}
        />
        {next !== null && next !== index && <Button label="Next failure" onClick={() => open(next)} />}
        <Menu label="More" items={items} />
      </div>
      <p
        class={`contest-verdict ${FAILED.includes(outcome) ? "failed" : ""}`}
        tabIndex={sentence ? 0 : undefined}
      >
        {sentence}
      </p>
      <div class={`contest-boards ${isScored ? "large" : ""}`}>
        {isCompared && (
          <Segmented
            label="Whose answer"
            options={[
              ["theirs", "Your answer"],
              ["ours", "Our answer"],
            ]}
            value={side}
            onChange={setSide}
          />
        )}
        {isChecked && board("theirs", "Your answer", theirs, ours)}
        {(isCompared || !isChecked) && board("ours", isCompared ? "Our answer" : puzzle.title, ours, theirs)}
      </div>
      {showsDigits && <DigitsDialog contest={contest} bench={bench} onClose={() => setShowsDigits(false)} />}
    </section>
  );
}
