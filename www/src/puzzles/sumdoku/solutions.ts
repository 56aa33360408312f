// Letting the solver finish the board.
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { solve } from "../library.ts";
import { filledPuzzleOf, type Game, puzzleOf } from "./game.ts";
import { NO_SOLUTION } from "./hints.ts";
import { withSolverPosition } from "./moves.ts";
import type { PlayState, Step } from "./state.ts";

/** The game finished by the solver, with the player's digits if a solution has them all. */
export async function solvedGame(game: Game, job: Job): Promise<Game | null> {
  const solution =
    (await solve("sumdoku", filledPuzzleOf(game), job)).solution ??
    (await solve("sumdoku", puzzleOf(game), job)).solution;
  return solution && withSolverPosition(game, solution.flat());
}

export async function showSolution({ store, advisor }: PlayState, job: Job): Promise<Advice<Step> | null> {
  const solved = await solvedGame(store.game.peek(), job);
  if (!solved) return NO_SOLUTION;
  store.note({ helped: true });
  advisor.move(() => store.move(solved));
  return null;
}
