// Watch's state: which run is open on the page's puzzle, and how it is shown.
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Page } from "../puzzles/mode.ts";
import type { OpenPuzzle } from "../puzzles/puzzle.ts";
import { cluesText } from "../state/clues.ts";
import { changedFields, isSame, withFields } from "../state/format.ts";
import { fingerprint } from "../state/ids.ts";
import type { SharedRun } from "../state/link.ts";
import { WorkerFailure } from "../worker/connection.ts";
import type { AnyPuzzle, Kind, Lineup, StrategyGuide } from "../worker/protocol.ts";
import type { Job, Task } from "../worker/task.ts";
import { Growth } from "./growth.ts";
import { Player } from "./player.ts";
import type { KeptRun } from "./reload.ts";

/** The seed that Solve and the command line use, so that all three end on the same answer. */
const DEFAULT_SEED = 0;

/** What a run is started from. Without strategies it is the puzzle's own choice. */
export type RunChoice = Omit<SharedRun, "present">;

type TemporaryGame = Page["temporaryGame"]["value"];

export type FigureName = "board" | "code" | "tree" | "chart";

export interface OpenRun {
  owner: OpenPuzzle;
  clues: AnyPuzzle;
  lineup: Lineup;
  choice: RunChoice;
  /** One strategy, or the two of a race. */
  sides: readonly StrategyGuide[];
  player: Player;
}

function animationFrame(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}

/** The strategies asked for, less any that this board does not have or that cannot race. */
function sidesOf({ guide, rivals }: Lineup, [first, second]: readonly string[]): StrategyGuide[] {
  const index = Math.max(
    0,
    guide.strategies.findIndex(({ id }) => id === first),
  );
  const rival = guide.strategies.filter(({ id }) => id === second && rivals[index]?.includes(id));
  return [...guide.strategies.slice(index, index + 1), ...rival];
}

/** Another strategy, which is sure to grow a tree. */
export function guesserOf({ lineup, sides }: OpenRun): StrategyGuide | undefined {
  return lineup.guide.strategies.find((each) => each.alwaysGuesses && !sides.includes(each));
}

export class WatchSession {
  readonly run: Signal<OpenRun | null> = signal(null);
  /** Why there is no run. */
  readonly problem: Signal<string> = signal("");
  readonly speed: Signal<number> = signal(1);
  readonly presenting: Signal<boolean> = signal(false);
  readonly dialog: Signal<"settings" | "growth" | null> = signal(null);
  /** The figure that was last chosen, where there is no room for all. */
  readonly figure: Signal<FigureName | null> = signal(null);
  private readonly chosenSide: Signal<number> = signal(0);
  /** The side of a race that the code, the tree and the jumps follow. */
  readonly side: ReadonlySignal<number> = computed(() =>
    Math.min(this.chosenSide.value, (this.run.value?.sides.length ?? 1) - 1),
  );
  /** For a run that never guesses, the tree is shown only to suggest a strategy that does. */
  readonly hasTree: ReadonlySignal<boolean> = computed(() => {
    const run = this.run.value;
    const side = this.side.value;
    return (
      !!run?.player.shown.value?.frames[side]?.tree && (!run.player.neverGuesses(side) || !!guesserOf(run))
    );
  });
  /** A phone shows one board or one figure at a time. */
  readonly isPhone: Signal<boolean> = signal(false);
  readonly growth: Growth;

  /** A board that was chosen by its size, and the temporary game that it replaced. */
  private readonly sized: Signal<{ size: number | null; game: object | null; own: TemporaryGame } | null> =
    signal(null);
  /** The size of the board on show, if it was chosen that way. */
  readonly size: ReadonlySignal<number | null> = computed(() =>
    this.sized.value?.game === this.page.subject.value ? this.sized.value.size : null,
  );

