// My program: the editor, and the buttons that run what is in it.
import { Download, Eye, FilePlay, Play, RotateCcw, SlidersHorizontal, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { downloadBytes, isStored, LANGUAGES, languageOfFile, megabytes } from "../../programs/languages.ts";
import type { Diagnostic, Language } from "../../programs/program.ts";
import type { ProgramFields, SavedProgram } from "../../state/programs.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { counted, duration } from "../../ui/figures.ts";
import { Menu, type MenuItem } from "../../ui/Menu.tsx";
import { download } from "../../ui/transfer.ts";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { Kind } from "../../worker/protocol.ts";
import type { Contest } from "../contest.ts";
import type { Edit } from "../Editor.tsx";
import { programOf } from "../workspace/open-programs.ts";
import { type Rules, timeLimit } from "../workspace/rules.ts";
import type { TestRun } from "../workspace/test-run.ts";
import { CodeEditor } from "./CodeEditor.tsx";
import { OtherLanguages } from "./OtherLanguages.tsx";
import { useStatement } from "./useStatement.ts";

const LANGUAGE_OPTIONS: readonly (readonly [Language, string])[] = [
  ["python", "Python"],
  ["c", "C"],
  ["cpp", "C++"],
  ["wasm", "Other"],
];
const NO_DIAGNOSTICS: readonly Diagnostic[] = [];

interface Props {
  contest: Contest;
  saved: SavedProgram;
}

/** The run's diagnostics, errors first, if they are for the editor's text. They outlast typing, but not a replacement. */
function useDiagnostics(
  saved: SavedProgram,
  run: TestRun | undefined,
  replacements: number,
): readonly Diagnostic[] {
  const diagnostics = run?.diagnostics.value ?? NO_DIAGNOSTICS;
  return useMemo(() => {
    const isSame = run?.isOf(saved.fields.peek());
    const isError = ({ severity }: Diagnostic): number => Number(severity === "error");
    return isSame ? diagnostics.toSorted((a, b) => isError(b) - isError(a)) : NO_DIAGNOSTICS;
  }, [saved, diagnostics, replacements]);
}

function limitSentence({ language, options }: ProgramFields, rules: Rules): string {
  const seconds = timeLimit(rules, language, options.seconds);
  const limit = `${duration(seconds)} a test`;
  const contests = `the contest's ${duration(rules.seconds)}`;
  if (seconds === rules.seconds) return `${limit}, as in the contest.`;
  if (options.seconds !== undefined) return `${limit}, which you set in place of ${contests}.`;
  const { title, timeFactor } = LANGUAGES[language];
  return `${limit}: ${contests} × ${timeFactor}, as ${title} is slower in a browser.`;
}

/** What Run tests will do. */
function Terms({ contest, saved }: Props): JSX.Element {
  const { page, workspace } = contest;
  const fields = saved.fields.value;
  const { language, options } = fields;
  const rules = useStatement(page, options.kattis)?.rules;
  const isRunning = workspace.testing.isRunning.value;
  const isReady = useAnswer(page.workers, () => isStored(language), [language, isRunning]);
  const takesAny = contest.bench.value?.choices.value.any;
  return (
    <p>
      {rules && limitSentence(fields, rules)}
      {options.kattis ? " Kattis's form." : takesAny && " Any solution is accepted."}
      {isReady === false && !isRunning && ` The first run downloads ${megabytes(downloadBytes(language))}.`}
    </p>
  );
}

function menuOf({ contest, saved }: Props): MenuItem[] {
  const { workspace } = contest;
  const fields = saved.fields.value;
  const { kind, language, name, source, bytes } = fields;
  const isMissing = programOf(fields) === null;
  const fileName = languageOfFile(name) === language ? name : kind + LANGUAGES[language].endings[0];
  const file = (): Blob => new Blob([bytes?.slice() ?? source]);
  return [
    {
      label: "Run on the loaded input",
      icon: FilePlay,
      disabled: isMissing || !contest.bench.value?.input.value,
      run: () => workspace.runOnInput(),
    },
    { label: "Test settings", icon: SlidersHorizontal, run: () => workspace.showSettings(true) },
    { label: "Open a program", icon: Upload, run: () => workspace.chooseFile() },
    {
      label: "Download my program",
      icon: Download,
      disabled: isMissing,
      run: () => download(fileName, file()),
    },
    {
      label: "Open the starter",
      icon: RotateCcw,
      disabled: language === "wasm",
      run: () => workspace.reportErrors(workspace.programs.openStarter(kind as Kind)),
    },
  ];
}

function OpenProgram({ contest, saved }: Props): JSX.Element {
  const { workspace } = contest;
  const { programs } = workspace;
  const fields = saved.fields.value;
  const { kind, language, source } = fields;
  const [jumps, setJumps] = useState(0);
  const [replacements, setReplacements] = useState(0);
  const diagnostics = useDiagnostics(saved, workspace.run.value, replacements);
  const edit = (edited: string, how: Edit): void => {
    workspace.reportErrors(programs.edit(saved, edited, how));
    if (how !== "typed") setReplacements(replacements + 1);
  };
  const [first] = diagnostics;
  const isMissing = programOf(fields) === null;
  return (
    <div class="program">
      {language === "wasm" ? (
        <OtherLanguages contest={contest} fields={fields} />
      ) : (
        <CodeEditor
          key={`${kind} ${language}`}
          language={language}
          source={source}
          diagnostics={diagnostics}
          goToError={jumps}
          onEdit={edit}
          onRun={() => workspace.runTests()}
        />
      )}
      <div class="program-remark">
        {first ? (
          <button type="button" class={first.severity} onClick={() => setJumps(jumps + 1)}>
            <u>Line {first.line}</u>: {first.severity === "warning" && "warning: "}
            <span translate={false}>{first.message}</span>
            {diagnostics.length > 1 && ` (and ${counted(diagnostics.length - 1, "more", "more")})`}
          </button>
        ) : (
          <Terms contest={contest} saved={saved} />
        )}
      </div>
      <div class="contest-bar">
        <Select<Language>
          label="Language"
          isBare
          options={LANGUAGE_OPTIONS}
          value={language}
          onChange={(chosen) => workspace.reportErrors(programs.chooseLanguage(kind as Kind, chosen))}
        />
        <Menu label="Program menu" iconOnly items={menuOf({ contest, saved })} />
        <Button label="Watch my program" icon={Eye} disabled={isMissing} onClick={() => workspace.watch()} />
        <Button
          label="Run tests"
          icon={Play}
          look="primary"
          disabled={isMissing}
          onClick={() => workspace.runTests()}
        />
      </div>
    </div>
  );
}

export function ProgramTab({ contest }: { contest: Contest }): JSX.Element {
  const { workspace } = contest;
  const kind = contest.page.kind.value;
  const saved = workspace.programs.current.value;
  useEffect(() => {
    if (!saved) workspace.reportErrors(workspace.programs.restore(kind));
  }, [saved, kind]);
  return saved ? <OpenProgram contest={contest} saved={saved} /> : <div class="program" aria-busy="true" />;
}
