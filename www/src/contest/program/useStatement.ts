import type { Page } from "../../puzzles/mode.ts";
import type { Problem } from "../../puzzles/problem.ts";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { Job } from "../../worker/task.ts";
import { type Rules, rulesOf } from "../workspace/rules.ts";

export interface Statement {
  problem: Problem;
  rules: Rules;
}

/** The current puzzle's problem with the judge's rules for it, once both have loaded. */
export function useStatement(page: Page, kattis = false): Statement | undefined {
  const { puzzle } = page.current.value;
  const load = async (job: Job): Promise<Statement> => {
    const [problem, rules] = await Promise.all([puzzle.problem(), rulesOf(job, puzzle.kind, kattis)]);
    return { problem, rules };
  };
  return useAnswer(page.workers, load, [puzzle, kattis]);
}
