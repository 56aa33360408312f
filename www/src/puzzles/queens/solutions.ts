// What the player can ask about a board's solutions: whether there is one, one of them, how many.
import { freshSeed, isSame } from "../../state/format.ts";
import { counted } from "../../ui/figures.ts";
import type { QueensFinish } from "../../worker/protocol.ts";
import { type Job, unlessCancelled } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import {
  type BoardArguments,
  boardWith,
  fromGaps,
  type Game,
  squaresOfAnswer,
  without,
  withQueens,
} from "./game.ts";
import { findHint, NO_BOARD } from "./hints.ts";
import { count } from "./parts/counting.ts";
import type { Context, Position, Step } from "./parts/position.ts";

/** A solution, as each row's column. */
type Way = readonly number[];

export function finish(board: BoardArguments, seen: readonly Way[], job: Job): Promise<QueensFinish> {
  const { workers, signal } = job;
  return workers
    .background()
    .run("queensFinish", [...board, freshSeed(), Uint32Array.from(seen.flat())], { signal });
}

/** The game solved in that way, which must hold `kept`. All other queens are the solver's. */
export function withWay(game: Game, way: Way, kept: readonly number[]): Game {
  return withQueens(game, kept, without(squaresOfAnswer(game.n, way), fromGaps(game.given).concat(kept)));
}

function advice(title: string, text: string, isBad = false): Advice<Step> {
  return { title, steps: [{ text }], isBad };
}

const STOPPED = advice("Not known", "The search was stopped before its end.");

function failure(outcome: QueensFinish, title: string): Advice<Step> {
  if (!("impossible" in outcome)) return STOPPED;
  const { reason, squares } = outcome.impossible;
  return {
    title,
    steps: [{ text: `This board cannot be finished: ${reason}.`, cells: squares }],
    isBad: true,
  };
}

function keeping(queens: readonly number[]): string {
  return queens.length > 0 ? ` with your ${counted(queens.length, "queen")}` : "";
}

export class Solutions {
  /** The ways shown so far to finish one position. */
  private shown: { position: string; ways: Way[] } = { position: "", ways: [] };

  constructor(
    private readonly context: Context,
    private readonly position: Position,
  ) {}

  /**
   * The queens that every way has to keep, so that finding and counting ways agree. On a board that
   * the solver finished they are the player's; on one that the player solved, there are none.
   */
  kept(): readonly number[] {
    const { queens, found } = this.context.store.game.value;
    if (!this.position.solved.value) return this.position.added.value;
    return found.length > 0 ? queens : [];
  }

  async check(job: Job): Promise<Advice<Step>> {
    if (!this.position.hasBoard.value) return NO_BOARD;
    const outcome = await finish(
      boardWith(this.context.store.game.value, this.position.added.value),
      [],
      job,
    );
    this.countAsHint();
    if (!("found" in outcome)) return failure(outcome, "A dead end");
    const state = this.position.solved.value ? "It is finished already." : "This board can be finished.";
    return advice("So far, so good", state);
  }

  /** Completes the player's queens, or else as many of them as it can. */
  async show(job: Job): Promise<Advice<Step>> {
    if (!this.position.hasBoard.value) return NO_BOARD;
    if (this.position.solved.value) return this.showAnother(job);
    return (await unlessCancelled(this.complete(job))) ?? STOPPED;
  }

  private async complete(job: Job): Promise<Advice<Step>> {
    const game = this.context.store.game.value;
    let standing = this.position.added.value;
    let outcome = await finish(boardWith(game, standing), [], job);
    if ("impossible" in outcome && standing.length > 0) {
      const { advised } = await findHint(game, job);
      standing = advised?.[0] === "lift" ? without(standing, advised[1]) : [];
      outcome = await finish(boardWith(game, standing), [], job);
    }
    if (!("found" in outcome)) return failure(outcome, "No solution");

    const kept = game.queens.filter((queen) => standing.includes(queen));
    this.put(outcome.found.columns, kept);
    const lifted = game.queens.length - kept.length;
    const change =
      lifted > 0
        ? ` ${counted(lifted, "queen")} of yours had to go; Undo brings ${lifted > 1 ? "them" : "her"} back.`
        : "";
    return advice("A solution", `Finished${keeping(kept)}. The solver's queens are marked in blue.${change}`);
  }

  /** On a solved board: a way not shown yet. Once all have been shown, they come round again. */
  async showAnother(job: Job): Promise<Advice<Step>> {
    const { store } = this.context;
    const game = store.game.value;
    const kept = this.kept();
    const present = Array.from(
      boardWith(game, this.position.added.value)[1].sort(),
      (square) => square % game.n,
    );
    const position = `${store.id.value} ${kept}`;
    if (this.shown.position !== position) this.shown = { position, ways: [] };
    const { ways } = this.shown;
    if (!ways.some((way) => isSame(way, present))) ways.push(present);

    const outcome = await unlessCancelled(finish(boardWith(game, kept), ways, job));
    if (!outcome) return STOPPED;
    if ("found" in outcome) {
      this.put(outcome.found.columns, kept);
      ways.push(outcome.found.columns);
      return advice("Another way", `That makes ${ways.length} different ways${keeping(kept)}.`);
    }
    if (!("allSeen" in outcome)) return failure(outcome, "No solution");
    if (ways.length === 1) return advice("No other way", `This is the only way${keeping(kept)}.`);
    this.put(ways[(ways.findIndex((way) => isSame(way, present)) + 1) % ways.length] ?? present, kept);
    return advice("Round again", `You have seen all ${ways.length} ways${keeping(kept)}.`);
  }

  async count(job: Job): Promise<Advice<Step>> {
    const game = this.context.store.game.value;
    const kept = this.kept();
    const tally = await count(boardWith(game, kept), job);
    if (!job.lifetime.aborted) this.countAsHint();
    const ways = counted(tally.count, "way");
    if (!tally.finished) {
      return advice(
        tally.count > 0 ? `At least ${ways}` : "Not known",
        "The count was stopped before its end.",
      );
    }
    const queens = this.position.solved.value || game.found.length === 0 ? keeping(kept) : " from here";
    const text = `There ${tally.count > 1 ? "are" : "is"} ${tally.count > 0 ? ways : "no way"} to solve this board${queens}.`;
    return advice(tally.count > 0 ? ways : "No way", text, tally.count === 0);
  }

  private put(way: Way, kept: readonly number[]): void {
    const { store, advisor } = this.context;
    // Looking at other ways takes nothing from a win that the player has earned.
    if (!this.position.solved.value) store.note({ helped: true });
    advisor.move(() => store.move(withWay(store.game.value, way, kept)));
  }

  /** Being told whether one's own queens are right is a hint. */
  private countAsHint(): void {
    const { store } = this.context;
    if (store.game.value.queens.length === 0 || this.position.solved.value) return;
    store.note({ hints: store.facts.value.hints + 1 });
  }
}
