// The Easy puzzles that the build generated ahead (scripts/dailies.ts), one small file a month.
import type { AnyPuzzle, Kind } from "../worker/protocol.ts";

type Month = Record<Kind, AnyPuzzle[]>;

const MONTHS = import.meta.glob<Month>("./prepared/*.json", { import: "default" });

/** Undefined if the build has no such month, or its file cannot be loaded. */
export async function preparedMonth(day: string): Promise<Month | undefined> {
  return MONTHS[`./prepared/easy-${day.slice(0, 7)}.json`]?.().catch(() => undefined);
}
