// What goes on round the game without being part of it: the selection, what the keys write, and
// Rust's answers about the position.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { SumdokuConflict, SumdokuStudy, SumdokuSurveyReport } from "../../worker/protocol.ts";
import { type Job, type Task, unlessCancelled } from "../../worker/task.ts";
import type { PlayContext } from "../puzzle.ts";
import { ASSISTS } from "./assists.ts";
import { cluesKey, countOf, digitAt, digitsKey, type Game, isGiven, positionOf, puzzleOf } from "./game.ts";
import type { Step } from "./hints.ts";
import {
  hasMark,
  type MarkKind,
  spliced,
  withColour,
  withDigit,
  withErased,
  withMark,
  withNextSign,
} from "./moves.ts";
import { ALL_DIGITS, cellName, type Edge, edgesOf } from "./parts/geometry.ts";
import { COLOURS, SIGNS } from "./parts/signs.ts";

export type Context = PlayContext<Game, Step>;
/** What a digit key writes. */
export type Pen = "digit" | MarkKind | "colour";

const GIVENS_STAY = "A given digit cannot be changed.";

/** A cancelled survey gives what it had found. */
async function survey(game: Game, { workers, signal, report }: Job): Promise<SumdokuSurveyReport> {
  let latest: SumdokuSurveyReport | undefined;
  const onProgress = (found: SumdokuSurveyReport): void => {
    latest = found;
    report(found.exact && found.count === 0 ? "No solution. Finding the clash…" : "Counting solutions…");
  };
  await unlessCancelled(workers.background().run("sumdokuSurvey", [puzzleOf(game)], { signal, onProgress }));
  return latest as SumdokuSurveyReport;
}

export class PlayState {
  readonly pen: Signal<Pen> = signal("digit");
  /** The last of them has the keyboard's cursor. */
  readonly selection: Signal<readonly number[]> = signal([]);
  readonly cursor: ReadonlySignal<number | undefined> = computed(() => this.selection.value.at(-1));
  /** In digit-first entry, the key that a tap on a cell presses there; 0 erases. */
  readonly heldKey: Signal<number | null> = signal(null);
  /** The sign under the mouse. */
  readonly pointedEdge: Signal<Edge | undefined> = signal(undefined);
  /** Counts the player's own changes of the selection, which the focus follows. */
  readonly cursorMoves: Signal<number> = signal(0);

  /** It lags a frame behind a move, rather than flicker; one of another puzzle is never shown. */
  readonly study: ReadonlySignal<SumdokuStudy | undefined>;
  readonly solved: ReadonlySignal<boolean>;
  /** The broken rules to show. On a full grid they always show, or nothing would say why it is not won. */
  readonly conflicts: ReadonlySignal<readonly SumdokuConflict[]>;
  /** The editor's findings; those on the puzzle as it was an edit ago are `stale`. */
  readonly survey: ReadonlySignal<(SumdokuSurveyReport & { stale: boolean }) | undefined>;
  readonly surveyTask: Task;

  constructor(readonly context: Context) {
    const { store, workers, editing, isOn } = context;
    const clues = computed(() => cluesKey(store.game.value));
    const digits = computed(() => digitsKey(store.game.value));

    const studied = workers.derived(
      () => ({ key: digits.value, game: store.game.peek() }),
      ({ game }) => workers.quick.call("sumdokuStudy", positionOf(game)),
    );
    this.study = computed(() =>
      studied.value?.input.key.startsWith(clues.value) ? studied.value.output : undefined,
    );
    this.solved = computed(
      () => studied.value?.input.key === digits.value && studied.value.output.solved && !editing.value,
    );
    this.conflicts = computed(() => {
      const areShown = isOn(ASSISTS.conflicts) || editing.value || countOf(store.game.value, 0) === 0;
      return (areShown && this.study.value?.conflicts) || [];
    });

    this.surveyTask = workers.task();
    const surveyed = workers.derived(
      () => ({ key: clues.value, game: store.game.peek() }),
      ({ game }, job) => survey(game, job),
      this.surveyTask,
    );
    this.survey = computed(() => {
      const answer = editing.value ? surveyed.value : null;
      return answer ? { ...answer.output, stale: answer.input.key !== clues.value } : undefined;
    });

    effect(() => {
      store.id.value;
      editing.value;
      this.selection.value = [];
      this.heldKey.value = null;
      this.pen.value = "digit";
    });
    // A link or an old save can bring the solver's answer with no record of the help.
    effect(() => {
      if (store.game.value.revealed && !store.facts.peek().helped) store.note({ helped: true });
    });
  }

