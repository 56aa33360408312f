// The player's mouse or finger on the board.
import { type Signal, signal } from "@preact/signals";
import { freshId } from "../../state/format.ts";
import type { Spot } from "./canvas/camera.ts";
import type { Drag, Hands } from "./canvas/gestures.ts";
import { type Game, rowAndColumn } from "./game.ts";
import type { Moves } from "./moves.ts";
import type { Cursor } from "./parts/cursor.ts";
import type { Context, Position } from "./parts/position.ts";

/** The squares on the straight way between two, both included. A fast pointer skips some. */
function squaresBetween(n: number, from: number, to: number): number[] {
  const [top, left] = rowAndColumn(n, from);
  const [bottom, right] = rowAndColumn(n, to);
  const steps = Math.max(Math.abs(bottom - top), Math.abs(right - left), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from(
    { length: steps + 1 },
    (_, step) => along(top, bottom, step) * n + along(left, right, step),
  );
}

export class Pointer implements Hands {
  readonly hovered: Signal<number | null> = signal(null);
  /** Where a dragged queen is. */
  readonly carried: Signal<Spot | null> = signal(null);
  /** The game as the latest tap left it, if that changed anything. */
  private afterTap: Game | null = null;

  constructor(
    private readonly context: Context,
    private readonly position: Position,
    private readonly moves: Moves,
    private readonly cursor: Cursor,
  ) {}

  hover(square: number | null): void {
    this.hovered.value = square;
  }

  tap(square: number, secondary: boolean): void {
    const { game } = this.context.store;
    const before = game.value;
    this.cursor.square.value = square;
    this.cursor.isShown.value = false;
    if (secondary) this.moves.toggleMark(square);
    else this.moves.useTool(square);
    this.afterTap = game.value === before ? null : game.value;
  }

  takeTapBack(): void {
    if (this.context.store.game.value === this.afterTap) this.context.store.undo();
  }

  grab(square: number, secondary: boolean): Drag | null {
    this.cursor.isShown.value = false;
    if (this.moves.isMovable(square) && !secondary) return this.dragQueen(square);
    const marks = secondary || this.moves.tool.value === "mark" || !this.position.camera.value.canZoom;
    return marks ? this.dragMarks(square) : null;
  }

  private dragQueen(from: number): Drag {
    const { inHand, camera } = this.position;
    const cancel = (): void => {
      this.carried.value = inHand.value = null;
    };
    inHand.value = this.cursor.square.value = from;
    return {
      move: (spot) => {
        this.carried.value = spot;
        this.cursor.square.value = camera.value.squareNear(spot);
      },
      drop: () => {
        this.moves.putDown(this.cursor.square.value);
        cancel();
      },
      cancel,
    };
  }

  /** Marks every square that the pointer crosses, or clears them if it began on a mark. */
  private dragMarks(from: number): Drag {
    const { store } = this.context;
    const camera = this.position.camera.value;
    const on = !this.moves.isMarked(from);
    const stroke = freshId();
    const before = store.game.value;
    let last = from;
    let drawn = before;
    return {
      move: (spot) => {
        const square = camera.squareNear(spot);
        if (square === last || store.game.value !== drawn) return;
        this.moves.setMarks(squaresBetween(camera.n, last, square), on, stroke);
        last = square;
        drawn = store.game.value;
      },
      drop: () => {},
      cancel: () => {
        if (drawn !== before && store.game.value === drawn) store.undo();
      },
    };
  }
}
