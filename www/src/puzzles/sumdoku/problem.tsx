// The Sumdoku task, for a contestant.
import type { Problem } from "../problem.ts";
import c from "./starters/starter.c?raw";
import cpp from "./starters/starter.cpp?raw";
import python from "./starters/starter.py?raw";

const LINES_IN_BAND = 5;

function explainInput(_line: string, index: number): string {
  if (index === 0) return "P, the number of sets";
  if (index === 1) return "K, the number of this set";
  const band = Math.floor((index - 2) / LINES_IN_BAND);
  const place = (index - 2) % LINES_IN_BAND;
  const row = 3 * band + Math.floor(place / 2) + 1;
  return place % 2 === 0 ? `Along row ${row}` : `Between rows ${row} and ${row + 1}`;
}

export const problem: Problem = {
  origin: "The 2017 ICPC Greater New York contest; Baekjoon 15303",
  Task: () => (
    <>
      <p>
        Fill a 9×9 grid so that each row, each column and each 3×3 box holds the digits 1 to 9 once. No digit
        is given.
      </p>
      <p>
        Instead, a sign stands between every two neighbours in the same box. It compares{" "}
        <b>the sum of the two cells with 10</b>: <code>&lt;</code> is less, <code>=</code> is exactly 10, and{" "}
        <code>&gt;</code> is more. It never compares the cells with each other.
      </p>
    </>
  ),
  Input: () => (
    <>
      <p>
        The first line holds P, the number of sets, from 1 to 10,000. Each set is its number K on a line, then
        15 lines of signs: five for each band of three rows.
      </p>
      <ul>
        <li>
          A line of 6 signs runs along a row. They stand between columns 1 and 2, 2 and 3, 4 and 5, 5 and 6, 7
          and 8, and 8 and 9.
        </li>
        <li>A line of 9 signs runs between two rows, with one sign for each column.</li>
      </ul>
    </>
  ),
  Output: () => (
    <>
      <p>For each set, print K as you read it, then the grid: 9 lines of 9 digits, divided by spaces.</p>
      <p>
        <b>If a set has several solutions, print the smallest:</b> read them row by row, and at the first cell
        where they differ, take the one with the smaller digit. That is Baekjoon's rule. The contest itself
        took any solution, which you can choose under Test settings.
      </p>
    </>
  ),
  explainInput,
  explainOutput: (_line, index) => (index === 0 ? "K, as it was read" : `Row ${index}`),
  starters: { python, c, cpp },
  kattisForm: "one puzzle a run, with no P and no K, and any valid grid",
};
