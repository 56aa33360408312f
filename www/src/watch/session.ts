// Watch's state: what it shows of each puzzle, and the run that is open.
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import { DEMONSTRATIONS } from "../puzzles/demonstrations.ts";
import type { Page } from "../puzzles/mode.ts";
import type { OpenPuzzle } from "../puzzles/puzzle.ts";
import { isSame } from "../state/format.ts";
import type { SharedRun } from "../state/link.ts";
import { WorkerFailure } from "../worker/connection.ts";
import type { AnyPuzzle, Kind, Lineup, StrategyGuide } from "../worker/protocol.ts";
import type { Job, Task } from "../worker/task.ts";
import { Growth } from "./growth.ts";
import { JUMPS } from "./marks.ts";
import {
  FRESH_RUN,
  kindOf,
  type Plan,
  planOf,
  programPlan,
  type RunChoice,
  sidesOf,
  solversOf,
} from "./plan.ts";
import { type Jump, Player } from "./player.ts";
import type { Kept } from "./reload.ts";
import { fittingSpeed } from "./speed.ts";

/** A run waits this long on its opening sentence. Meanwhile its length, and so its speed, is found. */
const OPENING_MS = 1000;

export type FigureName = NonNullable<SharedRun["figure"]>;

export interface OpenRun {
  owner: OpenPuzzle;
  /** As it was started, with the strategies that it got. */
  plan: Plan;
  lineup: Lineup;
  /** One strategy, or the two of a race. */
  sides: readonly StrategyGuide[];
  player: Player;
}

function animationFrame(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}

export class WatchSession {
  readonly run: Signal<OpenRun | null> = signal(null);
  /** Why there is no run. */
  readonly problem: Signal<string> = signal("");
  readonly isPresenting: Signal<boolean> = signal(false);
  readonly showsSettings: Signal<boolean> = signal(false);
  /** A phone shows the board or one figure at a time. */
  readonly isPhone: Signal<boolean> = signal(false);
  /** The figure that was last chosen, where there is no room for all. */
  readonly figure: Signal<FigureName | undefined> = signal(undefined);
  readonly chosenStride: Signal<Jump | null> = signal(null);
  readonly chosenSpeed: Signal<number | undefined> = signal(undefined);
  readonly speed: ReadonlySignal<number> = computed(() => {
    const player = this.run.value?.player;
    return this.chosenSpeed.value ?? (player ? fittingSpeed(player.sides.value, player.work.value) : 1);
  });
  private readonly chosenSide: Signal<number> = signal(0);
  /** The side of a race that the code, the tree and the marks follow. */
  readonly side: ReadonlySignal<number> = computed(() =>
    Math.min(this.chosenSide.value, (this.run.value?.sides.length ?? 1) - 1),
  );
  /** Text, so that it changes only when a new kind of mark turns up, and not at every step. */
  private readonly metKinds: ReadonlySignal<string> = computed(() => {
    const known = this.run.value?.player.sides.value[this.side.value]?.known;
    return JUMPS.flatMap(([measure]) => (known?.[measure] ? [measure] : [])).join();
  });
  /** The kinds of mark that the followed side has. */
  readonly markedKinds: ReadonlySignal<typeof JUMPS> = computed(() =>
    JUMPS.filter(([measure]) => this.metKinds.value.includes(measure)),
  );
  /** What Step back and Step forward go to, if not every step. */
  readonly stride: ReadonlySignal<Jump | null> = computed(() => {
    const chosen = this.chosenStride.value;
    return chosen && this.metKinds.value.includes(chosen) ? chosen : null;
  });
  readonly hasTree: ReadonlySignal<boolean> = computed(() => {
    const frame = this.run.value?.player.shown.value?.frames[this.side.value];
    return !!frame?.tree && this.metKinds.value.includes("guesses");
  });
  readonly growth: Growth;
  /** Opens the run, and then drives it. */
  readonly task: Task;

  /** The open run's plan is brought up to date by `save`. */
  private readonly plans = new Map<Kind, Plan>();
  /** The plans that play when they are next shown. */
  private readonly unplayed = new WeakSet<Plan>();
  /** The case of each puzzle that was last taken from Contest. */
  private readonly takenCases = new Map<Kind, AnyPuzzle>();
  private isOnShow = false;
  /** After a reload, the link in the address bar is older than what was kept. */
  private ignoresLink: boolean;

