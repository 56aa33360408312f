// Shows hints, and everything else that the solver tells a player, one step at a time.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Notices } from "../state/notices.ts";
import type { Job, Task } from "../worker/task.ts";

/** The note under a command that costs the puzzle its best time and its place in a streak. */
export const COUNTS_AS_HELP = "Counts as help: no best time or streak";

/** A puzzle extends it with whatever else its board shows of a reason. */
export interface AdviceStep {
  /** One reason, of at most about 160 characters, so that it fits a phone's card. */
  text: string;
  /** The cells to light, each as `row * side + column`: at least those that `text` names. */
  cells?: readonly number[];
}

export interface Advice<Step extends AdviceStep = AdviceStep> {
  title: string;
  /** Shown one at a time. */
  steps: readonly Step[];
  /** Offered with the last step. Unless it is `manual`, Hint pressed once more runs it. */
  action?: { label: string; run(): void; manual?: boolean };
  /** It reports a mistake or a dead end. */
  isBad?: boolean;
  /** It gives nothing away, so it does not count as a hint. */
  free?: boolean;
  /** Asked after each change to the game. Without it, any change closes the advice. */
  stillHolds?(): boolean;
}

export class Advisor<Step extends AdviceStep = AdviceStep> {
  readonly advice: Signal<Advice<Step> | null> = signal(null);
  readonly stepIndex: Signal<number> = signal(0);
  /** The step that the board should show. */
  readonly step: ReadonlySignal<Step | undefined> = computed(
    () => this.advice.value?.steps[this.stepIndex.value],
  );
  private isMoving = false;

  constructor(
    readonly task: Task,
    private readonly notices: Notices,
  ) {}

  /**
   * Runs `work` with progress and Cancel, in place of any other, and shows its advice. A change to
   * the game aborts the work and drops its advice, unless the work makes it through `move`.
   */
  async ask(text: string, work: (job: Job) => Promise<Advice<Step> | null>): Promise<Advice<Step> | null> {
    this.advice.value = null;
    const advice = await this.task.run(text, work);
    if (advice) this.show(advice);
    return advice ?? null;
  }

  /** Changes the game without ending the work under way. */
  move(change: () => void): void {
    this.isMoving = true;
    try {
      change();
    } finally {
      this.isMoving = false;
    }
  }

  show(advice: Advice<Step>): void {
    batch(() => {
      this.advice.value = advice;
      this.stepIndex.value = 0;
    });
    this.notices.announce(`${advice.title}. ${advice.steps[0]?.text ?? ""}`);
  }

  goTo(index: number): void {
    this.stepIndex.value = index;
    this.notices.announce(this.step.peek()?.text ?? "");
  }

  /** Shows the next step, or after the last runs the action. Says whether there was either. */
  next(): boolean {
    const advice = this.advice.peek();
    if (!advice) return false;
    if (this.stepIndex.peek() + 1 < advice.steps.length) this.goTo(this.stepIndex.peek() + 1);
    else if (advice.action && !advice.action.manual) this.act();
    else return false;
    return true;
  }

  act(): void {
    const action = this.advice.peek()?.action;
    this.advice.value = null;
    action?.run();
  }

  close(): void {
    this.task.drop();
    this.advice.value = null;
  }

  gameChanged(): void {
    if (!this.isMoving && !this.advice.peek()?.stillHolds?.()) this.close();
  }
}
