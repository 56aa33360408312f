// What Watch is to show of one puzzle: a board, and a run on it.
import { DEMONSTRATIONS, type Demonstration } from "../puzzles/demonstrations.ts";
import { isSame } from "../state/format.ts";
import type { SharedRun } from "../state/link.ts";
import type { AnyPuzzle, Kind, Lineup, StrategyGuide, WatchSettings } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { WatchedRun } from "./player.ts";
import type { ProgramSource } from "./recording/source.ts";

/** Without strategies, the run is of the one that suits the board. */
export type RunChoice = Omit<SharedRun, "present">;

/** Seed 0 is that of Solve and the command line, so that all three end on the same answer. */
export const FRESH_RUN: RunChoice = { strategies: [], seed: 0, step: 0 };

/** Where the steps of a run come from. */
interface RunSource {
  lineup(job: Job): Promise<Lineup>;
  open(job: Job, strategies: string[], settings: WatchSettings): Promise<WatchedRun>;
}

export interface Plan {
  clues: AnyPuzzle;
  /** The title of a board that came from elsewhere, such as "Your game". */
  origin?: string;
  /** Our solvers, if left out. */
  source?: ProgramSource;
  run: RunChoice;
  /** Steps a second. If left out, it follows the run's length. */
  speed?: number;
}

export function solversOf(clues: AnyPuzzle): RunSource {
  return {
    lineup: ({ workers }) => workers.quick.call("watchLineup", clues),
    open: ({ workers, lifetime }, strategies, settings) =>
      workers.background().open("watchRun", [clues, strategies, settings], lifetime),
  };
}

export function kindOf(clues: AnyPuzzle): Kind {
  return Object.keys(clues)[0] as Kind;
}

export function planOf({ clues, run }: Demonstration): Plan {
  return { clues, run: { ...FRESH_RUN, ...run } };
}

export function programPlan(source: ProgramSource): Plan {
  return { clues: source.clues, origin: source.title, source, run: FRESH_RUN };
}

/** The demonstration that a plan shows, however it came about. With other settings, its point may be false. */
export function demonstrationOf({ clues, run, source }: Plan): Demonstration | undefined {
  if (source) return undefined;
  const settings = ({ strategies, seed, temperature, growth }: RunChoice): unknown[] =>
    growth ? [growth] : [strategies, seed, temperature];
  return DEMONSTRATIONS[kindOf(clues)].find(
    (each) => isSame(each.clues, clues) && isSame(settings(planOf(each).run), settings(run)),
  );
}

/** The strategies asked for, less any that this board does not have or that cannot race. */
export function sidesOf({ guide, rivals }: Lineup, [first, second]: readonly string[]): StrategyGuide[] {
  const index = Math.max(
    0,
    guide.strategies.findIndex(({ id }) => id === first),
  );
  const rival = guide.strategies.filter(({ id }) => id === second && rivals[index]?.includes(id));
  return [...guide.strategies.slice(index, index + 1), ...rival];
}
