// The run on show, kept through a reload of its tab.
import * as v from "valibot";
import { count } from "../state/format.ts";
import { fingerprint } from "../state/ids.ts";
import { runSchema } from "../state/link.ts";
import { WebStorage } from "../state/web-storage.ts";

const KEY = "gridwright:run";

const schema = v.object({
  run: runSchema,
  /** A fingerprint of the user's own puzzle. With another one on the board, the run is out of date. */
  own: v.string(),
  /** The game that was watched in its place, and its size if it was chosen by that. */
  standIn: v.nullable(v.record(v.string(), v.unknown())),
  size: v.nullable(count),
  /** Null for the speed "Flat out", since JSON has no infinity. */
  speed: v.optional(v.nullable(v.pipe(v.number(), v.minValue(1))), 1),
});

export type KeptRun = v.InferOutput<typeof schema>;

/** A kept run is used only at the address at which it was kept. It then wins over the link there. */
const address = (): string => fingerprint(location.hash);

/** Calls `describe` whenever the page may be going, and returns what it gave before a reload. */
export function keepThroughReload(describe: () => KeptRun | null): KeptRun | null {
  // A frame shares its storage with the tab around it.
  const storage = new WebStorage(() => (window.top === window ? sessionStorage : null));
  const keep = (): void => {
    if (!storage.set(KEY, JSON.stringify([address(), describe()]))) storage.remove(KEY);
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);

  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const stored = v.pipe(v.string(), v.parseJson(), v.tuple([v.literal(address()), schema]));
  const { success, output } = v.safeParse(stored, storage.get(KEY));
  return success && visit?.type !== "navigate" ? output[1] : null;
}
