import { Dices, Plus, SlidersHorizontal, Upload, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/fields.tsx";
import { Menu } from "../ui/Menu.tsx";
import { NoticeLine } from "../ui/NoticeLine.tsx";
import { Progress } from "../ui/Progress.tsx";
import { useAnswer } from "../ui/useAnswer.ts";
import type { Job } from "../worker/task.ts";
import { CaseTable } from "./CaseTable.tsx";
import { CaseView } from "./CaseView.tsx";
import type { Contest, Role } from "./contest.ts";
import type { GivenText } from "./files.ts";
import { FIRST_RECIPE, GenerateDialog } from "./GenerateDialog.tsx";
import { OptionsDialog } from "./OptionsDialog.tsx";
import { Summary, scoreOf } from "./Summary.tsx";
import { type BenchProps, Texts } from "./Texts.tsx";

const PANES = [
  ["case", "Board"],
  ["table", "Cases"],
  ["texts", "Input and output"],
] as const;

function Toolbar({ contest, bench }: BenchProps): JSX.Element {
  const { page } = contest;
  const { puzzle } = page.current.value;
  const [dialog, setDialog] = useState<"options" | "generate" | null>(null);
  const [recipe, setRecipe] = useState(FIRST_RECIPE);
  const info = useAnswer(
    page.workers,
    async (job) => dialog && job.workers.quick.call("puzzleInfo", puzzle.kind),
    [dialog],
  );
  const { name, summary } = bench.record.fields.value;
  const close = (): void => setDialog(null);
  const items = [
    { label: "Generate input", icon: Dices, run: () => setDialog("generate") },
    ...puzzle.examples.map((example) => ({
      label: example.name,
      run: () => contest.receive(example, "input"),
    })),
    { label: "The puzzle from Play", run: () => contest.usePuzzleOfPlay() },
    { label: "An empty input", run: () => contest.clear() },
  ];
  const isChanged = Object.keys(bench.choices.value).length > 0;
  return (
    <div class="contest-toolbar">
      <Button label="Solve" icon={Zap} look="primary" onClick={() => contest.solve()} />
      <h2>
        {bench.input.value ? summary : "Contest input"} <span class="muted">{name}</span>
      </h2>
      <Button
        label="Open a file"
        icon={Upload}
        iconOnly
        onClick={() => document.getElementById("files")?.click()}
      />
      <Menu label="New input" icon={Plus} items={items} />
      <span class={isChanged ? "contest-changed" : ""}>
        <Button label="Options" icon={SlidersHorizontal} iconOnly onClick={() => setDialog("options")} />
      </span>
      {info && dialog === "options" && <OptionsDialog bench={bench} info={info} onClose={close} />}
      {info && dialog === "generate" && (
        <GenerateDialog contest={contest} info={info} recipe={recipe} onChange={setRecipe} onClose={close} />
      )}
    </div>
  );
}

function Welcome({ contest }: { contest: Contest }): JSX.Element {
  return (
    <section class="contest-welcome stack" aria-label="Examples">
      <h2>Solve a contest's input, and check your own program</h2>
      <p>
        Paste input anywhere on the page, or drop its file, and press Solve. Then paste or drop your program's
        output to see each case that it gets wrong, and why.
      </p>
      <p class="muted">Or try an example:</p>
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
      <pre class="contest-excerpt">{given.text.slice(0, 300).split("\n", 5).join("\n")}</pre>
      <div class="row">
        <Button label="Check it as my output" look="primary" onClick={take("output")} />
        <Button label="Load it as input" onClick={take("input")} />
      </div>
    </Dialog>
  );
}

function BenchView({ contest, bench }: BenchProps): JSX.Element {
  const { workers } = contest.page;
  const input = bench.input.value;
  const run = bench.shownRun.value;
  const answers = bench.answers.value;
  const check = bench.check.value;
  const index = bench.openCase.value;
  const isSolved = input !== null && answers?.isComplete === true;
  const gatherOutput = async (job: Job): Promise<string[] | undefined> =>
    isSolved
      ? [...answers.results.outputParts(), (await scoreOf(bench, answers, job))?.comments ?? ""]
      : undefined;
  const ours = useAnswer(workers, gatherOutput, [answers, isSolved]);
  const theirs = useAnswer(workers, async () => check && input?.theirAnswer(check.submission, index), [
    input,
    check,
    index,
  ]);
  return (
    <>
      <Summary contest={contest} bench={bench} ours={ours} />
      <Texts
        contest={contest}
        bench={bench}
        ours={ours}
        theirLine={theirs ? (theirs.line ?? null) : undefined}
      />
      {input && run && <CaseTable workers={workers} bench={bench} input={input} run={run} />}
      {input ? (
        <CaseView contest={contest} bench={bench} input={input} theirs={theirs?.values} />
      ) : (
        <Welcome contest={contest} />
      )}
      {input && (
        <Segmented
          label="Show"
          options={PANES}
          value={bench.shownPane.value}
          onChange={(pane) => {
            bench.shownPane.value = pane;
          }}
        />
      )}
    </>
  );
}

export function ContestView({ contest }: { contest: Contest }): JSX.Element {
  const bench = contest.bench.value;
  const question = contest.question.value;
  const kind = contest.page.kind.value;
  const hasInput = Boolean(bench?.input.value);
  useEffect(() => void (bench || contest.restore()), [bench, kind]);
  useEffect(() => {
    if (!hasInput) contest.page.temporaryGame.value = null;
  }, [hasInput]);
  return (
    <div class={`contest ${hasInput ? `shows-${bench?.shownPane.value}` : "unloaded"}`}>
      {bench && <Toolbar key={kind} contest={contest} bench={bench} />}
      {bench ? (
        <BenchView key={bench.editorKey} contest={contest} bench={bench} />
      ) : (
        <Progress task={contest.reading} />
      )}
      <NoticeLine notices={contest.page.notices} />
      {question && <Question contest={contest} given={question} />}
    </div>
  );
}
