// Saved games hold a fingerprint of this text, so that playing a case again resumes its game.
import { expect, test } from "vitest";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { cluesText } from "../../www/src/state/clues.ts";

test("the text of a puzzle's clues never changes", () => {
  const [sumdoku, sumgrid, queens] = PUZZLES;
  const textOf = (puzzle, fields) => cluesText(puzzle.puzzleOf({ ...puzzle.format.blank, ...fields }));
  const glyphs = "<".padEnd(108, ".");
  expect(textOf(sumdoku, { glyphs, givens: "7".padEnd(81, "0") })).toBe(
    `{"sumdoku":{"glyphs":"${glyphs}","digits":[7${",0".repeat(80)}]}}`,
  );
  expect(textOf(sumgrid, { givens: [0, ...Array(15).fill(2)], list: [1.5] })).toBe(
    `{"sumgrid":{"givens":[0${",2".repeat(15)}],"list":[1.5]}}`,
  );
  expect(textOf(queens, { n: 4, given: [1] })).toBe('{"queens":{"n":4,"queens":[[0,1]],"blocked":[]}}');
});
