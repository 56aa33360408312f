// Questions to Rust about a game: the solver's best grid, and what moves would do to the error.

import type { SumgridAnswer, SumgridMove, SumgridScore } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { GivensAndList } from "./game.ts";
import { freshGame, type Game, type Pile } from "./game.ts";
import { moveBetween, type Spot, tryMove } from "./moves.ts";

/** A longer tray shows no effects, since all are worked out whenever a cell is picked. */
const MOST_PILES_WITH_EFFECTS = 2000;

/** A move that is not made yet, with the score that it would give. */
export interface Preview {
  move: SumgridMove;
  description: string;
  score: SumgridScore;
}

/** How a move to each cell, and to each number of the tray, would change the error. */
export interface Effects {
  cells: (number | undefined)[];
  tray: Map<number, number | undefined>;
}

/** The grid that Solve gives or, after Cancel, the best so far. */
export function solve(puzzle: GivensAndList, { workers, signal }: Job): Promise<SumgridAnswer> {
  const worker = workers.background();
  return worker.runUntilCancelled("sumgridSearch", [freshGame(puzzle), undefined, 0, false], { signal });
}

/** The better grid of two, with all that either has proved. */
export function combined(a: SumgridAnswer, b: SumgridAnswer | null): SumgridAnswer {
  if (!b) return a;
  const best = b.error < a.error ? b : a;
  const bound = Math.max(a.bound, b.bound);
  return { ...best, bound, optimal: a.optimal || b.optimal };
}

export async function previewOf(game: Game, move: SumgridMove, { workers }: Job): Promise<Preview | null> {
  const outcome = await tryMove(game, move, workers);
  if ("refused" in outcome) return null;
  const { placed, description } = outcome.made;
  return { move, description, score: await workers.quick.call("sumgridScore", { ...game, placed }) };
}

export async function effectsOf(game: Game, piles: Pile[], from: Spot, job: Job): Promise<Effects | null> {
  // A level is solved exactly, from what each sum needs, so estimates would mislead until it is full.
  if (game.level && piles.length > 0) return null;
  const values = piles.length > MOST_PILES_WITH_EFFECTS ? [] : piles.map(({ value }) => value);
  const spots: Spot[] = [...game.givens.map((_, cell) => ({ cell })), ...values.map((value) => ({ value }))];
  const moves = spots.map((to) => moveBetween(game, from, to));
  const asked = moves.filter((move) => move !== null);
  const found = await job.workers.quick.call("sumgridEffects", game, asked);
  const changes = moves.map((move) => (move ? found.shift() : undefined));
  const cells = changes.splice(0, game.givens.length);
  return { cells, tray: new Map(values.map((value, index) => [value, changes[index]])) };
}