  private readonly task: Task;
  /** Where each puzzle's run was left. */
  private readonly lastRuns = new Map<Kind, { clues: AnyPuzzle; choice: RunChoice }>();
  /** The clues that are followed; null while Watch is not on show. */
  private clues: AnyPuzzle | null = null;
  /** The choice of the run that is open, or of the one that is about to replace it. */
  private latest: RunChoice | null = null;

  constructor(
    readonly page: Page,
    /** The run that was on show before a reload. */
    private kept: KeptRun | null,
    private readonly nextPaint: () => Promise<unknown> = animationFrame,
  ) {
    this.task = page.workers.task();
    this.growth = new Growth(page.workers);
    effect(() => this.noteHelp());
  }

  /** Keeps a run open on the page's puzzle, until the function returned is called. */
  follow(): () => void {
    // A case that Contest has just shown is newer than the kept run.
    if (this.page.temporaryGame.peek()) this.kept = null;
    this.restore();
    const stop = effect(() => {
      const clues = this.subjectClues();
      if (!isSame(clues, this.clues)) untracked(() => this.resume());
    });
    return () => {
      stop();
      this.close();
      this.clues = null;
      this.presenting.value = false;
    };
  }

  /** Goes back to where the run on these clues was left, or else plays the puzzle's own choice. */
  resume(): void {
    this.close();
    const last = this.lastRuns.get(this.page.kind.peek());
    if (last && isSame(last.clues, this.subjectClues())) {
      this.start(last.choice, false);
    } else {
      this.speed.value = 1;
      this.start({ strategies: [], seed: DEFAULT_SEED, step: 0 }, true);
    }
  }

  openLink({ present, ...choice }: SharedRun): void {
    if (this.restore()) return;
    const isOnShow = this.clues !== null;
    this.close();
    this.lastRuns.set(this.page.kind.peek(), { clues: this.subjectClues(), choice });
    this.presenting.value = present === true;
    // A notice about the previous game would cover the step's sentence.
    if (present) this.page.notices.dropStale();
    if (isOnShow) this.resume();
  }

  /** Plays from the start with other settings. */
  change(changes: Partial<RunChoice>): void {
    const choice = this.latest;
    if (choice) this.start({ ...choice, step: 0, side: undefined, ...changes }, true);
  }

  chooseSide(side: number): void {
    this.chosenSide.value = side;
  }

  toShare(): SharedRun | undefined {
    const run = this.run.peek();
    if (!run) return undefined;
    const { step, side } = run.player.moment();
    return { ...run.choice, step, side: side === 1 ? 1 : undefined };
  }

  toKeep(): KeptRun | null {
    const run = this.toShare();
    if (!run) return null;
    const { puzzle, store } = this.page.current.peek();
    const subject = this.page.subject.peek();
    return {
      run: { ...run, present: this.presenting.peek() },
      own: this.ownFingerprint(),
      standIn: subject === store.game.peek() ? null : { ...changedFields(puzzle.format.blank, subject) },
      size: this.size.peek(),
      speed: this.speed.peek(),
    };
  }

  /** Runs on a generated board of that size or, for `null`, on the user's puzzle. No game is saved. */
  async openSize(size: number | null, strategies?: string[]): Promise<void> {
    const run = this.run.peek();
    if (!run) return;
    const { workers, temporaryGame } = this.page;
    const { kind, gameOf } = run.owner.puzzle;
    const own = this.size.peek() === null ? temporaryGame.peek() : (this.sized.peek()?.own ?? null);
    const ask = (): Promise<AnyPuzzle> => workers.quick.call("watchPuzzleAtSize", run.clues, size ?? 0);
    const clues = size === null ? null : await workers.task().run("", ask);
    if (clues === undefined || run !== this.run.peek()) return;
    const game = clues && gameOf(clues);
    batch(() => {
      temporaryGame.value = game ? { kind, game } : own;
      this.sized.value = { size, game, own };
      this.change({ strategies: strategies ?? run.choice.strategies });
      if (this.dialog.peek() === "growth") this.dialog.value = null;
    });
  }

