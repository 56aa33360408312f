// The dialog that says how a program is tested.
import type { JSX } from "preact";
import { LANGUAGES } from "../../programs/languages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Checkbox, OptionalNumber } from "../../ui/fields.tsx";
import { duration } from "../../ui/figures.ts";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { Contest } from "../contest.ts";
import { timeLimit } from "../workspace/rules.ts";
import { useStatement } from "./useStatement.ts";

const MIN_SECONDS = 0.01;

export function TestSettings({ contest }: { contest: Contest }): JSX.Element | null {
  const { page, workspace } = contest;
  const kind = page.kind.value;
  const statement = useStatement(page);
  const info = useAnswer(page.workers, (job) => job.workers.quick.call("puzzleInfo", kind), [kind]);
  const bench = contest.bench.value;
  const saved = workspace.programs.current.value;
  if (!statement || !info || !saved) return null;
  const { problem, rules } = statement;
  const { language, options } = saved.fields.value;
  const { title, about, missing } = LANGUAGES[language];
  return (
    <Dialog title="Test settings" onClose={() => workspace.showSettings(false)}>
      <OptionalNumber
        label="Time limit for each test, in seconds"
        value={options.seconds}
        min={MIN_SECONDS}
        max={rules.mostSeconds}
        allowsFractions
        unset={String(timeLimit(rules, language))}
        onChange={(seconds) => saved.save({ options: { ...options, seconds } })}
      />
      <p class="muted">
        The contest allows {duration(rules.seconds)}
        {rules.mostSeconds === rules.seconds && ", and disqualifies a slower entry in any language"}. Loading
        and compiling are not counted.
      </p>
      {info.wantsSmallest && bench && (
        <Checkbox
          label="Accept any valid solution, not only the smallest"
          checked={bench.choices.value.any ?? false}
          onChange={(any) => bench.choose({ any: any || undefined })}
        />
      )}
      {problem.kattisForm && (
        <Checkbox
          label={`Kattis's form: ${problem.kattisForm}`}
          checked={options.kattis ?? false}
          onChange={(kattis) => workspace.programs.chooseForm(saved, kattis)}
        />
      )}
      <h3>{title} in this page</h3>
      <p>
        {about} {missing}
      </p>
    </Dialog>
  );
}
