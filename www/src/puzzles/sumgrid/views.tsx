// Boards to look at: somebody's answer, and a solver at work.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { quick } from "../../worker/engine.ts";
import type { SumgridScore } from "../../worker/protocol.ts";
import type { PictureProps, SceneProps } from "../room.ts";
import { Caption, fact, unusedFact } from "./Caption.tsx";
import { Figure } from "./Figure.tsx";
import { entriesFor, pilesOf, sideOf, valuesOf } from "./game.ts";

/** The score of a full grid, whether or not its numbers are the puzzle's. */
function useScore(values: readonly number[] | null): SumgridScore | null {
  const [scored, setScored] = useState<{ values: readonly number[]; score: SumgridScore } | null>(null);
  useEffect(() => {
    if (!values) return;
    const position = {
      givens: values.map(() => 0),
      list: [...values],
      placed: [...values.keys()],
      locked: [],
    };
    quick.call("sumgridScore", position).then(
      (score) => setScored({ values, score }),
      // A wrong answer need not be a grid at all; it is then shown without a score.
      () => setScored(null),
    );
  }, [values]);
  return scored?.values === values ? scored.score : null;
}

export function Picture({ puzzle: given, values, marks, label }: PictureProps): JSX.Element | null {
  const puzzle = "sumgrid" in given ? given.sumgrid : null;
  const score = useScore(values?.length === puzzle?.givens.length ? values : null);
  if (!puzzle) return null;
  const faulty = new Set(marks.map(([row, column]) => row * sideOf(puzzle) + column));
  const unused = values && unusedFact(pilesOf(puzzle.list, entriesFor(puzzle, values)));
  return (
    <div>
      <Figure
        label={label}
        puzzle={puzzle}
        values={values ?? valuesOf(puzzle, [])}
        score={score}
        statesOf={(cell) => ({ faulty: faulty.has(cell) })}
      />
      {score && unused && (
        <Caption facts={[fact("Error", score.error), fact("Target", score.target), unused]} />
      )}
    </div>
  );
}

export function SceneBoard({ puzzle: given, scene, label }: SceneProps): JSX.Element | null {
  if (!("sumgrid" in given && "sumgrid" in scene)) return null;
  const [puzzle, { placed, moved, stage, score }] = [given.sumgrid, scene.sumgrid];
  const justMoved = new Set(moved);
  return (
    <div>
      <Figure
        label={label}
        puzzle={puzzle}
        values={valuesOf(puzzle, placed)}
        placed={placed}
        score={score}
        statesOf={(cell) => ({ moved: justMoved.has(cell) })}
      />
      <Caption
        facts={[fact("Error", score.error), fact("Target", score.target), { label: "Stage", text: stage }]}
      />
    </div>
  );
}
