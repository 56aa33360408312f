// Tells a program's steps from the other texts that may be dropped. Rust reads them.

/** A comment in a program may quote a step. */
const PROGRAM_NAME = /\.(py|c|cc|cpp|cxx|java|m|wasm)$/i;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours, and UTF-16 read as UTF-8
const NOISE = /\x1b\[[\d;]*m|[\0\ufeff\ufffd]/g;

/** `show`, then what may start a value. Wrong ways to write an empty place count, so that Watch names them. */
const STEP = /^[ \t\u00a0]{0,40}show[ \t\u00a0]+([-@._\d[]|(None|null|NaN)\b)/m;

export function hasSteps(opening: string, fileName = ""): boolean {
  return !PROGRAM_NAME.test(fileName) && STEP.test(opening.replace(NOISE, ""));
}
