// Contest: solving a contest's input, and checking the output of one's own program.
import type { JSX } from "preact";
import { prepare } from "../programs/prepare.ts";
import type { ContestMode, Page } from "../puzzles/mode.ts";
import { ContestView } from "./ContestView.tsx";
import { Contest } from "./contest.ts";
import { Help } from "./Help.tsx";
import "./contest.css";
import "./cases.css";
import "./runs.css";
import "./phone.css";
import "./program/program.css";
import "./program/tests.css";

export function createContest(page: Page): ContestMode {
  const contest = new Contest(page, prepare);
  const { workspace } = contest;
  const openNextProblem = (): void => {
    const bench = contest.bench.peek();
    if (bench) bench.openCase.value = bench.nextProblem() ?? bench.openCase.peek();
  };
  return {
    View: (): JSX.Element => <ContestView contest={contest} />,
    Help,
    keys: () => [
      { keys: ["S"], effect: "Solve", run: () => contest.solve() },
      { keys: ["N"], effect: "Open the next case that fails", run: openNextProblem },
    ],
    receive: (given) => contest.receive(given),
    offerOpenCase: async () => {
      const bench = contest.bench.peek();
      const input = bench?.input.peek();
      if (!bench || !input) return false;
      contest.offer(input.kind, await input.puzzle(bench.openCase.peek()));
      return true;
    },
    openSaved: (id) => contest.openSaved(id),
    openSavedProgram: (id) => workspace.openSaved(id),
    openProgram: (kind, program, name, options) => workspace.open(kind, program, name, options),
  };
}
