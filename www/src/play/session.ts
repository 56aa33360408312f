// Playing one puzzle: everything that goes on around its game, whichever puzzle it is.
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import pLimit from "p-limit";
import { type Advice, Advisor } from "../puzzles/advisor.ts";
import type { Page } from "../puzzles/mode.ts";
import type { OpenPuzzle, Play, Puzzle } from "../puzzles/puzzle.ts";
import { changedFields } from "../state/format.ts";
import { GAME_KEPT, type GameStore } from "../state/game-store.ts";
import { freshSeed } from "../state/ids.ts";
import type { Job } from "../worker/task.ts";

/** Everyone gets the same puzzle for a day and a level. */
export function dailySeed(day: string, levelIndex: number): number {
  return Number(day.replaceAll("-", "")) * 10 + levelIndex;
}

export class PlaySession {
  readonly puzzle: Puzzle;
  readonly store: GameStore<object>;
  readonly advisor: Advisor;
  readonly play: Play;
  readonly editing: Signal<boolean> = signal(false);
  readonly paused: Signal<boolean> = signal(false);
  readonly isWon: ReadonlySignal<boolean> = computed(() => !this.editing.value && this.play.solved.value);
  readonly isClockRunning: ReadonlySignal<boolean> = computed(
    () => !this.paused.value && !this.editing.value && !this.isWon.value,
  );
  /** Presses of Hint wait for each other, so that three quick ones are three steps. */
  private readonly hintPresses = pLimit(1);
  /** The hint that was counted last. Closing it and asking for it again does not count twice. */
  private countedHint: { game: object; text?: string } | undefined;

  constructor(
    readonly page: Pick<Page, "workers" | "notices" | "settings" | "storage" | "withWatch">,
    { puzzle, store }: OpenPuzzle,
  ) {
    const { workers, notices, settings } = page;
    this.puzzle = puzzle;
    this.store = store;
    this.advisor = new Advisor(workers.task(), notices);
    const isOn = settings.isOn.bind(settings);
    this.play = puzzle.createPlay({
      store,
      workers,
      notices,
      advisor: this.advisor,
      editing: this.editing,
      isOn,
    });

    let shown = { id: store.id.peek(), game: store.game.peek() };
    effect(() => {
      const before = shown;
      const id = store.id.value;
      const game = store.game.value;
      shown = { id, game };
      if (id !== before.id) untracked(() => this.onOtherGame());
      else if (game !== before.game) untracked(() => this.onMove());
    });
    effect(() => {
      if (this.isWon.value && !store.facts.value.won) untracked(() => this.recordWin());
    });
  }

  /** Gives a hint, or its next step, or makes its move. */
  hint(): Promise<void> {
    return this.hintPresses(async () => {
      if (!this.isClockRunning.peek() || this.advisor.next()) return;
      const advice = await this.advisor.ask("Looking for a hint…", (job) => this.play.hint(job));
      if (advice && !advice.free) this.countHint(advice);
    });
  }

  /** Dismisses the Go back notice, which covers the caption. */
  dismissGoBack(): void {
    this.page.notices.dismiss(GAME_KEPT);
  }

  togglePause(): void {
    this.paused.value = this.isClockRunning.peek();
  }

  undo(): void {
    this.afterMoves(() => {
      this.page.notices.announce(this.store.canUndo.peek() ? "Undone." : "Nothing to undo.");
      this.stepHistory(() => this.store.undo());
    });
  }

  redo(): void {
    this.afterMoves(() => {
      this.page.notices.announce(this.store.canRedo.peek() ? "Redone." : "Nothing to redo.");
      this.stepHistory(() => this.store.redo());
    });
  }

  async showSolution(): Promise<void> {
    // On a won board it would show nothing, and mark the win as helped.
    if (!this.isClockRunning.peek()) return;
    await this.advisor.ask("Solving…", (job) => this.play.showSolution(job));
  }

  watchSolver(): void {
    const { puzzle, store } = this;
    if (!store.facts.peek().won) store.note({ helped: true });
    this.page.withWatch((watch) => watch.openGame(puzzle.puzzleOf(store.game.peek())));
  }

  newGame(level: string): Promise<void> {
    return this.start((job) => this.puzzle.newGame(level, freshSeed(), job));
  }

  /** Starts the day's puzzle, or resumes it if it was started before. */
  dailyGame(day: string, level: string): Promise<void> {
    const seed = dailySeed(day, this.puzzle.levels.indexOf(level));
    return this.start((job) => this.puzzle.newGame(level, seed, job), {
      origin: `${day} ${level}`,
      daily: day,
    });
  }

  async start(
    make: (job: Job) => Promise<object>,
    options?: { origin: string; daily: string },
  ): Promise<void> {
    this.advisor.close();
    const game = await this.advisor.task.run("Making a puzzle…", make);
    if (!game) return;
    await this.store.start(this.puzzle.withChoices?.(game, this.store.game.peek()) ?? game, options);
  }

  /** Edits a copy of the puzzle, so that the game in progress stays as it is. */
  async edit(): Promise<void> {
    await this.store.start(this.puzzle.forEditing(this.store.game.peek()), { draft: true });
    this.editing.value = true;
  }

  /** If nothing was changed, the game that was in progress comes back. */
  async finishEditing(): Promise<void> {
    if ((await this.play.finishEditing?.()) === false) return;
    this.page.notices.dropStale();
    await this.store.dropDraft();
    this.editing.value = false;
  }

  /** Clues change only in the editor, so a step through the history that changes one opens it. */
  private stepHistory(step: () => void): void {
    const clues = (): object => this.puzzle.forEditing(this.store.game.peek());
    const before = clues();
    batch(() => {
      step();
      if (Object.keys(changedFields(before, clues())).length > 0) this.editing.value = true;
    });
  }

  private countHint({ steps }: Advice): void {
    const game = this.store.game.peek();
    const text = steps[0]?.text;
    if (game === this.countedHint?.game && text === this.countedHint.text) return;
    this.countedHint = { game, text };
    this.store.note({ hints: this.store.facts.peek().hints + 1 });
  }

  private afterMoves(act: () => void): void {
    if (this.play.afterMoves) this.play.afterMoves(act);
    else act();
  }

  private onOtherGame(): void {
    batch(() => {
      this.advisor.close();
      this.editing.value = false;
      this.paused.value = false;
    });
  }

  private onMove(): void {
    this.paused.value = false;
    this.page.notices.dropStale();
    this.advisor.gameChanged();
  }

  private recordWin(): void {
    const { puzzle, store } = this;
    store.note({ won: true });
    const { hints, helped, daily } = store.facts.peek();
    const level = puzzle.levelOf(store.game.peek());
    // A win with the solver's help counts for neither best times nor the streak.
    if (level === null || helped) return;
    const seconds = store.seconds.peek();
    this.page.storage.wins.add({ kind: puzzle.kind, level, seconds, hints, helped: hints > 0, daily });
  }
}
