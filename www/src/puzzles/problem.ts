// A puzzle as a contestant meets it. The sample and the limits on time and memory come from the judge.
import type { JSX } from "preact";
import type { SourceLanguage } from "../programs/program.ts";

export interface Problem {
  /** The contest that set it. */
  origin: string;
  Task(): JSX.Element;
  Input(): JSX.Element;
  Output(): JSX.Element;
  /** What a line of the sample says. `index` counts from 0. */
  explainInput(line: string, index: number): string;
  explainOutput(line: string, index: number): string;
  /** Each reads the input, and prints in the right form. */
  starters: Readonly<Record<SourceLanguage, string>>;
  /** How Kattis's form of the task differs, if it has one. */
  kattisForm?: string;
}
