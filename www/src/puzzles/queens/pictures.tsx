// Boards to look at: an answer, and a solver at work.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../ui/figures.ts";
import type { AnyPuzzle } from "../../worker/protocol.ts";
import type { PictureProps, SceneProps } from "../room.ts";
import { revealAll } from "./camera.ts";
import type { Drawing } from "./drawing.ts";
import { MAX_DRAWN, squaresOf, squaresOfAnswer, without } from "./game.ts";
import { HEAT_TINTS } from "./ground.ts";
import { terrainOf } from "./position.ts";
import { NoBoard, Surface } from "./Surface.tsx";

/** Unpacked once for all the boards and frames that show a puzzle. */
const bareBoards = new WeakMap<AnyPuzzle, Drawing>();

function bareBoard(puzzle: AnyPuzzle): Drawing {
  const { n, queens, blocked } = "queens" in puzzle ? puzzle.queens : { n: 1, queens: [], blocked: [] };
  const board = bareBoards.get(puzzle) ?? {
    n,
    terrain: terrainOf(n, squaresOf(n, blocked)),
    given: squaresOf(n, queens),
    queens: [],
  };
  bareBoards.set(puzzle, board);
  return board;
}

export function Picture({ puzzle, values, marks, label }: PictureProps): JSX.Element {
  const board = bareBoard(puzzle);
  const { n } = board;
  const faulty =
    n > MAX_DRAWN
      ? []
      : squaresOf(
          n,
          marks.filter((mark) => Math.max(...mark) < n),
        );
  useEffect(() => revealAll(n, faulty), [n, faulty.join()]);
  if (n > MAX_DRAWN) return <NoBoard n={n} />;

  const queens = without(squaresOfAnswer(n, values ?? []), board.given);
  const [first, second, third] = faulty;
  const isPair = first !== undefined && second !== undefined && third === undefined;
  const drawing: Drawing = {
    ...board,
    queens,
    faulty,
    lit: without(faulty, queens.concat(board.given)),
    attacks: isPair ? [[first, second]] : [],
  };
  const count = counted(board.given.length + queens.length, "queen");
  return <Surface drawing={drawing} label={`${label}, ${n} by ${n}, ${count}`} anchor={first} />;
}

function HeatLegend(): JSX.Element {
  return (
    <p class="queens-legend muted">
      Attacked by
      <span>
        {HEAT_TINTS.map((tint, level) => (
          <span key={tint}>
            <i style={{ background: `color-mix(in srgb, var(--danger) ${tint * 100}%, var(--surface))` }} />
            {level}
            {level === HEAT_TINTS.length - 1 && "+"}
          </span>
        ))}
      </span>
    </p>
  );
}

export function SceneBoard({ puzzle, scene, label }: SceneProps): JSX.Element | null {
  const board = bareBoard(puzzle);
  if (!("queens" in scene)) return null;
  const { queens, threats, focus } = scene.queens;
  const drawing = { ...board, ...threats, queens: without(queens, board.given), lit: focus, graded: true };
  const state = `${counted(queens.length, "queen")}, ${counted(threats.attacks.length, "attacking pair")}`;
  return (
    <Surface drawing={drawing} label={`${label}, ${board.n} by ${board.n}, ${state}`} anchor={focus[0]}>
      <HeatLegend />
    </Surface>
  );
}
