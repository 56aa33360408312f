// Under the board: what the glyphs mean, and the sums of the cell or glyph in hand, spelled out.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { GlyphShape } from "./Grid.tsx";
import { digitAt } from "./game.ts";
import { across, cellName, digitsOf, type Edge, edgesOf, GLYPHS } from "./geometry.ts";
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
  return parts.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(","))).join(",");
}

/** An edge's sum, and what the cell across from `from` may still be; without `from`, either cell. */
function Sum({ edge, from }: { edge: Edge; from?: number }): JSX.Element {
  const game = shownGame.value;
  const cells = from === undefined ? edge.cells : [from, across(edge, from)];
  const empty = cells.filter((cell) => !digitAt(game, cell));
  const terms = cells.map((cell) => digitAt(game, cell) || cellName(cell)).join(" + ");
  const total = cells.reduce((sum, cell) => sum + digitAt(game, cell), 0);
  const broken = study.value?.conflicts.some((conflict) => conflict.edge === edge.index);
  const options = (cell: number): JSX.Element | undefined => {
    const mask = study.value?.partners[edge.index]?.[edge.cells.indexOf(cell)];
    if (mask === undefined) return undefined;
    return (
      <span key={cell}>
        {" → "}
        <span
          class={from === undefined ? "" : "sd-roomy"}
        >{`${cellName(cell)} ${mask ? "can be" : "has"} `}</span>
        <em>{mask ? ranges(mask) : "no digit"}</em>
      </span>
    );
  };
  return (
    <li class={broken ? "broken" : ""}>
      <b>{`${terms} ${game.glyphs.charAt(edge.index)} 10`}</b>
      {empty.length === 0 && ` ${broken ? "✗" : "✓"} it is ${total}`}
      {(from === undefined ? empty : empty.slice(-1)).map(options)}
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
