// The library's `generate` and `solve`, run on a worker. The wasm declares their results as unknown,
// because they depend on the puzzle; this file gives them their types.
import type { Answer, AnyPuzzle, GenerateOptions, Kind, SumgridResult } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";

type Data<K extends Kind> = Extract<AnyPuzzle, Record<K, unknown>>[K];

interface Solved {
  sumdoku: Answer<number[][]>;
  sumgrid: SumgridResult;
  queens: Answer<number[]>;
}

export function generate<K extends Kind>(
  kind: K,
  options: GenerateOptions,
  { workers, signal }: Job,
): Promise<Data<K>> {
  return workers.background().run("libraryGenerateOne", [kind, options], { signal }) as Promise<Data<K>>;
}

export function solve<K extends Kind>(
  kind: K,
  puzzle: Data<K>,
  { workers, signal }: Job,
): Promise<Solved[K]> {
  return workers.background().run("librarySolveOne", [kind, puzzle, {}], { signal }) as Promise<Solved[K]>;
}
