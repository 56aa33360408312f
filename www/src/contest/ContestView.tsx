// Contest's layout: the texts on the left; the headline, and the cases or the runs, on the right.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NoticeLine } from "../ui/NoticeLine.tsx";
import { Progress } from "../ui/Progress.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { useAnswer } from "../ui/useAnswer.ts";
import { CaseTable } from "./CaseTable.tsx";
import { CaseView } from "./CaseView.tsx";
import type { BenchProps, Contest, Role } from "./contest.ts";
import type { GivenText } from "./files.ts";
import { Headline } from "./Headline.tsx";
import type { Report } from "./history.ts";
import { TestResults } from "./program/TestResults.tsx";
import { TestSettings } from "./program/TestSettings.tsx";
import { TestTiles } from "./program/TestTiles.tsx";
import { RunsView } from "./RunsView.tsx";
import type { Side } from "./shown.ts";
import { Texts } from "./Texts.tsx";

const SIDES = [
  ["cases", "Cases"],
  ["runs", "Runs"],
] as const;

function Welcome({ contest }: { contest: Contest }): JSX.Element {
  return (
    <section class="contest-welcome stack" aria-label="Examples">
      <h2>Write a program, or check an output</h2>
      <p>
        Read the problem, write a solution under My program, and run the tests. Or paste a contest's input
        anywhere on the page: we solve it, and check your own output case by case.
      </p>
      <p class="muted">Inputs to try:</p>
      <div class="row">
        {contest.page.current.value.puzzle.examples.map((example) => (
          <Button key={example.name} label={example.name} onClick={() => contest.receive(example, "input")} />
        ))}
      </div>
    </section>
  );
}

function Question({ contest, given }: { contest: Contest; given: GivenText }): JSX.Element {
  const close = (): void => {
    contest.question.value = null;
  };
  const take = (role: Role) => (): void => {
    close();
    contest.receive(given, role);
  };
  return (
    <Dialog title="Input or output?" onClose={close}>
      <p>{given.name || "This text"} reads both as a new input and as output for the input that is open.</p>
      <pre class="contest-excerpt" translate={false}>
        {given.text.slice(0, 300).split("\n", 5).join("\n")}
      </pre>
      <div class="row">
        <Button label="Check it as my output" look="primary" onClick={take("output")} />
        <Button label="Load it as input" onClick={take("input")} />
      </div>
    </Dialog>
  );
}

/** The comparison of the runs, where it is needed. The last one stays until the next has come. */
function useReport({ contest, bench }: BenchProps): Report | undefined {
  const { history, page, shown } = contest;
  const input = bench.loaded.value;
  const answers = bench.answers.value;
  const isNeeded = history.listed.value.length > 0 && (shown.side.value === "runs" || input?.info.isScored);
  const fresh = useAnswer(page.workers, async (job) => (isNeeded ? history.report(job) : undefined), [
    isNeeded,
    history.listed.value,
    history.chosen.value,
    history.baseline.value,
    answers,
    answers?.isComplete,
  ]);
  useAnswer(page.workers, async (job) => fresh && history.checkNext(job, fresh.cases), [fresh]);
  const last = useRef({ bench, report: fresh });
  if (fresh || !isNeeded || last.current.bench !== bench) last.current = { bench, report: fresh };
  return last.current.report;
}

function Results({ contest, bench }: BenchProps): JSX.Element {
  const { shown } = contest;
  const report = useReport({ contest, bench });
  const input = bench.input.value;
  const run = bench.shownRun.value;
  const tasks = [bench.reviewing, contest.reading, bench.check.value?.run.task, bench.answers.value?.task];
  const busy = tasks.find((task) => task?.progress.value);
  const cases = (): JSX.Element => {
    if (shown.isTests) return <TestResults contest={contest} />;
    if (!input || !run) return <Welcome contest={contest} />;
    return (
      <div class="contest-cases">
        <CaseTable contest={contest} bench={bench} input={input} run={run} group={report?.cases} />
        <CaseView contest={contest} bench={bench} input={input} />
      </div>
    );
  };
  return (
    <>
      <div class="contest-headline">
        {shown.isTests || (!input && shown.textTab === "problem") ? (
          <TestTiles contest={contest} />
        ) : (
          <Headline contest={contest} bench={bench} group={report?.cases} />
        )}
        {busy && <Progress task={busy} />}
      </div>
      <div class="contest-results">
        {shown.side.value === "runs" ? <RunsView contest={contest} bench={bench} report={report} /> : cases()}
      </div>
    </>
  );
}

/** What the results are of. */
function Title({ contest, bench }: BenchProps): JSX.Element {
  const { name, summary } = bench.record.fields.value;
  if (contest.shown.isTests) return <h2 class="contest-title">My program's tests</h2>;
  if (!bench.input.value && !name)
    return <h2 class="contest-title muted">Paste an input or a program anywhere</h2>;
  return (
    <h2 class="contest-title">
      {bench.input.value && summary}{" "}
      <span class="muted" translate={false}>
        {name}
      </span>
    </h2>
  );
}

/** Beside the texts there is a choice of two. A phone shows one of four. */
function Switches({ contest, hasBoard }: { contest: Contest; hasBoard: boolean }): JSX.Element {
  const { side, pane } = contest.shown;
  const select = (chosen: Side | "texts" | "board"): void => {
    pane.value = chosen === "texts" || chosen === "board" ? chosen : "side";
    if (chosen !== "texts") side.value = chosen === "runs" ? "runs" : "cases";
  };
  const isSide = pane.value === "side" || (pane.value === "board" && !hasBoard);
  const panes = [["texts", "Texts"], ...(hasBoard ? [["board", "Board"] as const] : []), ...SIDES] as const;
  return (
    <>
      <div class="contest-sides">
        <Tabs label="Results" tabs={SIDES} selected={side.value} onSelect={select} />
      </div>
      <div class="contest-panes">
        <Tabs
          label="Show"
          look="segmented"
          tabs={panes}
          selected={isSide ? side.value : (pane.value as "texts" | "board")}
          onSelect={select}
        />
      </div>
    </>
  );
}

export function ContestView({ contest }: { contest: Contest }): JSX.Element {
  const bench = contest.bench.value;
  const question = contest.question.value;
  const kind = contest.page.kind.value;
  const hasInput = Boolean(bench?.input.value);
  const hasBoard = hasInput && !contest.shown.isTests;
  useEffect(() => void (bench || contest.restore()), [bench, kind]);
  useEffect(() => {
    if (!hasInput) contest.page.temporaryGame.value = null;
  }, [hasInput]);
  return (
    <div class={`contest shows-${contest.shown.pane.value}`}>
      {bench ? (
        <>
          <Texts contest={contest} bench={bench} />
          <Switches contest={contest} hasBoard={hasBoard} />
          <Title contest={contest} bench={bench} />
          <Results contest={contest} bench={bench} />
        </>
      ) : (
        <div class="contest-headline">
          <Progress task={contest.reading} />
        </div>
      )}
      <NoticeLine notices={contest.page.notices} />
      {contest.workspace.isSetting.value && <TestSettings contest={contest} />}
      {question && <Question contest={contest} given={question} />}
    </div>
  );
}
