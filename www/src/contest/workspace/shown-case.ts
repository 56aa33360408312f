// One case of a program's input with the program's answer, as a board draws them.
import type { Cell } from "../../puzzles/puzzle.ts";
import type { AnyPuzzle, Kind, TestFailure } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import { solveAll } from "../attempt.ts";
import { LoadedInput } from "../input.ts";

export interface ShownCase {
  puzzle: AnyPuzzle;
  values: number[] | null;
  faulty: readonly Cell[];
}

/** The input's first case with no answer, or else case `answer.index` with what `answer.output` says. */
async function readCase(
  job: Job,
  kind: Kind,
  text: string,
  answer?: { output: string; index: number; any: boolean },
): Promise<ShownCase> {
  const input = await LoadedInput.read(job, text, { puzzle: kind });
  if (!(input instanceof LoadedInput)) throw new Error("The judge's input could not be read.");
  try {
    const puzzle = await input.puzzle(answer?.index ?? 0);
    if (!answer) return { puzzle, values: null, faulty: [] };
    const { output, index, any } = answer;
    const { values } = await input.theirAnswer([output, 0, any], index);
    // The search that a check may start has nothing to add to a missing answer.
    const verdicts = values && (await solveAll(job, input.cases, input.count, { output, options: { any } }));
    return { puzzle, values, faulty: verdicts?.remark(index)?.cells ?? [] };
  } finally {
    input.close();
  }
}

/** The case that has a bad answer or, if the program did not end well, the first. */
export function failingCase(job: Job, kind: Kind, failure: TestFailure, any: boolean): Promise<ShownCase> {
  const { input, output, failingCase: index } = failure;
  return readCase(job, kind, input, index === undefined ? undefined : { output, index, any });
}

/** The sample's first case, with its answer. */
export async function sampleCase(job: Job, kind: Kind): Promise<ShownCase> {
  const { sampleInput, sampleOutput } = await job.workers.quick.call("contestRules", kind, false);
  return readCase(job, kind, sampleInput, { output: sampleOutput, index: 0, any: true });
}
