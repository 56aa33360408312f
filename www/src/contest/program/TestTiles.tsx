// The headline of a run of tests.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { duration } from "../../ui/figures.ts";
import { Progress } from "../../ui/Progress.tsx";
import { Tile } from "../../ui/Tile.tsx";
import type { Contest } from "../contest.ts";
import type { TestRun } from "../workspace/test-run.ts";

function wordsFor(run: TestRun | undefined): string {
  if (!run) return "not run yet";
  return run.verdict ?? run.end.value?.type ?? "running";
}

export function TestTiles({ contest }: { contest: Contest }): JSX.Element {
  const { testing, programs } = contest.workspace;
  const run = contest.workspace.run.value;
  const verdict = run?.verdict;
  useEffect(() => void contest.workspace.recallLast(), [contest.page.kind.value, run]);
  const fields = programs.current.value?.fields.value;
  const isOutdated = verdict && fields && !run.isOf(fields);
  const tone = verdict === "accepted" ? "success" : "danger";
  const isBusy = run?.end.value === null && testing.progress.value !== null;
  const started = run?.started.value;
  const results = run?.results.value ?? [];
  const passed = results.filter(({ status }) => status === "accepted").length;
  const slowest = Math.max(...results.map(({ seconds }) => seconds));
  return (
    <>
      <dl class="tiles test-tiles">
        <Tile
          label={isOutdated ? "Before your change" : "Verdict"}
          tone={verdict && !isOutdated ? tone : undefined}
        >
          <output aria-label="Verdict">{wordsFor(run)}</output>
        </Tile>
        <Tile label="Tests passed">{started ? `${passed} of ${started.tests.length}` : "–"}</Tile>
        {!isBusy && (
          <Tile label="Slowest test">
            {results.length > 0 ? duration(slowest) : "–"}{" "}
            {started && <small>of {duration(started.seconds)}</small>}
          </Tile>
        )}
      </dl>
      {isBusy && <Progress task={testing} />}
    </>
  );
}
