// Finds the lines of the program that the compiler's and the linker's messages are about.
import type { Diagnostic } from "./program.ts";

const MESSAGE = /^(?:(\S+):(\d+):(\d+): |[\w+-]+: )?(?:fatal )?(error|warning|note): (.*)/;
const SOURCE = /^main\.(c|cpp)$/;
const INCLUDED = /^In file included from main\.\w+:(\d+):/;

/** Clang counts columns in bytes. */
function columnOf(line: string, byteColumn: number): number {
  const before = new TextEncoder().encode(line).subarray(0, byteColumn - 1);
  return new TextDecoder().decode(before).length + 1;
}

/** The linker names a function or variable, and no line. */
function lineOfSymbol(message: string, lines: string[]): number | undefined {
  const name = /undefined symbol: (?:[\w:]*::)?(\w+)/.exec(message)?.[1];
  const index = name ? lines.findLastIndex((line) => line.split(/\W+/).includes(name)) : -1;
  return index < 0 ? undefined : index + 1;
}

export function diagnosticsOf(log: string, source: string): Diagnostic[] {
  const lines = source.split(/\r\n?|\n/);
  const diagnostics: Diagnostic[] = [];
  /** An error inside a header. It belongs where the next note on the program points, if there is one. */
  let unplaced: Diagnostic | undefined;
  let includingLine = 1;
  for (const printed of log.split("\n")) {
    includingLine = Number(INCLUDED.exec(printed)?.[1] ?? includingLine);
    const [, file = "", line, column, severity, message = ""] = MESSAGE.exec(printed) ?? [];
    if (!severity) continue;
    const place = SOURCE.test(file) && {
      line: Number(line),
      column: columnOf(lines[Number(line) - 1] ?? "", Number(column)),
    };
    if (severity === "note") {
      if (place && unplaced) Object.assign(unplaced, place);
      if (place) unplaced = undefined;
    } else if (place) {
      diagnostics.push({ severity: severity === "error" ? "error" : "warning", ...place, message });
      unplaced = undefined;
    } else if (severity === "error") {
      unplaced = { severity, line: lineOfSymbol(message, lines) ?? includingLine, message };
      diagnostics.push(unplaced);
    } else {
      unplaced = undefined;
    }
  }
  return diagnostics;
}
