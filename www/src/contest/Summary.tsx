// How the run on show stands, and what can be done with it.
import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { capitalised } from "../ui/figures.ts";
import { Progress } from "../ui/Progress.tsx";
import { copy, copyOutcome, download } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { ContestSummary } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { CaseRun } from "./run.ts";
import type { BenchProps } from "./Texts.tsx";
import { runSentence } from "./wording.ts";
import type { Workbench } from "./workbench.ts";

/** Browsers refuse strings of about twice this length. */
const LONGEST_COPIED = 2 ** 28;

/** The averages and the score of a run with every answer, if its contest is ranked by error. */
export async function scoreOf(bench: Workbench, run: CaseRun, job: Job): Promise<ContestSummary | null> {
  if (run.results.done < run.size || !bench.loaded.peek()?.info.isScored) return null;
  const { results } = run;
  const { weights, theirSeconds } = bench.choices.peek();
  const theirTiming = theirSeconds === undefined ? undefined : { seconds: theirSeconds, cores: 1 };
  const timing =
    run === bench.answers.peek() ? { seconds: results.elapsed, cores: results.cores } : theirTiming;
  const { k1 = 0, k2 = 0, k3 = 0 } = weights ?? {};
  const columns = [results.column("errors"), results.column("ours"), results.column("bounds")] as const;
  return job.workers.quick.call("contestSummary", ...columns, timing, k1 || k2 ? { k1, k2, k3 } : undefined);
}

export function Summary({ contest, bench, ours }: BenchProps & { ours?: string[] }): JSX.Element {
  const { notices, workers } = contest.page;
  const run = bench.shownRun.value;
  const isCheck = run !== null && run !== bench.answers.value;
  const isAtRest = run?.isStarted.value && !run.task.isRunning.value;
  const score = useAnswer(workers, async (job) => (run && isAtRest ? scoreOf(bench, run, job) : null), [
    run,
    run?.isComplete,
    isAtRest,
    bench.choices.value,
  ]);
  const isDisqualified = isCheck && score?.withinLimit === false && score.average !== undefined;
  const sentence = isAtRest ? runSentence(run, isCheck, isDisqualified) : "";
  useEffect(() => void (sentence && notices.announce(sentence)), [sentence]);

  const busy = [bench.reviewing, contest.reading, run?.task].find((task) => task?.progress.value);
  if (busy) {
    return (
      <div class="contest-summary">
        <Progress task={busy} />
      </div>
    );
  }
  const name = `${bench.record.fields.value.name.replace(/\.\w+$/, "") || contest.page.kind.value}.out`;
  // A text that is being read may be about to replace the input.
  const offered = contest.reading.isRunning.value ? undefined : ours;
  const isStopped = isAtRest && !run.isComplete;
  const copyOutput = async (parts: string[]): Promise<void> => {
    const isTooLong = parts.reduce((sum, part) => sum + part.length, 0) > LONGEST_COPIED;
    notices.show(
      isTooLong
        ? "The output is too long to copy. Download it."
        : copyOutcome("Output", await copy(parts.join(""))),
    );
  };
  return (
    <div class="contest-summary">
      <p tabIndex={sentence ? 0 : undefined}>
        {/* Where there is a score, it is bold instead, since any valid answer is accepted. */}
        {score?.average === undefined || isDisqualified ? <b>{sentence}</b> : sentence}
        {!run?.isStarted.value && run && (
          <span class="muted">Press Solve for the output, or paste your own to have it checked.</span>
        )}{" "}
        {sentence && score?.average !== undefined && <b>{capitalised(score.sentence)}.</b>}
      </p>
      {isStopped && !isCheck && run.results.done > 0 && (
        <Button
          label={run.totalSeconds === undefined ? "Save the finished cases" : "Save the answers so far"}
          icon={Download}
          iconOnly
          onClick={() => download(name, new Blob(run.results.outputParts()))}
        />
      )}
      {isStopped && (
        <Button label="Continue" look="primary" onClick={() => run.start(bench.openCase.peek())} />
      )}
      {offered && <Button label="Copy output" icon={Copy} iconOnly onClick={() => copyOutput(offered)} />}
      {offered && (
        <Button label="Download output" icon={Download} onClick={() => download(name, new Blob(offered))} />
      )}
    </div>
  );
}
