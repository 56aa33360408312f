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
import type { OpenPuzzle, Play, PlayModule, Puzzle } from "../puzzles/puzzle.ts";
import { localDay } from "../state/days.ts";
import { changedFields } from "../state/format.ts";
import { GAME_KEPT, type GameStore, type StartOptions } from "../state/game-store.ts";
import { freshSeed } from "../state/ids.ts";
import type { Job, Task } from "../worker/task.ts";
import { type Daily, dailyGame } from "./daily.ts";

export class PlaySession {
  readonly puzzle: Puzzle;
  readonly store: GameStore<object>;
  readonly advisor: Advisor;
  /** Makes the next game. It is not the advisor's task, which any move or hint would end. */
  readonly maker: Task;
  readonly play: Play;
  readonly editing: Signal<boolean> = signal(false);
  readonly paused: Signal<boolean> = signal(false);
  readonly isWon: ReadonlySignal<boolean> = computed(() => !this.editing.value && this.play.solved.value);
  /** Whether the board is hidden by a pause, or by the progress of making the next game. */
  readonly isCovered: ReadonlySignal<boolean> = computed(
    () => this.paused.value || this.maker.progress.value !== null,
  );
  readonly isPlaying: ReadonlySignal<boolean> = computed(
    () => !this.isCovered.value && !this.editing.value && !this.isWon.value,
  );
  /** Whether the puzzle is waiting for the first touch, which starts its clock. */
  readonly isUntouched: ReadonlySignal<boolean> = computed(() => {
    const { begunOn, won } = this.store.result.value;
    return this.isPlaying.value && begunOn === null && !won;
  });
  readonly isClockRunning: ReadonlySignal<boolean> = computed(
    () => this.isPlaying.value && !this.isUntouched.value && !this.store.facts.value.won,
  );
  /** Whether the board is hidden, because its game is out of date and a day's puzzle is on its way. */
  readonly isAwaited: Signal<boolean> = signal(false);
  readonly isResultClosed: Signal<boolean> = signal(false);
  readonly dialog: Signal<"today" | "new" | null> = signal(null);
  /** Counts the games that are being made. */
  private making = 0;
  /** Presses of Hint wait for each other, so that three quick ones are three steps. */
  private readonly hintPresses = pLimit(1);
  /** The hint that was counted last. Closing it and asking for it again does not count twice. */
  private countedHint: { game: object; text?: string } | undefined;

  constructor(
    readonly page: Page,
    { puzzle, store }: OpenPuzzle,
    { createPlay }: PlayModule,
  ) {
    const { workers, notices, settings } = page;
    this.puzzle = puzzle;
    this.store = store;
    this.advisor = new Advisor(workers.task(), notices);
    this.maker = workers.task();
    const isOn = settings.isOn.bind(settings);
    this.play = createPlay({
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
      if (!this.isWon.value) this.isResultClosed.value = false;
      // A board that arrives finished was not won here.
      else if (store.canUndo.value && !store.facts.value.won) untracked(() => store.win());
    });
  }

  /** Gives a hint, or its next step, or makes its move. */
  hint(): Promise<void> {
    return this.hintPresses(async () => {
      if (!this.isPlaying.peek() || this.advisor.next()) return;
      this.store.begin();
      const advice = await this.advisor.ask("Looking for a hint…", (job) => this.play.hint(job));
      if (advice && !advice.free) this.countHint(advice);
    });
  }

  /** Starts the clock, and dismisses the Go back notice, which covers the caption. */
  touch(): void {
    if (this.isPlaying.peek()) this.store.begin();
    this.page.notices.dismiss(GAME_KEPT);
  }

  togglePause(): void {
    this.paused.value = this.isPlaying.peek();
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
    if (!this.isPlaying.peek()) return;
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

  /** Shows a day's puzzle, of whichever kind. */
  goToDaily({ puzzle, day, level }: Daily): Promise<void> {
    return this.page.openDaily(puzzle.kind, day, level);
  }

  /** Starts a day's puzzle, or resumes it if it was started before. */
  dailyGame(day: string, level: string, { draft = false } = {}): Promise<void> {
    const { puzzle } = this;
    this.isAwaited.value = this.isOutOfDate();
    const options = { origin: `${day} ${level}`, daily: day, draft };
    return this.start((job) => dailyGame({ puzzle, day, level }, job), options);
  }

  /** Puts today's first puzzle in place of a game that is out of date. It is saved once it is touched. */
  async openToday(): Promise<void> {
    if (this.making > 0 || !this.isOutOfDate()) return;
    await this.dailyGame(localDay(), this.puzzle.levels[0] as string, { draft: true });
  }

  async start(make: (job: Job) => Promise<object>, options?: StartOptions): Promise<void> {
    const { advisor, puzzle, store } = this;
    this.making++;
    advisor.close();
    const game = await this.maker.run("Making a puzzle…", make);
    // A game that the user has asked for meanwhile comes before one that nobody asked for.
    const isWanted = game && (!options?.draft || this.isOutOfDate());
    if (isWanted) await store.start(puzzle.withChoices?.(game, store.game.peek()) ?? game, options);
    this.making--;
    if (this.making === 0) this.isAwaited.value = false;
  }

  /** Edits a copy of the puzzle, so that the game in progress stays as it is. */
  async edit(): Promise<void> {
    await this.store.start(this.puzzle.forEditing(this.store.game.peek()), { draft: true });
    this.page.notices.dropStale();
    this.editing.value = true;
  }

  /** If nothing was changed, the game that was in progress comes back. */
  async finishEditing(): Promise<void> {
    if ((await this.play.finishEditing?.()) === false) return;
    this.page.notices.dropStale();
    await this.store.dropDraft();
    this.editing.value = false;
  }

  private isOutOfDate(): boolean {
    return !this.editing.peek() && !this.store.isCurrentOn(localDay());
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
      this.maker.drop();
      this.editing.value = false;
      this.paused.value = false;
      this.isResultClosed.value = false;
      this.isAwaited.value = false;
    });
  }

  private onMove(): void {
    if (!this.editing.peek()) this.store.begin();
    this.paused.value = false;
    this.page.notices.dropStale();
    this.advisor.gameChanged();
  }
}

export interface PartProps {
  session: PlaySession;
  onClose: () => void;
}
