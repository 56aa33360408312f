// What the player can do to the board, and what a screen reader is told of it. In the editor the
// same two tools set the puzzle's own queens and its blocked squares.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { counted } from "../../ui/figures.ts";
import {
  BLOCKED,
  CROSSED,
  FREE,
  fromGaps,
  type Gaps,
  squareName,
  toGaps,
  without,
  withQueens,
} from "./game.ts";
import type { Context, Position } from "./parts/position.ts";

/** A mark is a cross, or in the editor a block. */
export type Tool = "queen" | "mark";

export class Moves {
  readonly tool: Signal<Tool> = signal("queen");
  /** The latest move in words. It waits for the survey, so that its effect is told with it. */
  private readonly untold: Signal<string | null> = signal(null);

  constructor(
    private readonly context: Context,
    private readonly position: Position,
  ) {
    effect(() => {
      context.store.game.value;
      position.inHand.value = this.untold.value = null;
    });
    effect(() => {
      if (this.untold.value === null || !position.survey.value) return;
      const { fault } = position.survey.value;
      const state = position.solved.value
        ? "Solved: no two queens attack each other"
        : `${position.queenCount.value} of ${position.size.value} placed`;
      untracked(() =>
        context.notices.announce(`${this.untold.value}. ${state}${fault ? `; ${fault}` : ""}.`),
      );
      this.untold.value = null;
    });
  }

  isMovable(square: number): boolean {
    return (this.context.editing.value ? this.position.given : this.position.added).value.includes(square);
  }

  hasQueen(square: number): boolean {
    return this.position.added.value.includes(square) || this.position.given.value.includes(square);
  }

  describe(square: number): string {
    const { n, queens, found } = this.context.store.game.value;
    const attackers = this.position.latestSurvey.value?.threats.heat[square] ?? 0;
    const owner = queens.includes(square) ? "your" : found.includes(square) ? "the solver's" : "the puzzle's";
    const queen = this.hasQueen(square) && `${owner} queen`;
    const threat = attackers > 0 ? `attacked by ${counted(attackers, "queen")}` : queen ? "safe" : "open";
    const terrain = this.position.terrain.value[square];
    const state = terrain === BLOCKED ? "blocked" : terrain === CROSSED ? "crossed out" : threat;
    return `${squareName(n, square)}: ${queen ? `${queen}, ` : ""}${state}`;
  }

  /** Lifts some queens and places others, as one move. */
  changeQueens(lifted: readonly number[], placed: readonly number[], told: string): void {
    const { store, editing } = this.context;
    const game = store.game.value;
    if (editing.value) store.move({ given: toGaps(without(fromGaps(game.given), lifted).concat(placed)) });
    else
      store.move(withQueens(game, without(game.queens, lifted).concat(placed), without(game.found, lifted)));
    this.untold.value = told;
  }

  toggleQueen(square: number): void {
    const { size, queenCount } = this.position;
    const name = squareName(size.value, square);
    if (this.isMovable(square)) this.changeQueens([square], [], `${name}: queen lifted`);
    else if (!this.accepts(square)) return;
    else if (queenCount.value >= size.value) this.refuse("Every queen is on the board. Move or lift one.");
    else this.changeQueens([], [square], `${name}: queen placed`);
  }

  /** Puts the queen in hand on `square`, or back where she was if she cannot go there. */
  putDown(square: number): void {
    const { inHand, size } = this.position;
    if (inHand.value !== null && square !== inHand.value && this.accepts(square)) {
      this.changeQueens([inHand.value], [square], `${squareName(size.value, square)}: queen moved here`);
    }
    inHand.value = null;
  }

  /** Whether the square has a mark that the player may take away. */
  isMarked(square: number): boolean {
    const terrain = this.position.terrain.value[square];
    if (this.context.editing.value) return terrain === BLOCKED;
    return terrain === CROSSED || fromGaps(this.context.store.game.value.blocked).includes(square);
  }

  /** Marks those of `squares` that are free, or takes their marks away. */
  setMarks(squares: readonly number[], on: boolean, merge?: string): void {
    const { store, editing } = this.context;
    const { walls, blocked, crosses } = store.game.value;
    const free = squares.filter(
      (square) => this.position.terrain.value[square] === FREE && !this.hasQueen(square),
    );
    const changed = (gaps: Gaps): Gaps =>
      toGaps(on ? fromGaps(gaps).concat(free) : without(fromGaps(gaps), squares));
    if (editing.value) store.move({ walls: changed(walls) }, { merge });
    else store.move({ crosses: changed(crosses), blocked: on ? blocked : changed(blocked) }, { merge });
  }

  toggleMark(square: number): void {
    if (this.hasQueen(square)) this.refuse("That square has a queen.");
    else if (this.isMarked(square) || this.accepts(square)) {
      this.setMarks([square], !this.isMarked(square));
      this.context.notices.announce(this.describe(square));
    }
  }

  useTool(square: number): void {
    if (this.position.inHand.value !== null) this.putDown(square);
    else if (this.tool.value === "queen" || this.isMovable(square)) this.toggleQueen(square);
    else this.toggleMark(square);
  }

  clear(square: number): void {
    if (this.isMovable(square)) this.toggleQueen(square);
    else if (this.isMarked(square)) this.toggleMark(square);
  }

  /** Tells the player if nothing can be put on `square`. */
  private accepts(square: number): boolean {
    if (this.isMovable(square)) this.refuse("That square has a queen already.");
    else if (this.hasQueen(square)) this.refuse("That queen is part of the puzzle, and stays.");
    else if (this.position.terrain.value[square] === BLOCKED) this.refuse("That square is blocked.");
    else return true;
    return false;
  }

  private refuse(reason: string): void {
    this.context.notices.show(reason);
  }
}