  constructor(
    readonly page: Page,
    kept: Kept,
    private readonly nextPaint: () => Promise<unknown> = animationFrame,
  ) {
    this.task = page.workers.task();
    this.growth = new Growth(page.workers);
    for (const plan of kept.plans) this.plans.set(kindOf(plan.clues), plan);
    this.isPresenting.value = kept.isPresenting;
    this.ignoresLink = kept.wasOnShow && this.plans.has(page.kind.peek());
    effect(() => this.noteHelp());
  }

  /** Keeps a run open on the page's puzzle, until the function returned is called. */
  follow(): () => void {
    this.ignoresLink = false;
    this.isOnShow = true;
    const stop = effect(() => {
      const kind = this.page.kind.value;
      const offered = this.offeredCase();
      untracked(() => {
        if (offered && !isSame(offered, this.takenCases.get(kind))) this.openCase(offered);
        else if (this.run.peek()?.owner.puzzle.kind !== kind) this.resume();
      });
    });
    return () => {
      stop();
      this.close();
      this.isOnShow = false;
      this.isPresenting.value = false;
    };
  }

  /** Goes back to where this puzzle's run was left, or else plays its first demonstration. */
  resume(): void {
    const kind = this.page.kind.peek();
    this.close();
    const plan = this.plans.get(kind);
    if (plan) this.start(plan);
    else this.open(planOf(DEMONSTRATIONS[kind][0]));
  }

  /** Makes `plan` that of its puzzle. It starts at once if that is on show. */
  open(plan: Plan, isPlaying = true): void {
    const kind = kindOf(plan.clues);
    this.save();
    const before = this.plans.get(kind)?.source;
    if (before !== plan.source) before?.close();
    this.plans.set(kind, plan);
    if (isPlaying) this.unplayed.add(plan);
    // What was asked for is newer than the case that Contest has on show.
    const offered = untracked(() => this.offeredCase());
    if (offered) this.takenCases.set(kindOf(offered), offered);
    if (this.isOnShow && kind === this.page.kind.peek()) this.start(plan);
  }

  openCase(clues: AnyPuzzle): void {
    this.open({ clues, origin: "Contest’s case", run: FRESH_RUN });
  }

  openLink(clues: AnyPuzzle, { present, ...run }: SharedRun): void {
    if (this.ignoresLink) return;
    this.open({ clues, origin: "A shared run", run }, false);
    this.isPresenting.value = present === true;
    // A notice about the previous game would cover the step's sentence.
    if (present) this.page.notices.dropStale();
  }

  /** Plays from the start with other settings. */
  change(changes: Partial<RunChoice>): void {
    const plan = this.currentPlan();
    const { strategies, seed, temperature, figure } = plan.run;
    const run = { strategies, seed, temperature, figure, step: 0, ...changes };
    this.open({ ...plan, run, speed: undefined });
  }

  /** Plays on the empty board of that size. A program is run again for it. */
  async openSize(size: number, strategies?: string[]): Promise<void> {
    const { workers } = this.page;
    const before = this.run.peek();
    const { clues, source, run } = this.currentPlan();
    const sized = await workers.task().run("", () => workers.quick.call("watchPuzzleAtSize", clues, size));
    if (!sized || before !== this.run.peek()) return;
    const { seed, figure } = run;
    const board = source ? programPlan(source.again(sized)) : { clues: sized };
    this.open({ ...board, run: { strategies: strategies ?? run.strategies, seed, figure, step: 0 } });
  }

  chooseSide(side: number): void {
    this.chosenSide.value = side;
  }

  /** The plan of the page's puzzle, at the step on show. */
  currentPlan(): Plan {
    const kind = this.page.kind.peek();
    this.save();
    return this.plans.get(kind) ?? planOf(DEMONSTRATIONS[kind][0]);
  }

  /** The board on show or, from another mode, the one that Watch would open on. */
  currentBoard(): AnyPuzzle {
    return (!this.isOnShow && this.offeredCase()) || this.currentPlan().clues;
  }

