// Boards to look at: an answer, and a solver at work.
import type { JSX } from "preact";
import type { AnyPuzzle, SumdokuPuzzle } from "../../worker/protocol.ts";
import type { PictureProps, SceneProps } from "../room.ts";
import { Legend } from "./Caption.tsx";
import { type CellView, Grid, tonesIn } from "./Grid.tsx";
import { BLANK, puzzleOf } from "./game.ts";
import { EDGES } from "./geometry.ts";

export function sumdokuOf(puzzle: AnyPuzzle): SumdokuPuzzle {
  return "sumdoku" in puzzle ? puzzle.sumdoku : puzzleOf(BLANK);
}

export function Picture({ puzzle, values, marks, label }: PictureProps): JSX.Element {
  const { glyphs, digits } = sumdokuOf(puzzle);
  const faulty = marks.map(([row, column]) => row * 9 + column);
  const cell = (at: number): CellView => {
    const digit = (values ?? digits)[at] ?? 0;
    return { digit, given: digit > 0 && digit === digits[at], tones: { conflict: faulty.includes(at) } };
  };
  const isBetweenFaults = (edge: number): boolean | undefined =>
    EDGES[edge]?.cells.every((at) => faulty.includes(at));
  return <Grid label={label} glyphs={glyphs} cell={cell} edge={(edge) => ({ lit: isBetweenFaults(edge) })} />;
}

export function SceneBoard({ puzzle, scene, label }: SceneProps): JSX.Element | null {
  if (!("sumdoku" in scene)) return null;
  const { glyphs, digits: givens } = sumdokuOf(puzzle);
  const { digits, candidates, struck, guessed, spotlight, deadEnd } = scene.sumdoku;
  const cell = (at: number): CellView => ({
    digit: digits[at] ?? 0,
    given: givens[at] !== 0,
    candidates: candidates[at],
    struck: spotlight.targets.includes(at) ? struck : 0,
    tones: { ...tonesIn(spotlight, at), guess: guessed.includes(at) },
  });
  return (
    <div>
      <Grid
        label={label}
        glyphs={glyphs}
        cell={cell}
        edge={(edge) => ({ lit: spotlight.edges.includes(edge) })}
        class={deadEnd ? "dead-end" : ""}
      />
      <div class="sd-caption brief">
        <Legend />
      </div>
    </div>
  );
}
