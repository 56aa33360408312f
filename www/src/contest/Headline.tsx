// The tiles that say how our answers, or the user's output, stand.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted, duration, figure } from "../ui/figures.ts";
import { Tile } from "../ui/Tile.tsx";
import { useAnswer } from "../ui/useAnswer.ts";
import type { ContestSummary, Timing } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { BenchProps } from "./contest.ts";
import type { Group } from "./history.ts";
import type { CaseRun } from "./run.ts";
import {
  figureOrDash,
  isSuccess,
  NOT_CHECKED,
  percent,
  stoppedSentence,
  tallyWords,
  verdictWords,
} from "./wording.ts";
import type { Workbench } from "./workbench.ts";

function timingOf(bench: Workbench, run: CaseRun): Timing | undefined {
  if (run === bench.answers.value) return { seconds: run.results.elapsed, cores: run.results.cores };
  const seconds = bench.keptRun.value?.seconds ?? bench.choices.value.theirSeconds;
  return seconds === undefined ? undefined : { seconds, cores: 1 };
}

/** The average and the score of a run with every answer, if its contest is ranked by error. */
export async function scoreOf(bench: Workbench, run: CaseRun, job: Job): Promise<ContestSummary | null> {
  if (run.results.done < run.size || !bench.loaded.peek()?.info.isScored) return null;
  const { k1 = 0, k2 = 0, k3 = 0 } = bench.choices.peek().weights ?? {};
  const weights = k1 || k2 ? { k1, k2, k3 } : undefined;
  return job.workers.quick.call(
    "contestSummary",
    run.results.column("errors"),
    timingOf(bench, run),
    weights,
  );
}

function useScore({ contest, bench }: BenchProps, run: CaseRun | null | undefined): ContestSummary | null {
  const isAtRest = run?.isStarted.value && !run.task.isRunning.value;
  const ask = async (job: Job): Promise<ContestSummary | null> =>
    run && isAtRest ? scoreOf(bench, run, job) : null;
  return useAnswer(contest.page.workers, ask, [run, run?.isComplete, isAtRest, bench.choices.value]) ?? null;
}

/** The contest's own score, once the user has given its weights. */
function ScoreTile({ bench, score }: { bench: Workbench; score: ContestSummary | null }): JSX.Element | null {
  const { k1, k2 } = bench.choices.value.weights ?? {};
  return score && (k1 || k2) ? <Tile label="Contest score">{figureOrDash(score.score)}</Tile> : null;
}

function OurTiles({ run, ...props }: BenchProps & { run: CaseRun }): JSX.Element {
  const { results, size } = run;
  const score = useScore(props, run);
  const isScored = props.bench.loaded.value?.info.isScored ?? false;
  const isAtRest = run.isStarted.value && !run.task.isRunning.value;
  const ending = run.isComplete ? `Answered: ${tallyWords(results, isScored)}.` : stoppedSentence(run);
  const sentence = isAtRest ? ending : "";
  useEffect(() => void (sentence && props.contest.page.notices.announce(sentence)), [sentence]);
  const totals = new Map(results.tally());
  const unsolvable = totals.get("no-solution") ?? 0;
  const gaveUp = totals.get("gave-up") ?? 0;
  const isWhole = run.isComplete && gaveUp === 0;
  return (
    <dl class="tiles">
      <Tile label={isAtRest && !run.isComplete ? "Stopped" : "Solved"} tone={isWhole ? "success" : undefined}>
        {figure(results.done - gaveUp - unsolvable)} of {figure(size)}
      </Tile>
      {unsolvable > 0 && <Tile label="No solution">{figure(unsolvable)}</Tile>}
      {gaveUp > 0 && (
        <Tile label="Gave up" tone="danger">
          {figure(gaveUp)}
        </Tile>
      )}
      {isScored && <Tile label="Our average error">{figureOrDash(score?.average)}</Tile>}
      <Tile label={isAtRest ? `Our time, ${counted(results.cores, "core")}` : "Our time"}>
        {isAtRest ? duration(results.elapsed) : "–"}
      </Tile>
      <ScoreTile bench={props.bench} score={score} />
    </dl>
  );
}

