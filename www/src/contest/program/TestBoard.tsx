// The board beside the tests: the smallest failure, or else the sample.
import type { JSX } from "preact";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { Job } from "../../worker/task.ts";
import type { Contest } from "../contest.ts";
import { failingCase, type ShownCase, sampleCase } from "../workspace/shown-case.ts";

export function TestBoard({ contest }: { contest: Contest }): JSX.Element {
  const { workers, current } = contest.page;
  const { kind, AnswerBoard } = current.value.puzzle;
  const run = contest.workspace.run.value;
  const failure = run?.judgement?.failure;
  const read = (job: Job): Promise<ShownCase> =>
    failure ? failingCase(job, kind, failure, run.plan.any || run.plan.kattis) : sampleCase(job, kind);
  const shown = useAnswer(workers, read, [kind, failure]);
  const failed = shown?.values ? "The failing case, with your answer" : "The failing case";
  const label = failure ? failed : "The sample, solved";
  return (
    <figure class="test-board" aria-label={label}>
      <div class="board-box">{shown && <AnswerBoard {...shown} workers={workers} label={label} />}</div>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
