// The steps of the user's program, as a source of runs. They are recorded once, and kept in a worker.
import type { Prepare, Program, SourceLanguage } from "../../programs/program.ts";
import type { Handle } from "../../worker/engine.ts";
import type { AnyPuzzle, Lineup, ProgramSteps, WatchSettings } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { WatchedRun } from "../player.ts";
import { accountOf } from "./account.ts";
import { NoStepsError, type Recorded, recordProgram, recordText } from "./record.ts";

/** The program's name among the strategies. */
export const PROGRAM = "program";

/** A program to run, or the standard error of one that ran elsewhere. */
export type Origin = { program: Program; kattis: boolean } | { text: Blob; name?: string };

const loadAndPrepare: Prepare = async (program, options) =>
  (await import("../../programs/prepare.ts")).prepare(program, options);

/** Each runs its program at most once, so it is made only when the user asks for a run. */
export class ProgramSource {
  /** Why the steps end early, if they do. */
  account = "";
  /** What the compiler or the program printed, if there are no steps. */
  log = "";
  private steps?: Promise<Handle<ProgramSteps>>;
  private readonly closed = new AbortController();

  constructor(
    public clues: AnyPuzzle,
    readonly origin: Origin,
    private readonly prepare: Prepare = loadAndPrepare,
  ) {}

  /** The same program or text, to be recorded afresh. */
  again(clues: AnyPuzzle = this.clues): ProgramSource {
    return new ProgramSource(clues, this.origin, this.prepare);
  }

  get isProgram(): boolean {
    return "program" in this.origin;
  }

  get title(): string {
    return "program" in this.origin ? "My program" : (this.origin.name ?? "Pasted steps");
  }

  get code(): { language: SourceLanguage; source: string } | undefined {
    const program = "program" in this.origin ? this.origin.program : undefined;
    return program?.language === "wasm" ? undefined : program;
  }

  async lineup(job: Job): Promise<Lineup> {
    return (await this.recorded(job)).call("lineup");
  }

  async open(job: Job, strategies: string[], settings: WatchSettings): Promise<WatchedRun> {
    return (await this.recorded(job)).open("watch", [strategies, settings], job.lifetime);
  }

  /** Frees the steps. */
  close(): void {
    this.closed.abort();
  }

  private recorded(job: Job): Promise<Handle<ProgramSteps>> {
    this.steps ??= this.record(job).catch((error: unknown) => {
      if (error instanceof NoStepsError) this.log = error.log;
      this.close();
      throw error;
    });
    return this.steps;
  }

  private async record(job: Job): Promise<Handle<ProgramSteps>> {
    const { isProgram } = this;
    const steps = await job.workers
      .background()
      .open("programSteps", [this.clues, !isProgram], this.closed.signal);
    this.account = accountOf(await this.feed(steps, job), isProgram);
    this.clues = await steps.call("finish");
    return steps;
  }

  private async feed(steps: Handle<ProgramSteps>, job: Job): Promise<Recorded> {
    if ("text" in this.origin) return recordText(steps, job, this.origin.text);
    const { program, kattis } = this.origin;
    const bare = await job.workers.quick.call("contestInputText", this.clues);
    const numbered = await job.workers.quick.call("programInput", bare, {});
    const input = kattis ? bare : numbered;
    return recordProgram(steps, job, { program, input, prepare: this.prepare });
  }
}
