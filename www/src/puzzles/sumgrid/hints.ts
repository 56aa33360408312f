// Hints: one move, with its reason. Rust words both.
import { freshSeed } from "../../state/ids.ts";
import type { SumgridHint } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { type Game, isSamePuzzle, NONE, placedValue } from "./game.ts";
import { tryMove } from "./moves.ts";
import { applyResult } from "./queue.ts";
import { improve } from "./solutions.ts";
import { letGo, type PlayState, type Step } from "./state.ts";

/** Looks for a move towards the solver's best grid, then towards the plan, and then makes a new plan. */
async function findHint(state: PlayState, game: Game, job: Job): Promise<SumgridHint | undefined> {
  const towards = (plan?: number[]): Promise<SumgridHint | undefined> =>
    job.workers.background().run("sumgridHint", [game, plan && Int32Array.from(plan)], job);
  const plan = state.plan && isSamePuzzle(state.plan, game) ? state.plan.placed : undefined;
  const found = (await towards(state.best.peek()?.placed)) ?? (plan && (await towards(plan)));
  const filled = [...game.placed.keys()].filter((cell) => game.placed[cell] !== NONE);
  const isFull = game.givens.every((given, cell) => given !== 0 || filled.includes(cell));
  if (found || isFull) return found;
  // The solver finishes the grid around the player's numbers.
  const { placed } = await job.workers
    .background()
    .run("sumgridSearch", [{ ...game, locked: filled }, undefined, freshSeed(), false], {
      signal: job.signal,
      onProgress: ({ progress }) => job.report("Looking ahead…", progress),
    });
  state.plan = { ...game, placed };
  return towards(placed);
}

export async function hint(state: PlayState, job: Job): Promise<Advice<Step>> {
  const game = state.store.game.peek();
  letGo(state);
  const found = await findHint(state, game, job);
  if (!found) {
    const best = state.best.peek();
    const isMoved = (cell: number): boolean =>
      placedValue(game, cell) !== game.list[best?.placed[cell] ?? NONE];
    const locks = best && game.locked.some(isMoved) ? " Your locks stand in the way of its best grid." : "";
    return {
      title: "No single swap helps",
      steps: [{ text: `It would take several swaps at once. The solver can look for them.${locks}` }],
      action: { label: "Improve", run: () => improve(state), manual: true },
      free: true,
    };
  }
  // Asked ahead, so that the action changes the board at once, before the next press of Hint.
  const outcome = await tryMove(game, found.move, job.workers);
  const { title, reason: text, cells, units, move, isCorrection: isBad } = found;
  const action = { label: "Do it", run: () => applyResult(state, outcome) };
  return { title, steps: [{ text, cells, units, move }], action, isBad };
}
