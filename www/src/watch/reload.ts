// The run on show, kept through a reload of its tab.
import * as v from "valibot";
import { count } from "../state/format.ts";
import { runSchema } from "../state/link.ts";
import type { WebStorage } from "../state/web-storage.ts";

const KEY = "gridwright:run";

const schema = v.object({
  run: runSchema,
  /** A fingerprint of the user's own puzzle. With another one on the board, the run is out of date. */
  own: v.string(),
  /** The game that was watched in its place, and its size if it was chosen by that. */
  standIn: v.nullable(v.record(v.string(), v.unknown())),
  size: v.nullable(count),
});

export type KeptRun = v.InferOutput<typeof schema>;

export function keepRun(storage: WebStorage, kept: KeptRun | null): void {
  if (!kept || !storage.set(KEY, JSON.stringify(kept))) storage.remove(KEY);
}

export function recallRun(storage: WebStorage): KeptRun | null {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), storage.get(KEY));
  return success ? output : null;
}
