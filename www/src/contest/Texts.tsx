// The texts: the problem, the input, the user's program and output, and our output.

import { Check } from "lucide-preact";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { fragmentIn } from "../state/link.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { capitalised, counted } from "../ui/figures.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { chooseFile } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { Kind, ReadError } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { BenchProps } from "./contest.ts";
import { type Edit, Editor, LONGEST_SHOWN } from "./Editor.tsx";
import { scoreOf } from "./Headline.tsx";
import { CopyButton, NewInputMenu, OptionsButton, SolveButtons, Stopped } from "./InputBar.tsx";
import { ProblemTab } from "./program/ProblemTab.tsx";
import { ProgramTab } from "./program/ProgramTab.tsx";
import { UseAsProgram } from "./program/UseAsProgram.tsx";
import type { TextTab } from "./shown.ts";
import { refusalSentence } from "./wording.ts";

interface Props extends BenchProps {
  /** Our whole output, once there is one. */
  ours?: string[];
}

const TABS: readonly (readonly [TextTab, string])[] = [
  ["problem", "Problem"],
  ["input", "Input"],
  ["program", "My program"],
  ["theirs", "My output"],
  ["ours", "Our output"],
];

function LongText(props: ComponentProps<typeof Editor>): JSX.Element {
  if (props.text.length <= LONGEST_SHOWN) return <Editor {...props} />;
  return <p class="contest-editor contest-empty">This text is too long to show. It is used whole.</p>;
}

/** What was wrong with a text, or assumed in reading it, in a strip under its editor. */
function Remarks(props: {
  error?: ReadError;
  notes?: readonly string[];
  children: ComponentChildren;
}): JSX.Element {
  const { error, notes = [], children } = props;
  return (
    <div class="contest-remarks">
      <div tabIndex={error || notes.length > 0 ? 0 : undefined}>
        {error && <p class="contest-refusal">{refusalSentence(error)}</p>}
        {notes.map((note) => (
          <p key={note}>{capitalised(note)}.</p>
        ))}
      </div>
      <div class="row">{children}</div>
    </div>
  );
}

function InputText({ contest, bench, ours }: Props): JSX.Element {
  const [jumps, setJumps] = useState(0);
  const { text, draft } = bench.record.fields.value;
  const shown = draft ?? text;
  const refusal = bench.refusal.value;
  const error = refusal?.text === shown ? refusal.error : undefined;
  const edit = (edited: string, how: Edit): void => {
    const link = how === "pasted" && fragmentIn(edited);
    if (link) location.replace(`#${link}`);
    else if (how === "pasted") contest.pasteInput(edited);
    else if (how === "replaced") contest.replaceInput(edited);
    else contest.editInput(edited);
  };
  const puzzles = Object.values(contest.page.puzzles).map(
    ({ puzzle }) => [puzzle.kind, puzzle.title] as const,
  );
  return (
    <>
      <LongText
        label="Contest input"
        hint="Paste or type contest input"
        text={shown}
        error={error}
        goToError={jumps}
        onEdit={edit}
      />
      <Remarks error={error} notes={bench.input.value?.notes}>
        {error && <Button label={`Go to line ${error.line}`} onClick={() => setJumps(jumps + 1)} />}
        {error && text === "" && bench.displaced && (
          <Button label="Check it as my output" onClick={() => contest.checkDraftAsOutput()} />
        )}
        {error && draft !== null && <UseAsProgram contest={contest} text={draft} />}
        {error?.goOnWith !== undefined && (
          <Button
            label={`Go on with the ${counted(error.goOnWith, "case")} given`}
            onClick={() => contest.loadDraft({ goOn: true })}
          />
        )}
        {error && (
          <Select<Kind | "">
            label="Read it as"
            isBare
            options={[["", "Any puzzle"], ...puzzles]}
            value={bench.reading.puzzle ?? ""}
            onChange={(puzzle) => contest.loadDraft({ puzzle: puzzle || undefined })}
          />
        )}
      </Remarks>
      <div class="contest-bar">
        <NewInputMenu key={contest.page.kind.value} contest={contest} />
        <OptionsButton contest={contest} bench={bench} />
        {!error && shown.trim() !== "" && !bench.input.value && (
          <Button label="Load" onClick={() => contest.loadDraft()} />
        )}
        <SolveButtons contest={contest} bench={bench} ours={ours} />
      </div>
    </>
  );
}

