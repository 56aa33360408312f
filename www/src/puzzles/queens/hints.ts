// Rust's hints as advice, with the move that each offers.
import { counted } from "../../ui/figures.ts";
import type { QueensHint, QueensMove } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { changeQueens, setMarks } from "./actions.ts";
import { boardWith, fromGaps, type Game, MAX_DRAWN, squareName, without } from "./game.ts";
import type { PlayState, Step } from "./state.ts";

export const NO_BOARD: Advice<Step> = {
  title: "Too large to play",
  steps: [{ text: `Boards go up to ${MAX_DRAWN}×${MAX_DRAWN}. Contest gives this answer as text.` }],
  free: true,
};

/** If queens must be lifted, the hint names the solver's before the player's. */
export function findHint(game: Game, { workers, signal }: Job): Promise<QueensHint> {
  const moves = game.queens.concat(game.found);
  const crosses = fromGaps(game.crosses);
  const position = [...boardWith(game, []), Uint32Array.from(moves), Uint32Array.from(crosses)] as const;
  return workers.background().run("queensHint", [...position], { signal });
}

function actionFor(state: PlayState, move: QueensMove, squares: number[]): Advice["action"] {
  const queens = counted(squares.length, "queen");
  const placed = `${squareName(state.size.value, squares[0] ?? 0)}: queen placed`;
  return {
    place: { label: "Place the queen", run: () => changeQueens(state, { add: squares }, placed) },
    lift: {
      label: `Lift ${queens}`,
      run: () => changeQueens(state, { remove: squares }, `${queens} lifted`),
    },
    cross: { label: "Cross out", run: () => setMarks(state, squares, true) },
    eraseCrosses: { label: "Erase", run: () => setMarks(state, squares, false) },
  }[move];
}

export async function hint(state: PlayState, job: Job): Promise<Advice<Step>> {
  const { store } = state;
  const id = store.id.value;
  const game = store.game.value;
  if (!state.hasBoard.value) return NO_BOARD;
  const { title, steps, advised } = await findHint(game, job);
  if (!advised) return { title, steps, free: true };

  const [move, squares] = advised;
  const isBad = move === "lift" || move === "eraseCrosses";
  // Adding crosses leaves the hint open, until all the squares that it advises are crossed out.
  const stillHolds = (): boolean => {
    const now = store.game.value;
    const crosses = fromGaps(now.crosses);
    const isSameBoard = store.id.value === id && now.queens === game.queens && now.found === game.found;
    const hasOnlyMore =
      crosses.length > game.crosses.length && without(fromGaps(game.crosses), crosses).length === 0;
    return !isBad && isSameBoard && hasOnlyMore && without(squares, crosses).length > 0;
  };
  return { title, steps, action: actionFor(state, move, squares), isBad, stillHolds };
}
