// The square that keys act on, and the ways to move it.
import { effect, type Signal, signal } from "@preact/signals";
import { FREE } from "../game.ts";
import type { Moves } from "../moves.ts";
import type { Context, Position } from "./position.ts";

/** How many squares across the view shows after a jump: few enough to tap one on a phone. */
const CLOSE_SPAN = 13;

export class Cursor {
  readonly square: Signal<number> = signal(0);
  /** It shows while keys or buttons move it, and not under a pointer. */
  readonly isShown: Signal<boolean> = signal(false);

  constructor(
    private readonly context: Context,
    private readonly position: Position,
    private readonly moves: Moves,
  ) {
    effect(() => {
      position.camera.value;
      this.square.value = 0;
      this.isShown.value = false;
    });
  }

  stepTo(square: number): void {
    this.show(square);
    this.position.camera.value.reveal(square);
  }

  jumpTo(square: number): void {
    this.show(square);
    this.position.camera.value.closeIn(square, CLOSE_SPAN);
  }

  /** `step` is 1 for the next in reading order, and −1 for the one before. */
  jumpToQueen(step: number): void {
    const queens = new Set(this.position.given.value.concat(this.position.added.value));
    this.jumpToNext((square) => queens.has(square), step, "There is no queen on the board.");
  }

  jumpToOpenSquare(step: number): void {
    const terrain = this.position.terrain.value;
    const heat = this.position.latestSurvey.value?.threats.heat;
    const isOpen = (square: number): boolean =>
      terrain[square] === FREE && heat?.[square] === 0 && !this.moves.hasQueen(square);
    this.jumpToNext(isOpen, step, "No square is open.");
  }

  private jumpToNext(isWanted: (square: number) => boolean, step: number, none: string): void {
    const area = this.position.size.value ** 2;
    for (let passed = 1; passed <= area; passed++) {
      const square = (this.square.value + step * passed + area) % area;
      if (!isWanted(square)) continue;
      this.jumpTo(square);
      return;
    }
    this.context.notices.show(none);
  }

  private show(square: number): void {
    this.square.value = square;
    this.isShown.value = true;
    this.context.notices.announce(this.moves.describe(square));
  }
}
