// The N-Queens task, for a contestant.
import type { Problem } from "../problem.ts";
import c from "./starters/starter.c?raw";
import cpp from "./starters/starter.cpp?raw";
import python from "./starters/starter.py?raw";

function explainOutput(line: string, index: number): string {
  if (index % 2 === 0) return "N";
  const [first, second] = line.split(" ");
  if (index > 1) return "The column of each row's queen";
  return `The top row's queen is in column ${first}, the next row's in column ${second}, and so on`;
}

export const problem: Problem = {
  origin: "The 2005 ICPC Pacific Northwest contest; Baekjoon 9175",
  Task: () => (
    <p>
      Place N queens on a board of N×N squares, so that no two share a row, a column or a diagonal. Any such
      placement is right.
    </p>
  ),
  Input: () => <p>The number of boards, then N for each board, one a line. N is from 4 to 300.</p>,
  Output: () => (
    <>
      <p>
        For each board, print N on a line. Then print N numbers, divided by spaces or line breaks: the column
        of each row's queen, from the top row down.
      </p>
      <p>
        <b>Outputs count columns from 0, while the board's labels count from 1.</b> So a 0 in your output is
        the column that is labelled 1.
      </p>
    </>
  ),
  explainInput: (line, index) => (index === 0 ? "The number of boards" : `A board of ${line}×${line}`),
  explainOutput,
  starters: { python, c, cpp },
};
