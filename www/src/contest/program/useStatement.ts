import type { Page } from "../../puzzles/mode.ts";
import type { Problem } from "../../puzzles/problem.ts";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { ContestRules } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";

export interface Statement {
  problem: Problem;
  rules: ContestRules;
}

/** The current puzzle's problem with the judge's rules for it, once both have loaded. */
export function useStatement(page: Page, kattis = false): Statement | undefined {
  const { puzzle } = page.current.value;
  const load = async ({ workers }: Job): Promise<Statement> => {
    const [problem, rules] = await Promise.all([
      puzzle.problem(),
      workers.quick.call("contestRules", puzzle.kind, kattis),
    ]);
    return { problem, rules };
  };
  return useAnswer(page.workers, load, [puzzle, kattis]);
}
