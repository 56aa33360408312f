// Joins the judge, which runs in a worker, to a prepared program.
import type { Conclusion, JudgeEvent, JudgeSettings, Kind } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { Diagnostic, Execution, Runnable } from "./program.ts";

/** How long the user waits for a smaller failing input. */
const SHRINK_SECONDS = 10;
/** The limit where a contest had none, since a browser's memory does end. */
const MOST_MEGABYTES = 1024;

export interface TestingOptions {
  kind: Kind;
  /** Judges only this text, in any format that Contest reads, in place of the puzzle's tests. */
  input?: string;
  goOn?: boolean;
  any?: boolean;
  kattis?: boolean;
  /** Replaces the contest's limit. */
  seconds?: number;
  onEvent(event: JudgeEvent): void;
}

/** `diagnostic` is the place where the program crashed on the failing input. */
export type Judgement = Conclusion & { diagnostic?: Diagnostic };

/** Rejects on Cancel, and with a reason if `input` cannot be given to a program. */
export async function testProgram(runnable: Runnable, options: TestingOptions, job: Job): Promise<Judgement> {
  const { kind, input, goOn = false, any = false, kattis = false, seconds } = options;
  const { signal } = job;
  const engine = job.workers.background();
  const { megabytes = MOST_MEGABYTES } = await engine.call("contestRules", kind, kattis);
  const settings: JudgeSettings = { kind, kattis, any, seconds, megabytes, shrinkSeconds: SHRINK_SECONDS };
  const judge = await engine.cancellable(signal, () =>
    engine.open("judgeProgram", [settings, input, goOn], job.lifetime),
  );

  const diagnostics: (Diagnostic | undefined)[] = [];
  let execution: Execution | undefined;
  for (;;) {
    const { events, order, conclusion } = (await judge.advance(execution)).value;
    signal.throwIfAborted();
    for (const event of events) options.onEvent(event);
    if (conclusion) {
      return { ...conclusion, diagnostic: conclusion.failure && diagnostics[conclusion.failure.run] };
    }
    execution = undefined;
    if (order) {
      const limits = { seconds: order.seconds, megabytes, outputBytes: order.outputBytes };
      execution = await runnable.run(order.input, limits, { signal });
      diagnostics.push(execution.ending.type === "crash" ? execution.ending.diagnostic : undefined);
    }
  }
}
