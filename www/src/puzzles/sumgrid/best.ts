// The best grid that searches have found, saved with the game but outside its history.
import * as v from "valibot";
import { wholeNumber } from "../../state/format.ts";
import type { GameStore } from "../../state/game-store.ts";
import { fingerprint } from "../../state/ids.ts";
import type { SumgridAnswer } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import { freshGame, type Game, type GivensAndList, NONE } from "./game.ts";

const PART = "best";

const savedSchema = v.object({
  /** Tells the puzzle from what the editor makes of it later. */
  puzzle: v.string(),
  placed: v.array(wholeNumber(NONE, 2 ** 31 - 1)),
  bound: v.number(),
  optimal: v.boolean(),
});

function keyOf({ givens, list }: GivensAndList): string {
  return fingerprint(JSON.stringify([givens, list]));
}

export function saveBest(store: GameStore<Game>, { placed, bound, optimal }: SumgridAnswer): void {
  store.keep(PART, { puzzle: keyOf(store.game.peek()), placed, bound, optimal });
}

/** Rust scores the grid again, and one that does not fit the puzzle is ignored. */
export async function savedBest(store: GameStore<Game>, { workers }: Job): Promise<SumgridAnswer | null> {
  const game = store.game.peek();
  const saved = store.kept(PART);
  if (!v.is(savedSchema, saved) || saved.puzzle !== keyOf(game)) return null;
  const { placed, bound, optimal } = saved;
  const score = await workers.quick.call("sumgridScore", { ...freshGame(game), placed }).catch(() => null);
  if (score?.holes !== 0) return null;
  return { placed, bound, optimal, error: score.error, better: false, progress: undefined };
}
