// The only place in the page that lists the puzzles.
import type { Puzzle } from "./puzzle.ts";
import { queens } from "./queens/index.ts";
import { sumdoku } from "./sumdoku/index.ts";
import { sumgrid } from "./sumgrid/index.ts";

export const PUZZLES: readonly Puzzle[] = [sumdoku, sumgrid, queens];
