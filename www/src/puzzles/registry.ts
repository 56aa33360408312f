// The only place in the page that lists the puzzles.
import type { Puzzle } from "./puzzle.ts";

export const PUZZLES: readonly Puzzle[] = [
  // Each puzzle adds its line here.
];
