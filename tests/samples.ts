// Each contest's sample, and a check of its answer that shares nothing with the solvers.
import { readFileSync } from "node:fs";

export const fixture = (name: string) => readFileSync(`tests/fixtures/samples/${name}`, "utf8");

export function queensAreSafe(output: string, sizes = [4, 8, 25, 50]) {
  const numbers = output.trim().split(/\s+/).map(Number);
  return (
    sizes.every((n) => {
      const [size, ...columns] = numbers.splice(0, n + 1);
      const lines = [0, 1, -1].map((slope) => new Set(columns.map((column, row) => column + slope * row)));
      return size === n && lines.every((line) => line.size === n) && columns.every((c) => c >= 0 && c < n);
    }) && numbers.length === 0
  );
}

export const SAMPLES = [
  { title: "Sumdoku", input: fixture("sumdoku.in"), isAnswer: (output) => output === fixture("sumdoku.out") },
  { title: "Sum-grid", input: fixture("sumgrid.in"), isAnswer: (output) => /error 1\.25\b/.test(output) },
  { title: "N-Queens", input: fixture("queens.in"), isAnswer: queensAreSafe },
];
