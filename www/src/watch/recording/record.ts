// Feeds a program's standard error, or a saved copy of it, to the reader of steps in a worker.
import { reportPreparation } from "../../programs/languages.ts";
import type { Ending, Limits, Preparation, Prepare, Program } from "../../programs/program.ts";
import { counted } from "../../ui/figures.ts";
import { type Handle, unlessCancelled } from "../../worker/engine.ts";
import type { ProgramSteps, StepsRead } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";

/** Showing steps slows a program down, so these are looser than a contest's. */
export const LIMITS: Limits = { seconds: 10, megabytes: 1024, outputBytes: 16 << 20 };
const PIECE_BYTES = 1 << 20;

export interface Recorded {
  read: StepsRead;
  /** Left out if the user stopped it, or the reader did. */
  ending?: Ending;
  /** The end of the program's standard error. */
  stderr?: string;
}

/** Why there is nothing to watch. `log` is what the compiler or the program printed. */
export class NoStepsError extends Error {
  constructor(
    message: string,
    readonly log = "",
  ) {
    super(message);
  }
}

function hasStopped({ badLine, limit }: StepsRead): boolean {
  return !!(badLine || limit);
}

/** After Cancel it resolves with the steps so far. */
export async function recordProgram(
  steps: Handle<ProgramSteps>,
  job: Job,
  { program, input, prepare }: { program: Program; input: string; prepare: Prepare },
): Promise<Recorded> {
  const onProgress = (preparation: Preparation): void =>
    reportPreparation(job, program.language, preparation);
  const prepared = await unlessCancelled(
    prepare(program, { signal: job.signal, onProgress, showsSteps: true }),
  );
  if (!prepared) throw new NoStepsError("Your program was stopped before it began.");
  if (!prepared.runnable) throw new NoStepsError("Your program does not compile.", prepared.log);

  const enough = new AbortController();
  const decoder = new TextDecoder();
  const follow = (read: StepsRead): void => {
    if (hasStopped(read)) enough.abort();
    job.report(`Running your program: ${counted(read.steps, "step")} so far`);
  };
  const onStderr = (bytes: Uint8Array): void => {
    // If the worker is lost, the last push below says so.
    steps.call("push", decoder.decode(bytes, { stream: true })).then(follow, () => enough.abort());
  };
  try {
    job.report("Running your program…");
    const signal = AbortSignal.any([job.signal, enough.signal]);
    const { ending, stderr } =
      (await unlessCancelled(prepared.runnable.run(input, LIMITS, { signal, onStderr }))) ?? {};
    // The last line of a program that was cut off may be only a part of one.
    const read = await steps.call("push", ending?.type === "success" ? "\n" : "");
    return { read, ending, stderr };
  } finally {
    prepared.runnable.close();
  }
}

async function bytesOf(text: Blob, start: number, end: number): Promise<Uint8Array> {
  const buffer = await text
    .slice(start, end)
    .arrayBuffer()
    .catch((): never => {
      throw new NoStepsError("The browser could not read the file.");
    });
  return new Uint8Array(buffer);
}

/** PowerShell saves standard error as UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** Holds only a piece of the text at a time. After Cancel it resolves with the steps so far. */
export async function recordText(steps: Handle<ProgramSteps>, job: Job, text: Blob): Promise<Recorded> {
  const decoder = new TextDecoder(encodingOf(await bytesOf(text, 0, 2)));
  for (let start = 0; start < text.size; start += PIECE_BYTES) {
    const bytes = await bytesOf(text, start, start + PIECE_BYTES);
    const read = await steps.call("push", decoder.decode(bytes, { stream: true }));
    if (hasStopped(read) || job.signal.aborted) return { read };
    job.report(`Reading: ${counted(read.steps, "step")} so far`, start / text.size);
  }
  return { read: await steps.call("push", "\n"), ending: { type: "success" } };
}
