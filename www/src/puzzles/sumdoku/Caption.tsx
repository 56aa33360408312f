// The line under the board: the signs' meanings, the sums of the selected cell, a broken rule, or the
// editor's findings.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { capitalised, counted } from "../../ui/figures.ts";
import { Progress } from "../../ui/Progress.tsx";
import type { SumdokuSurveyReport } from "../../worker/protocol.ts";
import { digitAt } from "./game.ts";
import { across, cellName, digitsOf, type Edge, edgesOf } from "./parts/geometry.ts";
import { SIGNS } from "./parts/signs.ts";
import { SignShape } from "./SignShape.tsx";
import { ASSISTS, type PlayState } from "./state.ts";

interface Props {
  state: PlayState;
}

function Legend({ state }: Props): JSX.Element {
  const letters = state.isOn(ASSISTS.letters);
  return (
    <p class="sd-legend">
      {Object.entries(SIGNS).map(([symbol, { words, spelled }]) => (
        <span key={symbol}>
          <svg viewBox="-.16 -.16 .32 .32" role="img" aria-label={letters ? spelled : symbol}>
            <SignShape symbol={symbol} letters={letters} />
          </svg>
          {words}
        </span>
      ))}
    </p>
  );
}

/** Writes a set of digits as in "1–4,7". */
function ranges(mask: number): string {
  const runs: number[][] = [];
  for (const digit of digitsOf(mask)) {
    if (runs.at(-1)?.at(-1) === digit - 1) runs.at(-1)?.push(digit);
    else runs.push([digit]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(","))).join(",");
}

/** An edge's sum as seen from one of its cells. With the assist, what its last empty cell may be. */
function Sum({ state, edge, from }: Props & { edge: Edge; from: number }): JSX.Element {
  const { store, isOn } = state;
  const game = store.game.value;
  const cells = [from, across(edge, from)];
  const terms = cells.map((cell) => digitAt(game, cell) || cellName(cell)).join(" + ");
  const empty = cells.findLast((cell) => !digitAt(game, cell));
  const allowed = state.study.value?.partners[edge.index]?.[edge.cells.indexOf(empty ?? -1)];
  return (
    <li>
      {`${terms} ${game.glyphs.charAt(edge.index)} 10`}
      {isOn(ASSISTS.partners) && allowed !== undefined && <em> → {ranges(allowed) || "none"}</em>}
    </li>
  );
}

/** The headline and the detail of what the editor has found. */
function findings(report: SumdokuSurveyReport): [string, string] {
  const { count, exact, level, candidates, clashingEdges, clashingCells } = report;
  const undecided = candidates.filter((mask) => digitsOf(mask).length > 1).length;
  const clashing = clashingEdges.length + clashingCells.length;
  const where = undecided ? `The ${undecided} shaded cells are undecided.` : "";
  if (!exact) return [count ? `At least ${counted(count, "solution")}` : "No solution found yet", where];
  if (count === 0) return ["No solution", clashing ? `The ${clashing} marked clues cannot all hold.` : ""];
  if (count > 1) return [counted(count, "solution"), where];
  return [
    "Exactly one solution",
    level ? `Difficulty: ${capitalised(level)}.` : "Finding it takes a long search.",
  ];
}

function Findings({ state }: Props): JSX.Element {
  const report = state.survey.value;
  const [headline, detail] = report ? findings(report) : ["Counting…", ""];
  useEffect(() => {
    if (report && !report.stale) state.notices.announce(`${headline}. ${detail}`);
  }, [report]);
  if (state.surveyTask.progress.value) return <Progress task={state.surveyTask} />;
  return (
    <section class="sd-caption" aria-label="Solutions" aria-busy={report?.stale}>
      <b class={report?.exact && report.count === 0 ? "sd-fault" : ""}>{headline}</b>
      <p>{detail}</p>
    </section>
  );
}

function playingLines(state: PlayState): JSX.Element {
  const { store, advisor } = state;
  const conflicts = state.conflicts.value;
  const cursor = state.cursor.value;
  const hovered = state.hovered.value;
  const conflict = conflicts.find(({ cells }) => cells.includes(cursor ?? -1)) ?? conflicts[0];
  const withLegend = (line: JSX.Element): JSX.Element => (
    <>
      {line}
      <Legend state={state} />
    </>
  );
  if (conflict && !hovered) {
    return (
      <p class="sd-fault">
        <TriangleAlert size={14} aria-hidden="true" />
        <span>
          {capitalised(conflict.sentence)}
          {conflicts.length > 1 && ` (and ${conflicts.length - 1} more)`}
        </span>
      </p>
    );
  }
  if (state.held.value !== null) return withLegend(<p>Tap cells, or the key again to stop.</p>);

  const from = hovered?.cells[0] ?? (state.selection.value.length === 1 ? cursor : undefined);
  const edges = hovered ? [hovered] : edgesOf(from ?? -1);
  const signed = edges.filter(({ index }) => store.game.value.glyphs[index] !== ".");
  if (from === undefined || signed.length === 0 || state.solved.value || advisor.advice.value)
    return withLegend(<p>Two neighbours add up to</p>);
  return (
    <ul class="sd-sums" aria-label="Sums" translate={false}>
      {signed.map((edge) => (
        <Sum key={edge.index} state={state} edge={edge} from={from} />
      ))}
    </ul>
  );
}

export function Caption({ state }: Props): JSX.Element {
  if (state.editing.value) return <Findings state={state} />;
  return <div class="sd-caption">{playingLines(state)}</div>;
}
