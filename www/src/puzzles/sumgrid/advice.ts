// Help from the solver: hints, and improving what is on the board.
import { effect, type Signal, signal } from "@preact/signals";
import { freshSeed } from "../../state/format.ts";
import { announce } from "../../state/notices.ts";
import { showProblem } from "../../ui/problems.ts";
import { background } from "../../worker/engine.ts";
import type { SumgridAnswer, SumgridHint, SumgridPuzzle } from "../../worker/protocol.ts";
import { isSamePuzzle, laterBound, score, solverAnswer } from "./analysis.ts";
import { adopt, entryIn, type Game, type Move, NONE, store, valuesOf } from "./game.ts";
import { describe, editing, hold, play } from "./hand.ts";
import { amount, signed } from "./numbers.ts";

export interface Advice {
  text: string;
  /** The move that a hint proposes. */
  move?: Move;
  action?: { label: string; run: () => void };
}

export interface Work {
  text: string;
  share?: number;
  cancel: () => void;
}

export const advice: Signal<Advice | null> = signal(null);
export const work: Signal<Work | null> = signal(null);

effect(() => {
  store.game.value;
  advice.value = null;
  work.peek()?.cancel();
});

function advise(given: Advice): void {
  advice.value = given;
  announce(given.text);
}

/** Runs the solver from `game`, until it ends, is cancelled or the game changes. */
async function search(game: Game, unlimited: boolean, doing: string): Promise<SumgridAnswer> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  const onProgress = ({ error, progress }: SumgridAnswer): void => {
    const text = `${doing}: error ${amount(error)} so far`;
    work.value = { text, share: unlimited ? undefined : progress, cancel };
  };
  advice.value = null;
  work.value = { text: doing, cancel };
  try {
    const options = { signal: controller.signal, onProgress };
    return await background().run("SumgridSearch", [game, freshSeed(), unlimited], options);
  } finally {
    work.value = null;
  }
}

async function improved(unlimited: boolean): Promise<void> {
  const game = store.game.peek();
  const answer = await search(game, unlimited, "Improving");
  const [error, isLocked] = [amount(answer.error), game.locked.length > 0];
  if (!isLocked) laterBound.value = { givens: game.givens, list: game.list, bound: answer.bound };
  if (store.game.peek() !== game) {
    if (!answer.better || !isSamePuzzle(game, store.game.peek())) return;
    const action = { label: "Use its grid", run: () => adopt(answer.placed) };
    return advise({ text: `Your move stopped the solver, which had reached an error of ${error}.`, action });
  }
  if (answer.better) adopt(answer.placed);
  const outcome = answer.better
    ? `The solver reached an error of ${error}.`
    : "The solver found nothing better.";
  const rival = `No grid ${isLocked ? "that keeps your locks " : ""}`;
  if (answer.optimal) return advise({ text: `${outcome} ${rival}does better.` });
  const action = { label: "Keep searching", run: () => improve(true) };
  const limit = answer.bound > 0 ? ` ${rival}goes below ${amount(answer.bound)}.` : "";
  advise({ text: outcome + limit, action });
}

/** Lets the solver rearrange what is not locked: for its usual time, or until it is cancelled. */
export function improve(unlimited = false): void {
  hold(null);
  if (!work.peek()) improved(unlimited).catch(showProblem);
}

/** The full grid that the latest hints lead to. They keep to it for as long as the player does. */
let plan: (SumgridPuzzle & { placed: number[] }) | null = null;

async function nextOfPlan(game: Game): Promise<SumgridHint | undefined> {
  const follow = (placed: number[]): Promise<SumgridHint | undefined> =>
    background().call("sumgridHint", game, Int32Array.from(placed));
  for (const known of [solverAnswer.peek(), plan && isSamePuzzle(plan, game) ? plan : null]) {
    const next = known && (await follow(known.placed));
    if (next) return next;
  }
  if (store.game.peek() !== game) return undefined;
  const locked = [...game.placed.keys()].filter((cell) => entryIn(game, cell) !== NONE);
  const { placed } = await search({ ...game, locked }, false, "Looking ahead");
  plan = { ...game, placed };
  return follow(placed);
}

async function hinted(game: Game): Promise<void> {
  const isFull = !valuesOf(game, game.placed).includes(undefined);
  const found = await (isFull ? background().call("sumgridHint", game) : nextOfPlan(game));
  if (store.game.peek() !== game) return;
  if (!found) {
    if (score.peek()?.standing === "optimal")
      return advise({ text: "Nothing to improve: this grid is optimal." });
    const text = "No single swap lowers the error. It would take several at once, if it can be done.";
    return advise({ text, action: { label: "Let it try several", run: improve } });
  }
  const move: Move = [found.entry, found.cell];
  const [error, after] = [amount(found.error), signed(found.after)];
  const reason = isFull
    ? `It is the best single swap: ${found.unit} goes from ${signed(found.before)} to ${after}, and the error falls to ${error}.`
    : `From there the solver can finish with ${found.unit} at ${after} and an error of ${error}.`;
  const action = { label: "Make this move", run: () => play(move) };
  advise({ text: `${describe(game, move)}. ${reason}`, move, action });
}

let isHinting = false;

/** Proposes a move; asked again, makes it. */
export function hint(): void {
  const proposed = advice.peek()?.move;
  editing.value = false;
  hold(null);
  if (proposed) play(proposed);
  else if (work.peek()) announce("The solver is still at work.");
  else if (!isHinting) {
    isHinting = true;
    hinted(store.game.peek())
      .catch(showProblem)
      .finally(() => {
        isHinting = false;
      });
  }
}