  /** A cell's centre marks, or with automatic candidates those of them that are not taken out. */
  centreMarks(cell: number): number {
    const { centre, auto } = this.context.store.game.value;
    const marks = centre[cell] ?? 0;
    return auto ? (this.study.value?.candidates[cell] ?? 0) & (marks || ALL_DIGITS) : marks;
  }

  select(cells: readonly number[]): void {
    this.selection.value = cells;
    this.pointedEdge.value = undefined;
    this.cursorMoves.value++;
  }

  extendSelection(cell: number): void {
    this.select([...this.selection.peek().filter((other) => other !== cell), cell]);
  }

  togglePen(pen: Pen): void {
    this.pen.value = this.pen.peek() === pen ? "digit" : pen;
  }

  /** A key of the keypad writes in the selected cells. In digit-first entry, or with none, it is held. */
  pressKeypad(digit: number): void {
    const held = this.heldKey.peek();
    if (held === null && this.selection.peek().length > 0 && !this.context.isOn(ASSISTS.digitFirst)) {
      this.write(digit);
    } else {
      this.heldKey.value = held === digit ? null : digit;
    }
  }

  /** Selects a cell, and presses the held key there. A digit that is there already is erased. */
  tapCell(cell: number): void {
    this.select([cell]);
    const held = this.heldKey.peek();
    if (held === null) return;
    const isThere = this.pen.peek() === "digit" && digitAt(this.context.store.game.peek(), cell) === held;
    this.write(isThere ? 0 : held);
  }

  /** Writes `digit` in the selected cells; 0 erases. Several cells at once take a digit as a mark. */
  write(digit: number, pen: Pen = this.pen.peek()): void {
    const { store, notices, editing, isOn } = this.context;
    const game = store.game.peek();
    const cells = this.selection.peek();
    const cell = this.cursor.peek();
    const move = (next: Game, outcome: string): void => {
      store.move(next);
      notices.announce(outcome);
    };
    if (cell === undefined) {
      notices.show("Select a cell first.");
    } else if (editing.peek()) {
      const givens = spliced(game.givens, digit ? [cell] : cells, digit);
      if (givens !== game.givens) move({ ...game, givens, level: "" }, digit ? `Given ${digit}.` : "Erased.");
    } else if (pen === "colour") {
      const next = withColour(game, cells, digit);
      move(next, `${COLOURS[Number(next.colours[cell])]?.name ?? "No colour"}.`);
    } else if (digit === 0) {
      move(withErased(game, cells), cells.every((at) => isGiven(game, at)) ? GIVENS_STAY : "Erased.");
    } else if (pen === "digit" && cells.length === 1) {
      if (isGiven(game, cell)) notices.announce(GIVENS_STAY);
      else move(withDigit(game, cell, digit, isOn(ASSISTS.tidy)), `${digit} in ${cellName(cell)}.`);
    } else {
      const kind = pen === "digit" ? "centre" : pen;
      const empty = cells.filter((at) => !digitAt(game, at));
      if (empty[0] === undefined) return;
      const next = withMark(game, kind, empty, digit);
      move(next, `${hasMark(next, kind, empty[0], digit) ? "Added" : "Removed"} ${kind} mark ${digit}.`);
    }
  }

  /** The edge between the cursor's cell and the one to its right, or below it. */
  edgeToward(side: "right" | "below"): Edge | undefined {
    const cell = this.cursor.value;
    if (cell === undefined) return undefined;
    return edgesOf(cell).find(({ cells }) => cells[1] === cell + (side === "right" ? 1 : 9));
  }

  cycleSign(edge: Edge | undefined): void {
    const { store, notices, editing } = this.context;
    if (!edge || !editing.peek()) return;
    store.move(withNextSign(store.game.peek(), edge.index));
    const sign = SIGNS[store.game.peek().glyphs.charAt(edge.index)];
    notices.announce(`${edge.cells.map(cellName).join(" plus ")}: ${sign?.words ?? "no sign"}.`);
  }

  toggleAuto(): void {
    const { store, editing } = this.context;
    if (!editing.peek()) store.move({ auto: !store.game.peek().auto });
  }
}
