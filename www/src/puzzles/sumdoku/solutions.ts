// Letting the solver finish the board.
import type { SumdokuPuzzle } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { filledPuzzleOf, type Game, puzzleOf } from "./game.ts";
import { NO_SOLUTION } from "./hints.ts";
import { withSolverPosition } from "./moves.ts";
import type { PlayState, Step } from "./state.ts";

/** The game finished by the solver, with the player's digits if a solution has them all. */
export async function solvedGame(game: Game, { workers, signal }: Job): Promise<Game | null> {
  const solve = (puzzle: SumdokuPuzzle): Promise<Uint8Array | undefined> =>
    workers.background().run("sumdokuSolve", [puzzle], { signal });
  const solution = (await solve(filledPuzzleOf(game))) ?? (await solve(puzzleOf(game)));
  return solution ? withSolverPosition(game, Array.from(solution)) : null;
}

export async function showSolution({ store, advisor }: PlayState, job: Job): Promise<Advice<Step> | null> {
  const solved = await solvedGame(store.game.peek(), job);
  if (!solved) return NO_SOLUTION;
  store.note({ helped: true });
  advisor.move(() => store.move(solved));
  return null;
}
