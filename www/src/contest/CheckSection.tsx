// Check my output.
import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { counted, figure } from "../ui/figures.ts";
import { Progress } from "../ui/Progress.tsx";
import { pickFile } from "./arrivals.ts";
import type { Bench, Check } from "./bench.ts";
import { acceptAny, check, editOutput, runCheck } from "./checking.ts";
import { Editor } from "./Editor.tsx";
import { Notes } from "./InputSection.tsx";
import { receive, takeAsInput } from "./intake.ts";
import { FAILED } from "./results.ts";
import { inTurn } from "./session.ts";
import { checkSentence } from "./wording.ts";

function Outcome({ check }: { check: Check }): JSX.Element {
  const { sweep } = check;
  const { results } = sweep;
  const soFar = `${figure(results.done)} of ${counted(results.count, "case")}`;
  if (sweep.phase.value === "running") {
    return <Progress text={`Checking: ${soFar}`} share={sweep.share} onCancel={() => sweep.cancel()} />;
  }
  if (sweep.phase.value !== "finished") return <p class="card">The check stopped after {soFar}.</p>;
  return <p class={`card ${results.find(FAILED) === null ? "accent" : "danger"}`}>{checkSentence(check)}</p>;
}

export function CheckSection({ bench }: { bench: Bench }): JSX.Element {
  const text = bench.theirs.value?.text.value ?? "";
  const current = bench.check.value;
  const start = (): void => inTurn(() => check(bench));
  const isStopped = current && ["cancelled", "failed"].includes(current.sweep.phase.value);
  const setAny = (any: boolean): void => {
    acceptAny.value = any;
    if (current) start();
  };
  return (
    <section class="stack contest-check" aria-label="Check my output">
      <h2>Check my output</h2>
      {current && <Outcome check={current} />}
      <Notes notes={current?.reply.notes ?? []} />
      <Editor
        label="Your output"
        placeholder="Paste what your program printed, to see the first case that is wrong."
        text={text}
        flaw={current?.reply.error}
        remedies={
          !current?.reply.looksLikeOutput && (
            <Button label="Read it as input" onClick={() => takeAsInput(bench)} />
          )
        }
        onEdit={(edited) => editOutput(bench, edited)}
        onReplace={(pasted) => receive(pasted, "", "output")}
      />
      <div class="row contest-heading">
        <Button
          label="Check my output"
          disabled={text === ""}
          onClick={isStopped ? () => runCheck(bench, current) : start}
        />
        <Button label="Open my output" icon={FileUp} iconOnly onClick={() => pickFile("output")} />
        {bench.input.kind === "sumdoku" && (
          <Checkbox label="Any valid grid" checked={acceptAny.value} onChange={setAny} />
        )}
      </div>
    </section>
  );
}
