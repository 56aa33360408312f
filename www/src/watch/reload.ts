// Each puzzle's plan, kept through a reload of its tab.
import * as v from "valibot";
import type { Page } from "../puzzles/mode.ts";
import { changedFields, withFields } from "../state/format.ts";
import { fingerprint } from "../state/ids.ts";
import { runSchema } from "../state/link.ts";
import { WebStorage } from "../state/web-storage.ts";
import { kindOf, type Plan } from "./plan.ts";

const KEY = "gridwright:watch";

const planSchema = v.object({
  kind: v.string(),
  /** The board, as in a link. */
  game: v.record(v.string(), v.unknown()),
  origin: v.optional(v.string()),
  run: runSchema,
  /** Null for the speed "Flat out", since JSON has no infinity. */
  speed: v.optional(v.nullable(v.pipe(v.number(), v.minValue(1)))),
});
const schema = v.object({
  plans: v.array(planSchema),
  isPresenting: v.boolean(),
  /** A fingerprint of the page's address, if Watch was on show. */
  address: v.nullable(v.string()),
});

export interface Kept {
  plans: Plan[];
  isPresenting: boolean;
  /** Whether Watch was on show at this very address. What was kept is then newer than a link there. */
  wasOnShow: boolean;
}

export const NOTHING_KEPT: Kept = { plans: [], isPresenting: false, wasOnShow: false };

export function writeKept({ puzzles }: Page, kept: Kept, address: string): string {
  const plans = kept.plans
    .filter(({ source, run }) => !source && run.strategies.length > 0)
    .map(({ clues, ...rest }) => {
      const { kind, format, gameOf } = puzzles[kindOf(clues)].puzzle;
      return { kind, game: changedFields(format.blank, gameOf(clues)), ...rest };
    });
  const { isPresenting, wasOnShow } = kept;
  return JSON.stringify({ plans, isPresenting, address: wasOnShow ? fingerprint(address) : null });
}

export function readKept({ puzzles }: Page, text: string, address: string): Kept {
  try {
    const stored = v.parse(schema, JSON.parse(text));
    const plans = Object.values(puzzles).flatMap(({ puzzle: { kind, format, puzzleOf } }) =>
      stored.plans
        .filter((plan) => plan.kind === kind)
        .map(({ game, origin, run, speed }) => ({
          clues: puzzleOf(withFields(format, format.blank, game)),
          origin,
          run,
          speed: speed === null ? Number.POSITIVE_INFINITY : speed,
        })),
    );
    const wasOnShow = stored.address === fingerprint(address);
    return { plans, isPresenting: wasOnShow && stored.isPresenting, wasOnShow };
  } catch {
    // There is none, or another version of the page wrote it.
    return NOTHING_KEPT;
  }
}

/** Calls `describe` whenever the page may be going, and returns what it gave before a reload. */
export function keepThroughReload(page: Page, describe: () => Kept): Kept {
  // A frame shares its storage with the tab around it.
  const storage = new WebStorage(() => (window.top === window ? sessionStorage : null));
  const keep = (): void => {
    if (!storage.set(KEY, writeKept(page, describe(), location.hash))) storage.remove(KEY);
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);

  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" ? NOTHING_KEPT : readKept(page, storage.get(KEY) ?? "", location.hash);
}
