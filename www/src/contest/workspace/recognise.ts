// Telling a program from other text, by how its lines start.
import type { Language, SourceLanguage } from "../../programs/program.ts";

/** A language that the page runs, or the name of one that it does not. */
export type Guess = { language: SourceLanguage } | { other: string };

/** The first that matches decides. No contest input or output matches any. */
const SIGNS: readonly (readonly [RegExp, Guess])[] = [
  [/^[ \t]*(import java\.|public static void main\b)/m, { other: "Java" }],
  [/^[ \t]*(use std::|fn main\(\))/m, { other: "Rust" }],
  [/^(import kotlin\.|fun main\()/m, { other: "Kotlin" }],
  [/^using System[.;]/m, { other: "C#" }],
  [/^[ \t]*(console\.log\(|(const|let|var) [^\n]{1,80}= *require\()/m, { other: "JavaScript" }],
  [/^#![^\n]{0,40}\b(ba|z)?sh\b/, { other: "a shell script" }],
  [/^(package main\b|func main\(\))/m, { other: "Go" }],
  [/^[ \t]*function\b[^\n=(]{1,80}= *solver *\(/m, { other: "MATLAB" }],
  [/^[ \t]*(# *include *<(bits\/[^\n>]{1,20}|\w+)>|using namespace\b)/m, { language: "cpp" }],
  [/^[ \t]*(# *include *[<"]|(int|void) main *\()/m, { language: "c" }],
  [/^[ \t]*(import \w|from [\w.]+ import |def \w+ *\(|print *\()/m, { language: "python" }],
  [
    /^[ \t]*(for \w[^\n]{0,80} in |while )[^\n]{1,200}: *\r?$|\b(input\(\)|sys\.stdin\b)/m,
    { language: "python" },
  ],
];

/** A program shows what it is within this many characters. */
const SEARCHED_LENGTH = 20_000;

/** Undefined for a text that does not look like a program. */
export function guessLanguage(text: string): Guess | undefined {
  const opening = text.slice(0, SEARCHED_LENGTH);
  // A traceback quotes the lines of a program.
  if (/^Traceback \(most recent call last\)/m.test(opening)) return undefined;
  return SIGNS.find(([sign]) => sign.test(opening))?.[1];
}

/** The language to open a text in, while the editor is set to `current`. */
export function languageFor(text: string, current: Language): SourceLanguage {
  const guess = guessLanguage(text);
  if (!guess || "other" in guess) return current === "wasm" ? "python" : current;
  // C++ may include nothing but C's headers.
  const isCpp = current === "cpp" || /\bstd::/.test(text);
  return guess.language === "c" && isCpp ? "cpp" : guess.language;
}

export function cannotRun(language: string): string {
  const way = language === "Rust" ? "Compile it to a .wasm file, and drop that" : "Use gridwright test";
  return `That looks like ${language}, and the page compiles only Python, C and C++. ${way}.`;
}
