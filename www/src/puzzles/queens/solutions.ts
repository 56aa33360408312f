// What the player can ask about a board's solutions: whether there is one, one of them, how many.
import { isSame } from "../../state/format.ts";
import { freshSeed } from "../../state/ids.ts";
import { counted } from "../../ui/figures.ts";
import { unlessCancelled } from "../../worker/engine.ts";
import type { QueensFinish } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { count } from "./counting.ts";
import { type BoardArguments, boardWith, without } from "./game.ts";
import { findHint, NO_BOARD } from "./hints.ts";
import { type Solution, withSolution } from "./moves.ts";
import { keptQueens, type PlayState, type Step } from "./state.ts";

/** Looks for a solution that is none of those `seen`. */
export function finish(board: BoardArguments, seen: readonly Solution[], job: Job): Promise<QueensFinish> {
  const { workers, signal } = job;
  return workers
    .background()
    .run("queensFinish", [...board, freshSeed(), Uint32Array.from(seen.flat())], { signal });
}

function advice(title: string, text: string, isBad = false): Advice<Step> {
  return { title, steps: [{ text }], isBad };
}

/** For Cancel, and for a search that gave up. */
const STOPPED = advice("Not known", "The search was stopped before its end.");

function failure(result: QueensFinish, title: string): Advice<Step> {
  if (!("impossible" in result)) return STOPPED;
  const { reason, squares } = result.impossible;
  return {
    title,
    steps: [{ text: `This board cannot be finished: ${reason}.`, cells: squares }],
    isBad: true,
  };
}

function keeping(queens: readonly number[]): string {
  return queens.length > 0 ? ` with your ${counted(queens.length, "queen")}` : "";
}

function putOnBoard(
  { store, advisor, solved }: PlayState,
  solution: Solution,
  kept: readonly number[],
): void {
  // Looking at other solutions after a win does not count as help.
  if (!solved.value) store.note({ helped: true });
  advisor.move(() => store.move(withSolution(store.game.value, solution, kept)));
}

/** Being told whether one's own queens are right is a hint. */
function countAsHint({ store, solved }: PlayState): void {
  if (store.game.value.queens.length === 0 || solved.value) return;
  store.note({ hints: store.facts.value.hints + 1 });
}

export async function check(state: PlayState, job: Job): Promise<Advice<Step>> {
  if (!state.hasBoard.value) return NO_BOARD;
  const result = await finish(boardWith(state.store.game.value, state.added.value), [], job);
  countAsHint(state);
  if (!("found" in result)) return failure(result, "A dead end");
  const text = state.solved.value ? "It is finished already." : "This board can be finished.";
  return advice("So far, so good", text);
}

export async function showSolution(state: PlayState, job: Job): Promise<Advice<Step>> {
  if (!state.hasBoard.value) return NO_BOARD;
  if (state.solved.value) return showAnother(state, job);
  return (await unlessCancelled(complete(state, job))) ?? STOPPED;
}

/** Finishes the board around the player's queens, or else around as many of them as it can. */
async function complete(state: PlayState, job: Job): Promise<Advice<Step>> {
  const game = state.store.game.value;
  let standing = state.added.value;
  let result = await finish(boardWith(game, standing), [], job);
  if ("impossible" in result && standing.length > 0) {
    const { advised } = await findHint(game, job);
    standing = advised?.[0] === "lift" ? without(standing, advised[1]) : [];
    result = await finish(boardWith(game, standing), [], job);
  }
  if (!("found" in result)) return failure(result, "No solution");

  const kept = game.queens.filter((queen) => standing.includes(queen));
  putOnBoard(state, result.found.columns, kept);
  const lifted = game.queens.length - kept.length;
  const change =
    lifted > 0
      ? ` ${counted(lifted, "queen")} of yours had to go; Undo brings ${lifted > 1 ? "them" : "her"} back.`
      : "";
  return advice("A solution", `Finished${keeping(kept)}. The solver's queens are marked in blue.${change}`);
}

/** On a solved board, shows a solution that is new. Once all have been seen, it goes through them again. */
export async function showAnother(state: PlayState, job: Job): Promise<Advice<Step>> {
  const game = state.store.game.value;
  const kept = keptQueens(state);
  const [, squares] = boardWith(game, state.added.value);
  const present = Array.from(squares.sort(), (square) => square % game.n);
  const isPresent = (solution: Solution): boolean => isSame(solution, present);
  const key = `${state.store.id.value} ${kept}`;
  if (state.seen.key !== key) state.seen = { key, solutions: [] };
  const seen = state.seen.solutions;
  if (!seen.some(isPresent)) seen.push(present);

  const result = await unlessCancelled(finish(boardWith(game, kept), seen, job));
  if (!result) return STOPPED;
  if ("found" in result) {
    putOnBoard(state, result.found.columns, kept);
    seen.push(result.found.columns);
    return advice("Another way", `That makes ${seen.length} different ways${keeping(kept)}.`);
  }
  if (!("allSeen" in result)) return failure(result, "No solution");
  if (seen.length === 1) return advice("No other way", `This is the only way${keeping(kept)}.`);
  putOnBoard(state, seen[(seen.findIndex(isPresent) + 1) % seen.length] ?? present, kept);
  return advice("Round again", `You have seen all ${seen.length} ways${keeping(kept)}.`);
}

export async function countSolutions(state: PlayState, job: Job): Promise<Advice<Step>> {
  const game = state.store.game.value;
  const kept = keptQueens(state);
  const tally = await count(boardWith(game, kept), job);
  // A count that was dropped resolves too, and by then another game may be on the board.
  if (!job.lifetime.aborted) countAsHint(state);
  const ways = counted(tally.count, "way");
  if (!tally.finished) {
    const title = tally.count > 0 ? `At least ${ways}` : "Not known";
    return advice(title, "The count was stopped before its end.");
  }
  const queens = state.solved.value || game.found.length === 0 ? keeping(kept) : " from here";
  const text = `There ${tally.count > 1 ? "are" : "is"} ${tally.count > 0 ? ways : "no way"} to solve this board${queens}.`;
  return advice(tally.count > 0 ? ways : "No way", text, tally.count === 0);
}
