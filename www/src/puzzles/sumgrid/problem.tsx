// The sum-grid task, for a contestant.
import { figure } from "../../ui/figures.ts";
import type { Problem } from "../problem.ts";
import c from "./starters/starter.c?raw";
import cpp from "./starters/starter.cpp?raw";
import python from "./starters/starter.py?raw";

function explainOutput(line: string, index: number): string {
  const sum = line.split(" ").reduce((total, word) => total + Number(word), 0);
  return `Row ${index + 1}, whose sum is ${figure(sum)}`;
}

export const problem: Problem = {
  origin: "The 2005 MATLAB programming contest",
  Task: () => (
    <>
      <p>
        You get a grid with some cells filled, and a list of real numbers. Put a different entry of the list
        in each empty cell, so that the rows, columns and boxes have sums as nearly equal as you can make
        them. Entries that are left over cost nothing, and a value may repeat anywhere.
      </p>
      <p>
        The <b>target</b> is the mean of the rows' sums in your finished grid, so it moves with your choice of
        entries. Your <b>error</b> adds up how far the sum of each row, each column and each box is from the
        target. Any valid grid is accepted, and the smaller its error, the better it scores.
      </p>
    </>
  ),
  Input: () => (
    <>
      <p>One puzzle a line, in JSON, until the input ends. The contest had no text form, so this is ours.</p>
      <ul>
        <li>
          <code>puzzle</code> is the grid, row by row, with 0 for an empty cell. It is 9×9 with boxes of 3×3
          or, in the sample, 4×4 with boxes of 2×2.
        </li>
        <li>
          <code>list</code> has at least as many numbers as there are empty cells. They may be negative, and a
          0 here is a number like any other.
        </li>
      </ul>
    </>
  ),
  Output: () => (
    <p>
      For each puzzle, print every number of the finished grid, row by row, divided by spaces or line breaks.
      Print each with all its digits, so that it can be found in the list.
    </p>
  ),
  explainInput: () => "A name, the 4 rows of the grid, and 15 numbers for its 11 empty cells",
  explainOutput,
  starters: { python, c, cpp },
};
