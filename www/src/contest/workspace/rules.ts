// A problem's rules, and the time limit that a program gets under them.
import { LANGUAGES } from "../../programs/languages.ts";
import type { Language } from "../../programs/program.ts";
import type { ContestRules, Kind } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";

const MOST_SECONDS = 3600;

export interface Rules extends ContestRules {
  /** The longest limit that has any effect. */
  mostSeconds: number;
}

export async function rulesOf({ workers }: Job, kind: Kind, kattis: boolean): Promise<Rules> {
  const [rules, { isScored }] = await Promise.all([
    workers.quick.call("contestRules", kind, kattis),
    workers.quick.call("puzzleInfo", kind),
  ]);
  // The judge disqualifies a scored entry that is over the contest's limit, whatever limit it is given.
  return { ...rules, mostSeconds: isScored ? rules.seconds : MOST_SECONDS };
}

/** The seconds for each test. `own` is the limit that the user set. */
export function timeLimit(rules: Rules, language: Language, own?: number): number {
  return Math.min(own ?? rules.seconds * LANGUAGES[language].timeFactor, rules.mostSeconds);
}