  toKeep(): Kept {
    this.save();
    const plans = [...this.plans.values()];
    return { plans, isPresenting: this.isPresenting.peek(), wasOnShow: this.isOnShow };
  }

  /** Makes the position on show the player's own. */
  async playFromHere(): Promise<void> {
    const run = this.run.peek();
    const frame = run?.player.shown.peek()?.frames[this.side.peek()];
    if (!run || !frame) return;
    const { puzzle, store } = run.owner;
    if (!isOnGameInPlay(run)) await store.start(puzzle.gameOf(run.plan.clues));
    batch(() => {
      store.move(puzzle.withScene(store.game.peek(), frame.scene));
      if (frame.counts.steps > 0) store.note({ helped: true });
      this.page.mode.value = "play";
    });
  }

  /** The case that Contest showed last, if it is of the page's puzzle. */
  private offeredCase(): AnyPuzzle | null {
    const { kind, game } = this.page.temporaryGame.value ?? {};
    return game && kind === this.page.kind.value ? this.page.current.value.puzzle.puzzleOf(game) : null;
  }

  /** Notes how the open run stands, unless another is about to replace it. */
  private save(): void {
    const open = this.run.peek();
    const plan = open && this.plans.get(open.owner.puzzle.kind);
    if (!plan || plan !== open.plan) return;
    const { step, side } = open.player.moment();
    plan.speed = this.chosenSpeed.peek();
    plan.run = {
      ...plan.run,
      step,
      side: side === 1 ? 1 : undefined,
      followed: this.side.peek() === 1 ? 1 : undefined,
      figure: this.figure.peek(),
    };
  }

  private close(): void {
    this.save();
    this.task.drop();
    batch(() => {
      this.run.value = null;
      this.showsSettings.value = false;
    });
  }

  private start(plan: Plan): void {
    // The old run stays in view meanwhile, unless the new one may take long to open.
    if (plan.source !== this.run.peek()?.plan.source) this.close();
    this.problem.value = "";
    this.task.run("", (job) =>
      this.drive(plan, job).catch((error: Error) => {
        if (job.lifetime.aborted) return;
        this.close();
        this.problem.value = error instanceof WorkerFailure ? "The run was interrupted." : error.message;
      }),
    );
  }

  private async drive(plan: Plan, job: Job): Promise<void> {
    const source = plan.source ?? solversOf(plan.clues);
    const { strategies: wanted, seed, temperature, step, side = 0, followed = 0, figure } = plan.run;
    const lineup = await source.lineup(job);
    // A file of steps may turn out to be of a board of another size.
    plan.clues = plan.source?.clues ?? plan.clues;
    const sides = sidesOf(lineup, wanted);
    const strategies = sides.map(({ id }) => id);
    const handle = await source.open(job, strategies, { seed, temperature });
    job.lifetime.throwIfAborted();
    const player = new Player({ side, step }, this.speed, this.nextPaint);
    if (this.unplayed.delete(plan) && !plan.run.growth) player.play(OPENING_MS);
    plan.run = { ...plan.run, strategies };
    batch(() => {
      this.chosenSpeed.value = plan.speed;
      this.chosenSide.value = followed;
      this.figure.value = figure;
      this.chosenStride.value = null;
      this.run.value = { owner: this.page.puzzles[kindOf(plan.clues)], plan, lineup, sides, player };
    });
    if (wanted[0] && wanted[0] !== strategies[0]) {
      this.page.notices.show(`There is no such strategy to watch, so this is ${sides[0]?.label}.`);
    }
    await player.drive(handle, job.lifetime);
  }

  /** A link or a case of Contest can be the very puzzle that is being played. */
  private noteHelp(): void {
    const run = this.run.value;
    if (!run?.player.finished.value.some(Boolean)) return;
    const { puzzle, store } = run.owner;
    const { won, helped } = store.facts.peek();
    if (!won && !helped && puzzle.levelOf(store.game.peek()) !== null && isOnGameInPlay(run)) {
      store.note({ helped: true });
    }
  }
}

function isOnGameInPlay({ owner: { puzzle, store }, plan }: OpenRun): boolean {
  return isSame(puzzle.puzzleOf(store.game.peek()), plan.clues);
}

/** What each part of the view is given. */
export interface RunProps {
  session: WatchSession;
  run: OpenRun;
}
