// The puzzles that the page offers, in the order of their tabs.
import type { Puzzle } from "./puzzle.ts";
import { queens } from "./queens/index.ts";
import { sumdoku } from "./sumdoku/index.ts";
import { sumgrid } from "./sumgrid/index.ts";

export const PUZZLES: readonly Puzzle[] = [sumdoku, sumgrid, queens];