  /** Makes the position on show the player's own. */
  async playFromHere(): Promise<void> {
    const run = this.run.peek();
    const frame = run?.player.shown.peek()?.frames[this.side.peek()];
    if (!run || !frame) return;
    const { puzzle, store } = run.owner;
    const subject = this.page.subject.peek();
    if (subject !== store.game.peek()) await store.start(subject);
    batch(() => {
      store.move(puzzle.withScene(subject, frame.scene));
      if (frame.counts.steps > 0) store.note({ helped: true });
      this.page.mode.value = "play";
    });
  }

  /** Opens the kept run, once, and says whether it did. */
  private restore(): boolean {
    const { kept } = this;
    this.kept = null;
    if (kept?.own !== this.ownFingerprint()) return false;
    if (kept.standIn) {
      const { kind, format } = this.page.current.peek().puzzle;
      try {
        const game = withFields(format, format.blank, kept.standIn);
        this.sized.value = { size: kept.size, game, own: this.page.temporaryGame.peek() };
        this.page.temporaryGame.value = { kind, game };
      } catch {
        // Another version of the page wrote it. Watch opens afresh.
        return false;
      }
    }
    this.speed.value = kept.speed ?? Number.POSITIVE_INFINITY;
    this.openLink(kept.run);
    return true;
  }

  private ownFingerprint(): string {
    const { puzzle, store } = this.page.current.peek();
    return fingerprint(cluesText(puzzle.puzzleOf(store.game.peek())));
  }

  private subjectClues(): AnyPuzzle {
    return this.page.current.value.puzzle.puzzleOf(this.page.subject.value);
  }

  private close(): void {
    const run = this.run.peek();
    const choice = this.toShare();
    if (run && choice) this.lastRuns.set(run.owner.puzzle.kind, { clues: run.clues, choice });
    this.task.drop();
    this.growth.stop();
    batch(() => {
      this.run.value = null;
      this.dialog.value = null;
    });
  }

  private start(wanted: RunChoice, isPlaying: boolean): void {
    const owner = this.page.current.peek();
    const clues = this.subjectClues();
    this.clues = clues;
    this.latest = wanted;
    this.problem.value = "";
    const drive = async ({ workers, lifetime }: Job): Promise<void> => {
      const lineup = await workers.quick.call("watchLineup", clues);
      const sides = sidesOf(lineup, wanted.strategies);
      const { seed, temperature, step, side = 0 } = wanted;
      const strategies = sides.map(({ id }) => id);
      const settings = { seed, temperature };
      const handle = await workers.background().open("watchRun", [clues, strategies, settings], lifetime);
      lifetime.throwIfAborted();
      const player = new Player({ side, step }, this.speed, this.nextPaint);
      if (isPlaying) player.play();
      this.latest = { ...wanted, strategies };
      this.run.value = { owner, clues, lineup, choice: this.latest, sides, player };
      if (wanted.strategies[0] && wanted.strategies[0] !== strategies[0]) {
        this.page.notices.show(`There is no such strategy to watch, so this is ${sides[0]?.label}.`);
      }
      await player.drive(handle, lifetime);
    };
    this.task.run("", (job) =>
      drive(job).catch((error: Error) => {
        if (job.lifetime.aborted) return;
        this.close();
        this.problem.value = error instanceof WorkerFailure ? "The run was interrupted." : error.message;
      }),
    );
  }

  /** Someone who has watched their own game being solved cannot set a best time on it. */
  private noteHelp(): void {
    const run = this.run.value;
    if (!run?.player.finished.value.some(Boolean)) return;
    const { puzzle, store } = run.owner;
    const game = store.game.peek();
    const { won, helped } = store.facts.peek();
    if (!won && !helped && puzzle.levelOf(game) !== null && isSame(puzzle.puzzleOf(game), run.clues)) {
      store.note({ helped: true });
    }
  }
}

/** What each part of the view is given. */
export interface RunProps {
  session: WatchSession;
  run: OpenRun;
}
