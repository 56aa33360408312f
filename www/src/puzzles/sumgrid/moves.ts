// What the player has picked up, is pointing at and is typing, and the moves that follow.
// None of it is saved.

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { isSame } from "../../state/format.ts";
import type { SumgridMove, SumgridMoveResult } from "../../worker/protocol.ts";
import type { PlayContext } from "../puzzle.ts";
import { cellName, type Game, type Pile, pilesOf, placedValue } from "./game.ts";
import { exact } from "./parts/numbers.ts";

/** A cell, a number in the tray, or with neither, the tray as a whole. */
export interface Spot {
  cell?: number;
  value?: number;
}
export const TRAY: Spot = {};

export type Context = Pick<PlayContext<Game>, "store" | "workers" | "notices" | "editing">;

export class Hand {
  /** The cell that the keyboard and the tools act on. */
  readonly cursor: Signal<number | null> = signal(null);
  /** The number picked up, or the empty cell that waits for one. */
  readonly held: Signal<Spot | null> = signal(null);
  readonly aim: Signal<Spot | null> = signal(null);
  /** What is being typed into the cursor's cell. */
  readonly typed: Signal<string | null> = signal(null);
  /** Why the latest move was refused. */
  readonly refusal: Signal<string> = signal("");
  /** The latest move in words, to be read out with the score that it leads to. */
  readonly lastMove: Signal<{ game: Game; description: string } | null> = signal(null);
  /** The part of the page that the keys have moved to; a new object each time. */
  readonly focus: Signal<{ on: "board" | "tray" } | null> = signal(null);
  readonly piles: ReadonlySignal<Pile[]> = computed(() => pilesOf(this.context.store.game.value));
  private readonly queue = pLimit(1);
  private isMoving = false;

  constructor(private readonly context: Context) {
    effect(() => {
      context.store.id.value;
      this.cursor.value = null;
    });
    // The player may be a step ahead of their own moves, but Undo or the solver ends what is under way.
    effect(() => {
      context.store.game.value;
      context.editing.value;
      if (!this.isMoving) this.hold(null);
    });
  }

  hold(spot: Spot | null): void {
    batch(() => {
      this.held.value = spot;
      this.aim.value = null;
      this.typed.value = null;
      this.refusal.value = "";
    });
  }

  aimAt(spot: Spot | null): void {
    if (!isSame(spot, this.aim.peek())) this.aim.value = spot;
  }

  valueAt({ cell, value }: Spot): number | undefined {
    return cell === undefined ? value : placedValue(this.context.store.game.peek(), cell);
  }

  /** The move that going from one spot to another asks for. Rust says whether it is allowed. */
  moveBetween(from: Spot | null, to: Spot | null): SumgridMove | null {
    if (!from || !to || isSame(from, to)) return null;
    if (from.cell === undefined) {
      const { value } = from;
      const { cell } = to;
      return value === undefined || cell === undefined ? null : { kind: "put", value, cell };
    }
    if (to.value !== undefined) return { kind: "put", value: to.value, cell: from.cell };
    if (this.valueAt(from) === undefined) return null;
    return to.cell === undefined
      ? { kind: "takeBack", cell: from.cell }
      : { kind: "swap", from: from.cell, to: to.cell };
  }

  /** A tap, a click or Enter: picks up, puts down or lets go. */
  choose(spot: Spot): void {
    const { store, notices } = this.context;
    const game = store.game.peek();
    const move = this.moveBetween(this.held.peek(), spot);
    if (spot.cell !== undefined) this.cursor.value = spot.cell;
    const isFixed =
      spot.cell !== undefined && (game.givens[spot.cell] !== 0 || game.locked.includes(spot.cell));
    if (move) this.play(move);
    else if (spot === TRAY || isFixed || isSame(spot, this.held.peek())) this.hold(null);
    else {
      this.hold(spot);
      const value = this.valueAt(spot);
      const wanted = `Choose a number for ${cellName(game, spot.cell ?? 0)}.`;
      notices.announce(value === undefined ? wanted : `Picked up ${exact(value)}.`);
    }
  }

  play(move: SumgridMove): void {
    this.hold(null);
    this.ask(
      (game) => this.context.workers.quick.call("sumgridPlay", game, move),
      (outcome) => this.apply(outcome),
    );
  }

  playAtCursor(kind: "takeBack" | "toggleLock"): void {
    const cell = this.cursor.peek();
    if (cell !== null) this.play({ kind, cell });
  }

  apply(outcome: SumgridMoveResult): void {
    if ("refused" in outcome) {
      this.refuse(outcome.refused);
      return;
    }
    const { description, ...changes } = outcome.made;
    this.context.store.move(changes);
    this.lastMove.value = { game: this.context.store.game.peek(), description };
  }

  refuse(reason: string): void {
    this.refusal.value = reason;
    this.context.notices.dropStale();
    this.context.notices.announce(reason);
  }

  /** Asks Rust for a change once the earlier ones are made, unless another game has come by then. */
  ask<Answer>(question: (game: Game) => Promise<Answer>, use: (answer: Answer) => void): void {
    const { store, workers } = this.context;
    const id = store.id.peek();
    const run = async (): Promise<void> => {
      if (store.id.peek() !== id) return;
      const game = store.game.peek();
      const answer = await question(game);
      if (store.game.peek() !== game || store.id.peek() !== id) return run();
      this.isMoving = true;
      try {
        use(answer);
      } finally {
        this.isMoving = false;
      }
    };
    this.queue(() => workers.task().run("", run));
  }

  /** Acts at once or, with changes under way, in its turn after them. */
  afterChanges(act: () => void): void {
    const { id } = this.context.store;
    const askedIn = id.peek();
    if (this.queue.activeCount === 0) act();
    else this.queue(async () => id.peek() === askedIn && act());
  }

  /** Resolves once every change that was asked for has been made or refused. */
  async settled(): Promise<void> {
    await this.queue(() => {});
  }
}
