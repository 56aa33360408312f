// One run beside another: better, equal and worse, by family and case by case.
// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot hold a virtual list
// biome-ignore-all lint/a11y/useFocusableInteractive: the list of rows takes the focus
// biome-ignore-all lint/a11y/useKeyWithClickEvents: by keyboard, a case is opened under Cases
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/fields.tsx";
import { duration, figure } from "../ui/figures.ts";
import { Tile } from "../ui/Tile.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Baseline, CaseDifference, Comparison, FamilyTotal } from "../worker/protocol.ts";
import { CaseName, ROW_HEIGHT } from "./CaseTable.tsx";
import type { BenchProps } from "./contest.ts";
import type { Group } from "./history.ts";
import { outcomeAt } from "./scores.ts";
import { figureOrDash, outcomeWords, percent, signed } from "./wording.ts";

const BASELINES: Record<Baseline, string> = { before: "The one before", best: "My best", ours: "Ours" };

interface Props extends BenchProps {
  group: Group;
}

/** How the run at `place` did on a case: its error or time, or else its verdict. */
function resultWords({ isTests, scores, titles }: Group, place: number, index: number): string {
  const own = scores[place];
  if (!own) return "";
  if (isTests) {
    const test = own.tests.find(({ name }) => name === titles[index]);
    return test?.verdict === "accepted" ? figureOrDash(test.seconds, duration) : (test?.verdict ?? "not run");
  }
  const error = own.errors[index];
  return typeof error === "number" ? figure(error) : outcomeWords(outcomeAt(own, index), false);
}

function Differences({ contest, bench, group, cases }: Props & { cases: CaseDifference[] }): JSX.Element {
  const input = bench.loaded.value;
  const row = (place: number): JSX.Element => {
    const { index, change, difference } = cases[place] as CaseDifference;
    const open = async (): Promise<void> => {
      const run = group.runs[group.chosen];
      if (group.isTests || !run) return;
      if (run.id !== bench.keptRun.peek()?.id) await contest.openRun(run);
      bench.openCase.value = index;
      contest.shown.side.value = "cases";
      contest.shown.showResults("verdicts", "board");
    };
    const amount = difference ? signed(difference, group.isTests ? duration : figure) : "";
    return (
      <div key={index} role="row" aria-rowindex={place + 2} onClick={open}>
        {input && !group.isTests ? (
          <CaseName workers={contest.page.workers} input={input} index={index} />
        ) : (
          <div role="cell">{group.titles[index]}</div>
        )}
        <div role="cell">{resultWords(group, group.chosen, index)}</div>
        <div role="cell">{resultWords(group, group.other ?? 0, index)}</div>
        <div role="cell" class={change}>
          {change !== "equal" && amount} {change}
        </div>
      </div>
    );
  };
  return (
    <div
      role="table"
      class="contest-table outlined differences"
      aria-label="Differences"
      aria-rowcount={cases.length + 1}
    >
      <div role="row" aria-rowindex={1}>
        <div role="columnheader">{group.isTests ? "Test" : "Case"}</div>
        <div role="columnheader">This</div>
        <div role="columnheader">{group.baseline === "ours" ? "Ours" : "Other"}</div>
        <div role="columnheader">Difference</div>
      </div>
      <VirtualList role="rowgroup" tabIndex={0} count={cases.length} rowHeight={ROW_HEIGHT}>
        {row}
      </VirtualList>
    </div>
  );
}

function Families({ families }: { families: FamilyTotal[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
    <div class="contest-list outlined" tabIndex={0}>
      <table aria-label="Families">
        <thead>
          <tr>
            <th>Family</th>
            <th>Average</th>
            <th>Relative</th>
          </tr>
        </thead>
        <tbody>
          {families.map(({ name, better, worse, standing, other }) => (
            <tr key={name}>
              <td>
                <span translate={false}>{name}</span>{" "}
                <small>
                  {better} better, {worse} worse
                </small>
              </td>
              <td>
                {figureOrDash(standing.average)} <small>vs {figureOrDash(other.average)}</small>
              </td>
              <td>
                {figureOrDash(standing.relative, percent)}{" "}
                <small>vs {figureOrDash(other.relative, percent)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Totals({ group, comparison }: { group: Group; comparison: Comparison }): JSX.Element {
  const { better, equal, worse, medianRatio } = comparison;
  const own = group.seconds[group.chosen];
  const other = group.seconds[group.other ?? 0];
  return (
    <dl class="tiles">
      <Tile label="Better" tone={better > 0 ? "success" : undefined}>
        {figure(better)}
      </Tile>
      <Tile label="Equal">{figure(equal)}</Tile>
      <Tile label="Worse" tone={worse > 0 ? "danger" : undefined}>
        {figure(worse)}
      </Tile>
      {medianRatio !== undefined && <Tile label="Median error">{figure(medianRatio, 3)} times</Tile>}
      {own !== undefined && other !== undefined && <Tile label="Time">{signed(own - other, duration)}</Tile>}
    </dl>
  );
}

export function ComparisonView(props: Props): JSX.Element {
  const { contest, bench, group } = props;
  const { comparison, baselines, runs } = group;
  const answers = bench.answers.value;
  if (baselines.length === 0) return <p class="muted">Your next run will be compared with this one.</p>;
  const other = group.baseline === "ours" ? "ours" : runs[group.other ?? 0]?.name;
  return (
    <section class="contest-comparison" aria-label="Comparison">
      <div class="row spread">
        <h3>
          {runs[group.chosen]?.name} <span class="muted">against</span> {other}
        </h3>
        {baselines.length > 1 && (
          <Segmented
            label="Compare with"
            options={baselines.map((name) => [name, BASELINES[name]] as const)}
            value={group.baseline}
            onChange={(baseline) => {
              contest.history.baseline.value = baseline;
            }}
          />
        )}
      </div>
      {comparison && <Totals group={group} comparison={comparison} />}
      {comparison && comparison.cases.length > 0 && (
        <div class="contest-pair">
          <Differences {...props} cases={comparison.cases} />
          {comparison.families.length > 0 && <Families families={comparison.families} />}
        </div>
      )}
      {!comparison && answers && (
        <div class="row">
          <Button
            label="Work out our answers"
            disabled={answers.task.isRunning.value}
            onClick={() => answers.start()}
          />
        </div>
      )}
    </section>
  );
}
