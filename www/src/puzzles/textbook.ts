// The Python programs beside the pseudo-code. Each is KIND/textbook/STRATEGY.py.
import type { Kind } from "../worker/protocol.ts";

const SOURCES = import.meta.glob<string>("./*/textbook/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

export interface TextbookProgram {
  source: string;
  /** Whether it is tested in Kattis's form: no such program solves 10,000 Sumdokus in the time limit. */
  kattis: boolean;
}

export function textbookProgram(kind: Kind, strategy: string): TextbookProgram | undefined {
  const source = SOURCES[`./${kind}/textbook/${strategy}.py`];
  return source === undefined ? undefined : { source, kattis: kind === "sumdoku" };
}
