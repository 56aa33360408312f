// Under the board: what the glyphs mean, and the sums of the cell or glyph in hand, spelled out.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { GlyphShape } from "./Grid.tsx";
import { digitAt } from "./game.ts";
import { cellName, digitsOf, type Edge, edgesOf, GLYPHS } from "./geometry.ts";
import { cursor, editing, hovered, shownGame, solved, study } from "./session.ts";
import "./caption.css";

export function Legend(): JSX.Element {
  return (
    <p class="sd-legend">
      <span>Sum of two cells:</span>
      {Object.entries(GLYPHS).map(([symbol, { words }]) => (
        <span key={symbol}>
          <svg viewBox="-.17 -.17 .34 .34" role="img" aria-label={symbol}>
            <GlyphShape symbol={symbol} />
          </svg>
          {words}
        </span>
      ))}
    </p>
  );
}

/** "1–4, 7". */
function ranges(mask: number): string {
  const parts: number[][] = [];
  for (const digit of digitsOf(mask)) {
    if (parts.at(-1)?.at(-1) === digit - 1) parts.at(-1)?.push(digit);
    else parts.push([digit]);
  }
  return mask
    ? parts.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(","))).join(",")
    : "none";
}

/** An edge's sum, and what its empty cells other than `from` may still be. */
function Sum({ edge, from }: { edge: Edge; from?: number }): JSX.Element {
  const game = shownGame.value;
  const [a = 0, b = 0] = edge.cells.map((cell) => digitAt(game, cell));
  const terms = edge.cells.map((cell) => digitAt(game, cell) || cellName(cell)).join(" + ");
  const symbol = game.glyphs.charAt(edge.index);
  const broken = study.value?.conflicts.some((conflict) => conflict.edge === edge.index);
  const options = edge.cells.flatMap((cell, end) => {
    const mask = study.value?.partners[edge.index]?.[end];
    const isAsked = !digitAt(game, cell) && (cell !== from || a + b > 0);
    return isAsked && mask !== undefined ? [`${cellName(cell)}: ${ranges(mask)}`] : [];
  });
  return (
    <li class={broken ? "broken" : ""}>
      <b>{`${terms} ${symbol} 10`}</b> {a && b ? `${broken ? "✗" : "✓"} it is ${a + b}` : options.join("; ")}
    </li>
  );
}

function Sums(): JSX.Element {
  const subject = hovered.value ?? cursor.value;
  const from = typeof subject === "number" ? subject : undefined;
  const edges = typeof subject === "number" ? edgesOf(subject) : subject ? [subject] : [];
  const clued = edges.filter(({ index }) => shownGame.value.glyphs[index] !== ".");
  if (clued.length === 0) {
    const invitation = editing.value ? "Tap an edge to change its glyph." : "Select a cell to see its sums.";
    return <p>{subject === undefined ? invitation : "No glyph here, so any sum will do."}</p>;
  }
  return (
    <ul class="sd-sums" aria-label="Sums">
      {clued.map((edge) => (
        <Sum key={edge.index} edge={edge} from={from} />
      ))}
    </ul>
  );
}

export function Caption(): JSX.Element {
  const conflicts = study.value?.conflicts ?? [];
  const conflict = conflicts.find(({ cells }) => cells.includes(cursor.value ?? -1)) ?? conflicts[0];
  return (
    <div class="sd-caption">
      <div class={conflict ? "sd-print-only" : ""}>
        <Legend />
      </div>
      {conflict && (
        <p class="sd-fault screen-only">
          <TriangleAlert size={14} aria-hidden="true" /> <span>{conflict.sentence}</span>
          {conflicts.length > 1 && ` (and ${conflicts.length - 1} more)`}
        </p>
      )}
      <div class="screen-only">{!solved.value && <Sums />}</div>
    </div>
  );
}
