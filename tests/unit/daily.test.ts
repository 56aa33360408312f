// Everybody gets the same puzzles on a date, whichever release they use. These digests never change.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { dailySeed } from "../../www/src/state/days.ts";
import { testWorkers } from "./workers.ts";

const DAYS = ["2026-01-01", "2026-12-30", "2028-02-29", "2099-07-15"];

/** For each puzzle and level, the digest of the clues on each of `DAYS`. */
const DIGESTS = {
  sumdoku: {
    easy: ["26b39d97", "71edc6a7", "487a9926", "bdf39360"],
    medium: ["05d1d4e3", "92c7c02e", "0d5d868b", "28faed05"],
    hard: ["8f830b34", "a2a47dd6", "7faa84fe", "496edeb8"],
    expert: ["51be0d59", "4fb48a21", "fbf28bf4", "4e8796ff"],
  },
  sumgrid: {
    easy: ["df7dccc5", "d6979938", "eb44c125", "ab2e6ed7"],
    medium: ["025ea868", "a74e7ec6", "bec650e9", "0f24163f"],
    hard: ["711d3433", "b2b6a611", "7fd3ffc5", "186f9be1"],
  },
  queens: {
    easy: ["bf19d937", "53383029", "3e976ef3", "6250cfee"],
    medium: ["9462a55a", "be231a14", "dce707d6", "0e3a7734"],
    hard: ["24ab6c0f", "479cc002", "47e87d4c", "267cedae"],
  },
};

/** Saved games keep these fields, so they stay when a game gains another. */
const CLUES = ["glyphs", "givens", "list", "n", "given", "walls", "level"];

function digest(game: object): string {
  return createHash("sha256").update(JSON.stringify(game, CLUES)).digest("hex").slice(0, 8);
}

test.for(PUZZLES)("$title keeps its daily puzzles", { timeout: 120_000 }, async (puzzle) => {
  const job = { workers: testWorkers(), signal: new AbortController().signal };
  const digests = {};
  for (const [index, level] of puzzle.levels.entries()) {
    const games = await Promise.all(DAYS.map((day) => puzzle.newGame(level, dailySeed(day, index), job)));
    digests[level] = games.map(digest);
  }
  expect(digests).toEqual(DIGESTS[puzzle.kind]);
});
