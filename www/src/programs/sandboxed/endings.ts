// Words for the ways in which a program ends.
import type { Ending } from "../program.ts";

export const STACK_OVERFLOW =
  "a stack overflow: the recursion is endless, or deeper than this browser allows";

/** Each browser has its own words for these. */
const TRAPS: [RegExp, string][] = [
  [/call stack|too much recursion|stack overflow/i, STACK_OVERFLOW],
  [/by zero/i, "a division by zero"],
  [/overflow|unrepresentable/i, "an integer overflow"],
  [/out of bounds/i, "a memory access out of bounds"],
  [/null|signature/i, "a call through a bad pointer"],
  [/unreachable/i, "an abort, as after a panic, a failed assertion, or a function that returns no value"],
];

export function endingOfExit(code: number): Ending {
  return code === 0 ? { type: "success" } : { type: "crash", how: `exit code ${code}` };
}

/** For an error that the browser's engine throws out of WebAssembly. */
export function endingOfTrap(error: unknown): Ending {
  const message = error instanceof Error ? error.message : String(error);
  const known = TRAPS.find(([pattern]) => pattern.test(message));
  return { type: "crash", how: known?.[1] ?? `the error "${message}"` };
}
