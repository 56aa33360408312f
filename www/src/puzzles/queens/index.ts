// N-Queens, as the shell sees it.
import type { Room } from "../room.ts";
import { Board, position } from "./Board.tsx";
import { Controls } from "./Controls.tsx";
import { gameOf, MAX_DRAWN, puzzleOf, squaresOfAnswer } from "./game.ts";
import { SHORTCUTS } from "./input.ts";
import { arrange } from "./moves.ts";
import { imageOf } from "./paint.ts";
import { Picture, SceneBoard } from "./pictures.tsx";
import { hasBoard, size, store } from "./position.ts";
import { hint, STRATEGIES } from "./questions.ts";

export const queens: Room = {
  kind: "queens",
  title: "N-Queens",
  rule: "Place a queen in every row, so that no two share a row, a column or a diagonal.",
  shortcuts: SHORTCUTS,
  examples: [
    { name: "The contest's sample", text: "4\n4\n8\n25\n50\n" },
    { name: "Nauck's puzzle of 1850", text: '{"n": 8, "queens": [[3, 3], [4, 1]]}\n' },
    {
      name: "Blocked squares",
      text: '{"n": 10, "blocked": [[0, 1], [1, 3], [2, 5], [3, 7], [4, 4], [4, 5], [5, 4], [5, 5], [6, 2], [9, 8]]}\n',
    },
    { name: "The largest board", text: "1\n300\n" },
  ],
  strategies: STRATEGIES,
  chartScale: "linear",
  store,

  puzzle: () => ({ queens: puzzleOf(store.game.value) }),
  load(puzzle, source) {
    if ("queens" in puzzle) store.start(gameOf(puzzle.queens), source);
  },
  applyAnswer(columns) {
    if (hasBoard.value) arrange(squaresOfAnswer(size.value, columns));
  },
  takeOver(scene) {
    if ("queens" in scene) arrange(scene.queens.queens);
  },
  hint,
  async image() {
    if (!hasBoard.value)
      throw new Error(`An image needs a board, and boards go up to ${MAX_DRAWN}×${MAX_DRAWN}.`);
    return imageOf(position.value);
  },

  Board,
  Controls,
  Picture,
  SceneBoard,
};
