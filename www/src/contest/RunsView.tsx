// Every run, the score from run to run, and the chosen run beside another.
import { Code, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunHeader } from "../state/schema.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { duration, figure } from "../ui/figures.ts";
import { Menu } from "../ui/Menu.tsx";
import type { Kind } from "../worker/protocol.ts";
import { ComparisonView } from "./ComparisonView.tsx";
import type { BenchProps, Contest } from "./contest.ts";
import type { Group, Report } from "./history.ts";
import { RunChart } from "./RunChart.tsx";
import { dateAndTime, figureOrDash, isSuccess, NOT_CHECKED, percent, verdictWords } from "./wording.ts";

const MAX_NAME_LENGTH = 80;

function RenameDialog(props: { contest: Contest; run: RunHeader; onClose(): void }): JSX.Element {
  const { contest, run, onClose } = props;
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    if (name) contest.page.storage.runs.update(run.id, { name });
    onClose();
  };
  return (
    <Dialog title="Rename the run" onClose={onClose}>
      <form class="row" onSubmit={save}>
        <Field label="Name">
          <input
            type="text"
            name="name"
            maxLength={MAX_NAME_LENGTH}
            defaultValue={run.name}
            autoFocus
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <button type="submit" class="button primary">
          Save
        </button>
      </form>
    </Dialog>
  );
}

interface RowProps {
  contest: Contest;
  group: Group;
  place: number;
  /** Whether the table has the columns of scores, and that of times. */
  isScored: boolean;
  isTimed: boolean;
  onRename(run: RunHeader): void;
}

function RunRow({ contest, group, place, isScored, isTimed, onRename }: RowProps): JSX.Element {
  const run = group.runs[place] as RunHeader;
  const standing = group.standings[place];
  const outcomes = group.scores[place]?.outcomes.map(([outcome]) => outcome) ?? [];
  const verdict = verdictWords(run, outcomes, isScored);
  const bringBack = async (): Promise<void> => {
    const { program, options } = (await contest.page.storage.runs.content(run.id)) ?? {};
    if (program) await contest.workspace.open(run.kind as Kind, program, run.name, options);
  };
  const items = [
    { label: "Rename", icon: Pencil, run: () => onRename(run) },
    ...(run.language ? [{ label: "Bring back its source", icon: Code, run: bringBack }] : []),
    { label: "Delete", icon: Trash2, run: () => contest.removeRun(run) },
  ];
  const count = group.isTests ? (group.scores[place]?.tests.length ?? 0) : group.caseCount;
  const passed = `${figure(standing?.passed ?? 0)} of ${figure(count)} ${group.isTests ? "tests" : "cases"}`;
  return (
    <tr aria-current={run.id === contest.history.chosen.value?.id || undefined}>
      <td>
        <button type="button" onClick={() => contest.chooseRun(run)}>
          <b translate={false}>{run.name}</b> <small>{dateAndTime(run.usedAt)}</small>
        </button>
      </td>
      <td class={isSuccess(verdict) || verdict === NOT_CHECKED ? "" : "failed"}>
        {verdict} <small>{count > 0 && passed}</small>
      </td>
      {isScored && <td>{figureOrDash(standing?.average)}</td>}
      {isScored && <td>{figureOrDash(standing?.relative, percent)}</td>}
      {isTimed && <td>{figureOrDash(run.seconds, duration)}</td>}
      <td>
        <Menu label={`More for ${run.name}`} iconOnly items={items} />
      </td>
    </tr>
  );
}

function RunsTable({ contest, report }: { contest: Contest; report?: Report }): JSX.Element {
  const [renamed, setRenamed] = useState<RunHeader | null>(null);
  const groups = report ? [report.cases, report.tests] : [];
  const rows = groups.flatMap((group) => group.runs.map((run, place) => ({ group, run, place })));
  rows.sort((a, b) => b.run.usedAt - a.run.usedAt);
  const isScored = (report?.cases.titles.length ?? 0) > 0;
  const isTimed = rows.some(({ run }) => run.seconds !== null);
  return (
    <div class="contest-list outlined">
      <table aria-label="Runs" class="contest-run-table">
        <thead>
          <tr>
            <th>Run</th>
            <th>Verdict</th>
            {isScored && <th>Average</th>}
            {isScored && <th>Relative</th>}
            {isTimed && <th>Time</th>}
            <th>
              <span class="visually-hidden">More</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ run, group, place }) => (
            <RunRow key={run.id} {...{ contest, group, place, isScored, isTimed }} onRename={setRenamed} />
          ))}
        </tbody>
      </table>
      {contest.history.listed.value.length === 0 && (
        <p class="contest-empty">
          Each output that you paste, and each run of your program, is kept here to be compared.
        </p>
      )}
      {renamed && <RenameDialog contest={contest} run={renamed} onClose={() => setRenamed(null)} />}
    </div>
  );
}

export function RunsView({ contest, bench, report }: BenchProps & { report?: Report }): JSX.Element {
  const { runs, failure } = contest.page.storage;
  useEffect(() => void runs.refresh(), []);
  const group = report && (report.tests.chosen >= 0 ? report.tests : report.cases);
  return (
    <div class="contest-runs">
      {failure.value === "full" && (
        <p class="card danger">
          This browser's storage is full, so the newest runs last only until you leave. Delete runs that you
          do not need, and the rest are saved.
        </p>
      )}
      <div class="contest-pair">
        <RunsTable contest={contest} report={report} />
        {group && group.runs.length > 1 && (
          <RunChart group={group} onChoose={(run) => contest.chooseRun(run)} />
        )}
      </div>
      {group && group.chosen >= 0 && <ComparisonView contest={contest} bench={bench} group={group} />}
    </div>
  );
}
