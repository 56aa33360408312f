// The open case: its board with our answer or, once checked, the user's beside ours.
import { Copy, Eye, Play, SkipForward } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { cluesText } from "../state/clues.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, Segmented } from "../ui/fields.tsx";
import { figure } from "../ui/figures.ts";
import { copy, copyOutcome } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { Job } from "../worker/task.ts";
import { solveAll } from "./attempt.ts";
import type { LoadedInput } from "./input.ts";
import { FAILED } from "./results.ts";
import type { BenchProps } from "./Texts.tsx";
import { caseSentence } from "./wording.ts";

interface Props extends BenchProps {
  input: LoadedInput;
  /** The user's answer to the open case, if it has a verdict. */
  theirs?: number[] | null;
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

export function CaseView(props: Props): JSX.Element {
  const { contest, bench, input, theirs } = props;
  const { page } = contest;
  const { puzzle, store } = page.puzzles[input.kind];
  const index = bench.openCase.value;
  const run = bench.shownRun.value;
  const [side, setSide] = useState<"theirs" | "ours">("theirs");
  const clues = useAnswer(page.workers, () => input.puzzle(index), [input, index]);
  const outcome = run?.results.outcome(index) ?? "waiting";
  const isCompared = run === bench.check.value?.run && outcome !== "waiting";
  const ours = useOurAnswer(props, isCompared);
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

  const waiting = run?.interrupted.has(index) ? "Stopped. This is the best arrangement so far." : "";
  const sentence = run && outcome !== "waiting" ? caseSentence(run.results, index) : waiting;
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
            comparedWith={other}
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
        <span class="muted">of {figure(input.count)}</span>
        <Button
          label="Next failure"
          icon={SkipForward}
          disabled={next === null || next === index}
          onClick={() => open(next ?? index)}
        />
        <Button label="Play this case" icon={Play} iconOnly look="quiet" onClick={play} />
        <Button label="Watch this case" icon={Eye} iconOnly look="quiet" onClick={watch} />
        <Button label="Copy this case as input" icon={Copy} iconOnly look="quiet" onClick={copyCase} />
      </div>
      <p
        class={`contest-verdict ${FAILED.includes(outcome) ? "failed" : ""}`}
        tabIndex={sentence ? 0 : undefined}
      >
        {sentence}
      </p>
      <div class="contest-boards">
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
        {isCompared && board("theirs", "Your answer", theirs ?? null, ours)}
        {board("ours", isCompared ? "Our answer" : puzzle.title, ours, isCompared ? (theirs ?? null) : null)}
      </div>
    </section>
  );
}