function TheirText({ contest, bench }: Props): JSX.Element {
  const [jumps, setJumps] = useState(0);
  const { output } = bench.record.fields.value;
  const input = bench.input.value;
  const check = bench.check.value;
  const index = bench.openCase.value;
  const { error, notes } = check?.review ?? {};
  const theirs = useAnswer(
    contest.page.workers,
    async () => check && input?.theirAnswer(check.submission, index),
    [input, check, index],
  );
  // A case past the point where reading stopped has no line of its own.
  const line = theirs && (theirs.line ?? error?.line);
  const edit = (edited: string, how: Edit): void => {
    if (how === "pasted") contest.pasteOutput(edited);
    else if (how === "replaced")
      bench.replaceOutput({ output: edited, outputName: "", outputCase: null, run: null });
    else bench.editOutput(edited);
  };
  return (
    <>
      <LongText
        label="Your output"
        hint="Paste your program's output"
        text={output}
        error={error}
        goToError={jumps}
        reveal={line && contest.shown.textTab === "theirs" ? { line } : undefined}
        onEdit={edit}
      />
      <Remarks notes={notes}>
        {error && <Button label={`Go to line ${error.line}`} onClick={() => setJumps(jumps + 1)} />}
      </Remarks>
      <div class="contest-bar">
        <Button
          label="Open a file"
          disabled={!input}
          onClick={() => chooseFile((file) => contest.receive([file], "output"))}
        />
        <OptionsButton contest={contest} bench={bench} />
        <Button
          label="Check my output"
          icon={Check}
          look="primary"
          disabled={output.trim() === ""}
          onClick={() => contest.checkOutput()}
        />
      </div>
    </>
  );
}

function OurText({ contest, bench, ours }: Props): JSX.Element {
  const length = ours?.reduce((sum, part) => sum + part.length, 0) ?? 0;
  const text = useMemo(() => (length <= LONGEST_SHOWN ? ours?.join("") : undefined), [ours]);
  const run = bench.input.value && bench.answers.value;
  const offset = text ? (run?.results.outputStart(bench.openCase.value) ?? 0) : 0;
  const body = (): JSX.Element => {
    const reveal = contest.shown.textTab === "ours" ? { offset } : undefined;
    if (text) return <Editor label="Output" text={text} reveal={reveal} />;
    if (ours) return <p class="contest-editor contest-empty">The output is too long to show. Download it.</p>;
    if (run?.isStarted.value && !run.task.isRunning.value && !run.isComplete) {
      return <Stopped contest={contest} bench={bench} run={run} />;
    }
    return (
      <p class="contest-editor contest-empty">
        Solve answers every case, and gives the contest's output here.
      </p>
    );
  };
  return (
    <>
      {body()}
      <div class="contest-bar">
        {ours && <CopyButton contest={contest} ours={ours} />}
        <OptionsButton contest={contest} bench={bench} />
        <SolveButtons contest={contest} bench={bench} ours={ours} />
      </div>
    </>
  );
}

function useOurOutput({ contest, bench }: BenchProps): string[] | undefined {
  const answers = bench.answers.value;
  const isSolved = bench.input.value !== null && answers?.isComplete === true;
  const gather = async (job: Job): Promise<string[] | undefined> =>
    isSolved
      ? [...answers.results.outputParts(), (await scoreOf(bench, answers, job))?.comments ?? ""]
      : undefined;
  const ours = useAnswer(contest.page.workers, gather, [answers, isSolved]);
  // A text that is being read may be about to replace the input.
  return contest.reading.isRunning.value ? undefined : ours;
}

/** The texts of one input. Each editor is made when it first shows, and then kept with its undo history. */
function BenchTexts(props: BenchProps): JSX.Element {
  const shown = props.contest.shown.textTab;
  const seen = useRef(new Set<TextTab>()).current.add(shown);
  const ours = useOurOutput(props);
  const views = [
    ["input", InputText],
    ["theirs", TheirText],
    ["ours", OurText],
  ] as const;
  return (
    <>
      {views.map(
        ([name, View]) =>
          seen.has(name) && (
            <div key={name} class="contest-text" hidden={name !== shown}>
              <View {...props} ours={ours} />
            </div>
          ),
      )}
    </>
  );
}

export function Texts({ contest, bench }: BenchProps): JSX.Element {
  const shown = contest.shown.textTab;
  const seen = useRef(new Set<TextTab>()).current.add(shown);
  return (
    <section class="contest-texts" aria-label="Texts">
      <Tabs label="Text" tabs={TABS} selected={shown} onSelect={(tab) => contest.shown.showTab(tab)} />
      {shown === "problem" && (
        <div class="contest-slot">
          <ProblemTab contest={contest} />
        </div>
      )}
      {seen.has("program") && (
        <div class="contest-slot" hidden={shown !== "program"}>
          <ProgramTab contest={contest} />
        </div>
      )}
      <BenchTexts key={bench.editorKey} contest={contest} bench={bench} />
    </section>
  );
}
