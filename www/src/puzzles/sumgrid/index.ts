// Sum-grid, as the shell sees it.
import type { Room } from "../room.ts";
import { hint } from "./advice.ts";
import { puzzle } from "./analysis.ts";
import { Board } from "./Board.tsx";
import { Controls } from "./Controls.tsx";
import { begin } from "./edits.ts";
import { EXAMPLES } from "./examples.ts";
import { adopt, entriesFor, store } from "./game.ts";
import { image } from "./image.ts";
import { SHORTCUTS } from "./keyboard.ts";
import { Picture, SceneBoard } from "./views.tsx";

export const sumgrid: Room = {
  kind: "sumgrid",
  title: "Sum-grid",
  rule: "Fill the grid from the tray so that every row, column and box sums as near to the target, their average, as you can.",
  shortcuts: SHORTCUTS,
  examples: EXAMPLES,
  strategies: [
    {
      id: "optimiser",
      label: "Optimiser",
      about:
        "Swaps close values, finds a bound, then levels unit after unit. On a small grid it proves the optimum.",
      seeded: true,
    },
    {
      id: "annealing",
      label: "Plain annealing",
      about: "Swaps numbers at random, and accepts fewer and fewer bad swaps as its temperature falls.",
      seeded: true,
    },
  ],
  chartScale: "log",
  store,
  puzzle: () => ({ sumgrid: puzzle.value }),
  load(given, source): void {
    if ("sumgrid" in given) begin(given.sumgrid, source);
  },
  applyAnswer: (values) => adopt(entriesFor(puzzle.peek(), values)),
  takeOver(scene): void {
    if ("sumgrid" in scene) adopt(scene.sumgrid.placed);
  },
  hint,
  image,
  Board,
  Controls,
  Picture,
  SceneBoard,
};
