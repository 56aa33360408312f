// The page's workers: one for quick questions, and a pool for long work.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { WorkerFailure } from "./connection.ts";
import { type Channel, Engine } from "./engine.ts";
import { type Job, Task } from "./task.ts";

/** Carries its input, so that a view can tell whether the answer is for what it draws. */
export interface Derived<Input, Output> {
  input: Input;
  output: Output;
}

export class Workers {
  /** For answers within a frame. Long work never runs here, so moves get feedback at once. */
  readonly quick: Engine;
  readonly pool: readonly Engine[];

  constructor(
    connect: () => Channel,
    poolSize: number,
    private readonly onProblem: (error: unknown) => void,
  ) {
    this.quick = new Engine(connect);
    this.pool = Array.from({ length: poolSize }, () => new Engine(connect));
  }

  /** The least busy worker of the pool. */
  background(): Engine {
    return this.pool.reduce((best, engine) => (engine.openObjects < best.openObjects ? engine : best));
  }

  task(): Task {
    // The loss of a worker is reported where it is noticed, once for all who waited on it.
    return new Task(this, (error) => error instanceof WorkerFailure || this.onProblem(error));
  }

  /**
   * Keeps `ask(input())` up to date while anything shows it. When the input changes, the question
   * under way is dropped. Pass a task to show its progress or cancel it.
   */
  derived<Input, Output>(
    input: () => Input,
    ask: (input: Input, job: Job) => Promise<Output>,
    task: Task = this.task(),
  ): ReadonlySignal<Derived<Input, Output> | null> {
    const refresh = (): (() => void) => {
      const value = input();
      // A question that was lost with its worker gets one more try, on the replacement.
      const work = (job: Job): Promise<Output> =>
        ask(value, job).catch((error: unknown) =>
          error instanceof WorkerFailure ? ask(value, job) : Promise.reject(error),
        );
      task
        .run("Working…", async (job) => ({ input: value, output: await work(job) }))
        .then((answer) => {
          if (answer) result.value = answer;
        });
      return () => task.drop();
    };
    let stop = (): void => {};
    const result = signal<Derived<Input, Output> | null>(null, {
      watched: () => {
        stop = effect(refresh);
      },
      unwatched: () => stop(),
    });
    return result;
  }
}
