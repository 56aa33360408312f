// The buttons under the input and under our output.
import { Dices, Plus, Undo2, Upload, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Menu } from "../ui/Menu.tsx";
import { copy, copyOutcome, download } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { BenchProps } from "./contest.ts";
import { FIRST_RECIPE, GenerateDialog } from "./GenerateDialog.tsx";
import { OptionsDialog } from "./OptionsDialog.tsx";
import type { CaseRun } from "./run.ts";
import { stoppedSentence } from "./wording.ts";

/** Browsers refuse strings of about twice this length. */
const LONGEST_COPIED = 2 ** 28;

export function OptionsButton({ contest, bench }: BenchProps): JSX.Element {
  const { workers, kind } = contest.page;
  const [isOpen, setOpen] = useState(false);
  const info = useAnswer(workers, async () => isOpen && workers.quick.call("puzzleInfo", kind.value), [
    isOpen,
    kind.value,
  ]);
  return (
    <span class={Object.keys(bench.choices.value).length > 0 ? "contest-changed" : ""}>
      <Button label="Options" onClick={() => setOpen(true)} />
      {info && <OptionsDialog bench={bench} info={info} onClose={() => setOpen(false)} />}
    </span>
  );
}

export function NewInputMenu({ contest }: Pick<BenchProps, "contest">): JSX.Element {
  const { workers, current } = contest.page;
  const { kind, examples } = current.value.puzzle;
  const [isGenerating, setGenerating] = useState(false);
  const [recipe, setRecipe] = useState(FIRST_RECIPE);
  const info = useAnswer(workers, async () => isGenerating && workers.quick.call("puzzleInfo", kind), [
    isGenerating,
  ]);
  const previous = contest.benches.previous.value;
  const items = [
    { label: "Open a file", icon: Upload, run: () => document.getElementById("files")?.click() },
    { label: "Generate input", icon: Dices, run: () => setGenerating(true) },
    ...examples.map((example) => ({ label: example.name, run: () => contest.receive(example, "input") })),
    { label: "The puzzle from Play", run: () => contest.usePuzzleOfPlay() },
    { label: "An empty input", run: () => contest.clear() },
    ...(previous
      ? [{ label: "The input before", icon: Undo2, run: () => contest.openSaved(previous.id) }]
      : []),
  ];
  return (
    <>
      <Menu label="New input" icon={Plus} items={items} />
      {info && (
        <GenerateDialog
          contest={contest}
          info={info}
          recipe={recipe}
          onChange={setRecipe}
          onClose={() => setGenerating(false)}
        />
      )}
    </>
  );
}

export function CopyButton({ contest, ours }: Pick<BenchProps, "contest"> & { ours: string[] }): JSX.Element {
  const copyOutput = async (): Promise<void> => {
    const isTooLong = ours.reduce((sum, part) => sum + part.length, 0) > LONGEST_COPIED;
    contest.page.notices.show(
      isTooLong
        ? "The output is too long to copy. Download it."
        : copyOutcome("Output", await copy(ours.join(""))),
    );
  };
  return <Button label="Copy output" onClick={copyOutput} />;
}

function downloadOutput({ contest, bench }: BenchProps, parts: string[]): void {
  const stem = bench.record.fields.value.name.replace(/\.\w+$/, "") || contest.page.kind.value;
  download(`${stem}.out`, new Blob(parts));
}

/** Solve, and what there is to take away after it. `ours` is our whole output, once there is one. */
export function SolveButtons({ ours, ...props }: BenchProps & { ours?: string[] }): JSX.Element {
  return (
    <>
      {ours && <Button label="Download output" look="primary" onClick={() => downloadOutput(props, ours)} />}
      <Button
        label="Solve"
        icon={Zap}
        look={ours ? undefined : "primary"}
        onClick={() => props.contest.solve()}
      />
    </>
  );
}

/** In place of our output, after Cancel. */
export function Stopped({ run, ...props }: BenchProps & { run: CaseRun }): JSX.Element {
  return (
    <div class="contest-editor contest-empty">
      <p>{stoppedSentence(run)}</p>
      <div class="row">
        <Button label="Continue" onClick={() => props.contest.solve()} />
        {run.results.done > 0 && (
          <Button
            label="Save the finished cases"
            onClick={() => downloadOutput(props, run.results.outputParts())}
          />
        )}
      </div>
    </div>
  );
}