function verdictOf(bench: Workbench, isDisqualified: boolean): { words: string; tone?: string } {
  const run = bench.check.value?.run;
  if (bench.reviewing.isRunning.value || run?.task.isRunning.value) return { words: "checking…" };
  const kept = bench.keptRun.value;
  if (isDisqualified && (kept?.verdict ?? "accepted") === "accepted")
    return { words: "disqualified", tone: "danger" };
  const outcomes = run?.results.tally().map(([outcome]) => outcome) ?? [];
  const words = verdictWords(kept, outcomes, bench.loaded.value?.info.isScored ?? false);
  if (words === NOT_CHECKED) return { words };
  if (!isSuccess(words)) return { words, tone: "danger" };
  return run?.isComplete ? { words, tone: "success" } : { words: "stopped" };
}

function TheirTiles({ group, ...props }: BenchProps & { group?: Group }): JSX.Element {
  const { bench } = props;
  const run = bench.check.value?.run;
  const kept = bench.keptRun.value;
  const score = useScore(props, run);
  const isScored = bench.loaded.value?.info.isScored ?? false;
  const totals = new Map(run?.results.tally());
  const isDisqualified = score?.withinLimit === false && score.valid === run?.size;
  const verdict = verdictOf(bench, isDisqualified);
  const place = group?.runs.findIndex(({ id }) => id === kept?.id) ?? -1;
  // Until we have answers, a first run would score 100% against itself.
  const ours = group?.standings[group.runs.length];
  const seconds = run && timingOf(bench, run)?.seconds;
  const passed = totals.get("accepted") ?? 0;
  const isLone = run && run.size < run.results.count;
  return (
    <dl class="tiles">
      <Tile label="Verdict" tone={verdict.tone}>
        <output aria-label="Verdict">{verdict.words}</output>
      </Tile>
      {run && (!isScored || passed < run.results.count) && (
        <Tile label={`${isScored ? "Valid" : "Right"}${isLone ? ", of one answer given" : " answers"}`}>
          {figure(passed)} of {figure(run.size)}
        </Tile>
      )}
      {isScored && (
        <>
          <Tile label="Average error">
            {figureOrDash(score?.average)}{" "}
            {ours && passed === run?.results.count && <small>ours {figureOrDash(ours.average)}</small>}
          </Tile>
          <Tile label="Relative score">
            {figureOrDash(ours && group?.standings[place]?.relative, percent)}
          </Tile>
        </>
      )}
      {seconds !== undefined && (
        <Tile label={kept?.verdict ? "Time" : "Time you gave"} tone={isDisqualified ? "danger" : undefined}>
          {duration(seconds)}
        </Tile>
      )}
      <ScoreTile bench={bench} score={score} />
    </dl>
  );
}

function DraftTile({ bench }: BenchProps): JSX.Element {
  const { text, draft } = bench.record.fields.value;
  const isRefused = bench.refusal.value?.text === (draft ?? text);
  const waiting = (draft ?? text).trim() === "" ? "None yet" : "Not loaded yet";
  return (
    <dl class="tiles">
      <Tile label="Input" tone={isRefused ? "danger" : undefined}>
        {isRefused ? "Cannot be read" : waiting}
      </Tile>
    </dl>
  );
}

export function Headline(props: BenchProps & { group?: Group }): JSX.Element {
  const { bench } = props;
  const answers = bench.answers.value;
  if (!bench.input.value || !answers) return <DraftTile {...props} />;
  const hasTheirs = bench.check.value !== null || bench.keptRun.value !== undefined;
  const isTheirs = hasTheirs && bench.shownResults.value === "verdicts";
  return isTheirs ? <TheirTiles {...props} /> : <OurTiles {...props} run={answers} />;
}
