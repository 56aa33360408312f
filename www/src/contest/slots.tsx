// The places of the problem, the program and its tests in Contest's layout.
import type { JSX } from "preact";
import type { Program } from "../programs/program.ts";
import type { Kind } from "../worker/protocol.ts";
import type { Contest } from "./contest.ts";

type Slot = (props: { contest: Contest }) => JSX.Element | null;

export const ProblemTab: Slot = ({ contest }) => <p>{contest.page.current.value.puzzle.rule}</p>;
export const ProgramTab: Slot = () => null;
export const TestTiles: Slot = () => null;
export const TestResults: Slot = () => null;

export function openProgram(contest: Contest, _kind: Kind, _program: Program, _name: string): void {
  contest.shown.showTab("program");
}
