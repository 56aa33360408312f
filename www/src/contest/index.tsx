// Contest: solving a contest's input, and checking the output of one's own program.
import type { JSX } from "preact";
import type { ContestMode, Page } from "../puzzles/mode.ts";
import { ContestView } from "./ContestView.tsx";
import { Contest } from "./contest.ts";
import { OpenPrograms } from "./program/open-programs.ts";
import "./contest.css";
import "./cases.css";
import "./runs.css";
import "./phone.css";

export function createContest(page: Page): ContestMode {
  const contest = new Contest(page);
  const programs = new OpenPrograms(page);
  const openNextProblem = (): void => {
    const bench = contest.bench.peek();
    if (bench) bench.openCase.value = bench.nextProblem() ?? bench.openCase.peek();
  };
  return {
    View: (): JSX.Element => <ContestView contest={contest} />,
    keys: () => [
      { keys: ["S"], effect: "Solve", run: () => contest.solve() },
      { keys: ["N"], effect: "Open the next case that fails", run: openNextProblem },
    ],
    receive: (given) => contest.receive(given),
    openSaved: (id) => contest.openSaved(id),
    openSavedProgram: (id) => programs.openSaved(id),
    openProgram: (kind, program, name) => programs.open(kind, program, name),
  };
}
