// Making input, and the tests with their answers, a slice at a time.

import type { ContestTest, GenerateOptions, Kind } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import { solveAll } from "./attempt.ts";
import { casesOf } from "./input.ts";

export type Recipe = GenerateOptions & { count: number; seed: number };

/** With the name of a `test`, the recipe is ignored. */
export function generated(kind: Kind, recipe: GenerateOptions, job: Job, test?: string): Promise<string> {
  const onShare = (share: number): void => job.report("Generating…", share);
  return job.workers
    .background()
    .run("contestGenerate", [kind, recipe, test], { signal: job.signal, onShare });
}

export function testInput(kind: Kind, { name }: ContestTest, job: Job): Promise<string> {
  return generated(kind, {}, job, name);
}

/** The files that `gridwright test --write` makes. */
export async function zipOfTests(kind: Kind, tests: readonly ContestTest[], job: Job): Promise<Blob> {
  const { strToU8, zipSync } = await import("fflate");
  const files: Record<string, Uint8Array> = {};
  for (const [index, test] of tests.entries()) {
    const stem = `${index + 1}-${test.name}`;
    const input = await testInput(kind, test, job);
    files[`${stem}.in`] = strToU8(input);
    const answers = await solveAll(job, casesOf(input, {}), test.count);
    const output = answers.outputParts().join("");
    files[`${stem}.ans`] = strToU8(
      await job.workers.background().call("contestAnswerFile", kind, input, output),
    );
  }
  // Compressing three megabytes here would hold the page up.
  return new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
