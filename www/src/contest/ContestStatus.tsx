// How solving is going, and then its result and its output. It shows above either panel.
import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { counted, figure } from "../ui/figures.ts";
import { Progress } from "../ui/Progress.tsx";
import { useReveal } from "../ui/reveal.ts";
import { copyAndTell, download } from "../ui/transfer.ts";
import { UNANSWERED } from "./results.ts";
import { openBench, reading } from "./session.ts";
import type { Solution } from "./solution.ts";
import { boardSolution, shownSolution } from "./solve.ts";
import { solutionSentence } from "./wording.ts";

function save({ input }: Solution, parts: string[], ending: string): void {
  const stem = openBench.peek()?.name.replace(/\.\w*$/, "") || input.kind;
  download(stem + ending, new Blob(parts, { type: "application/octet-stream" }));
}

function Unfinished({ solution }: { solution: Solution }): JSX.Element {
  const { sweep } = solution;
  const { done, count } = sweep.results;
  const phase = sweep.phase.value;
  const soFar = `${figure(done)} of ${counted(count, "case")}`;
  if (phase === "running") {
    const text = count === 1 ? "Solving…" : `Solving: ${soFar}`;
    return <Progress text={text} share={sweep.share || undefined} onCancel={() => sweep.cancel()} />;
  }
  if (phase === "finished") return <p class="muted">Writing the output…</p>;
  const ending = phase === "failed" ? "Interrupted" : "Cancelled";
  return (
    <div class="card stack contest-status">
      <p>
        {done > 0 ? `${ending} after ${soFar}. Solve goes on from there.` : `${ending}. Solve starts again.`}
      </p>
      {done > 0 && (
        <Button
          label="Save the finished cases"
          icon={Download}
          onClick={() => save(solution, solution.finishedParts(), ".partial.out")}
        />
      )}
    </div>
  );
}

function Result({ solution }: { solution: Solution }): JSX.Element {
  const output = solution.output.value;
  const card = useReveal<HTMLDivElement>(output);
  if (!output) return <Unfinished solution={solution} />;
  const { parts, text } = output;
  const isAnswered = solution.sweep.results.find(UNANSWERED) === null;
  return (
    <div ref={card} class={`card stack contest-status ${isAnswered ? "accent" : ""}`}>
      <p>{solutionSentence(solution)}</p>
      <div class="row">
        <Button
          label="Download output"
          icon={Download}
          look="primary"
          onClick={() => save(solution, parts, ".out")}
        />
        {text !== null && (
          <Button label="Copy output" icon={Copy} onClick={() => copyAndTell("Output", text)} />
        )}
      </div>
    </div>
  );
}

/** The board's own answer, where that is not the input's. */
function ChangedBoard({ solution }: { solution: Solution }): JSX.Element {
  if (!solution.output.value) return <Unfinished solution={solution} />;
  return (
    <p class="card contest-status">
      The board differs from the input, so it got an answer of its own. {solutionSentence(solution)}
    </p>
  );
}

export function ContestStatus(): JSX.Element {
  const [shown, own] = [shownSolution.value, boardSolution.value];
  if (reading.value > 0) return <p class="muted contest-reading">Reading…</p>;
  return (
    <>
      {shown && <Result solution={shown} />}
      {shown && own && own !== shown && <ChangedBoard solution={own} />}
    </>
  );
}
