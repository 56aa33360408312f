// Each test's verdict, with the board and the report.
import { Check, X } from "lucide-preact";
import type { JSX } from "preact";
import { duration, figure } from "../../ui/figures.ts";
import type { TestInfo } from "../../worker/protocol.ts";
import type { Contest } from "../contest.ts";
import type { Result } from "../workspace/test-run.ts";
import { Report } from "./Report.tsx";
import { TestBoard } from "./TestBoard.tsx";
import { useStatement } from "./useStatement.ts";

interface RowProps {
  test: TestInfo;
  result?: Result;
  /** What stands in place of a verdict. */
  state: string;
}

function TestRow({ test, result, state }: RowProps): JSX.Element {
  const isPassed = result?.status === "accepted";
  const Mark = isPassed ? Check : X;
  return (
    <tr class={result && (isPassed ? "passed" : "failed")}>
      <th scope="row" translate={false}>
        {test.name}
        {test.isBeyondJudges && "*"}
      </th>
      <td>
        {result && <Mark size={14} strokeWidth={3} aria-hidden="true" />}
        {result?.status ?? state}
      </td>
      <td>{result && duration(result.seconds)}</td>
      <td title={test.about}>
        {test.about} ({figure(test.count)})
      </td>
    </tr>
  );
}

function TestTable({ contest }: { contest: Contest }): JSX.Element {
  const { page, workspace } = contest;
  const run = workspace.run.value;
  const rules = useStatement(page, run?.plan.kattis)?.rules;
  const started = run?.started.value;
  const end = run?.end.value;
  const tests = started?.tests ?? (run?.plan.input ? [] : rules?.tests) ?? [];
  const results = run?.results.value ?? [];
  const stateOf = (index: number): string => {
    if (end) return "not run";
    return started && index === results.length ? "running" : "";
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <section class="test-table outlined" aria-label="Each test" tabIndex={0}>
      <table aria-label="Tests">
        <thead>
          <tr>
            {["Test", "Result", "Time", "Cases"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tests.map((test, index) => (
            <TestRow key={test.name} test={test} result={results[index]} state={stateOf(index)} />
          ))}
        </tbody>
      </table>
      {tests.some(({ isBeyondJudges }) => isBeyondJudges) && <p>* Goes beyond the real judges' data.</p>}
    </section>
  );
}

export function TestResults({ contest }: { contest: Contest }): JSX.Element {
  const run = contest.workspace.run.value;
  const type = run?.end.value?.type;
  const hasBoard = run?.verdict !== "compile error";
  const hasFailed = type !== undefined && type !== "cancelled" && run?.verdict !== "accepted";
  return (
    <div
      class={`test-results ${hasFailed ? "has-failed" : ""} ${run?.judgement?.failure ? "has-failure" : ""}`}
    >
      {hasBoard && <TestBoard contest={contest} />}
      <div class="test-texts">
        <TestTable contest={contest} />
        <Report contest={contest} />
      </div>
    </div>
  );
}
