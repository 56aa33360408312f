// Sumdoku, as the modes see it.
import type { Level } from "../../worker/protocol.ts";
import type { Puzzle } from "../puzzle.ts";
import { EXAMPLES } from "./examples.ts";
import { FIRST_GAME, format, type Game, gameOf, LEVELS, puzzleOf } from "./game.ts";
import { withSolverPosition } from "./moves.ts";
import { createPlay } from "./play.ts";
import { solvedGame } from "./solutions.ts";
import { ASSISTS, type Step } from "./state.ts";
import { AnswerBoard, Picture, RulePicture, SceneBoard } from "./views.tsx";
import "./style.css";
import "./panel.css";

export const sumdoku: Puzzle<Game, Step> = {
  kind: "sumdoku",
  title: "Sumdoku",
  rule: "Put 1 to 9 in every row, column and box; each sign compares the sum of the two cells beside it with 10.",
  touchHelp: [
    "Tap a cell, then a digit. Or, with no cell selected, tap a digit and then each of its cells.",
    "The switch beside the keypad makes it write digits, marks or colours. Drag to select several cells.",
    "Between two digits a sign shrinks to a dot. Tap either cell to read their sum under the board.",
    "In Edit, tap an edge to change its sign, or the middle of a cell to give it a digit.",
  ],
  editHelp: "Tap a sign to change it",
  examples: EXAMPLES,
  problem: async () => (await import("./problem.tsx")).problem,
  levels: LEVELS,
  assists: Object.values(ASSISTS),
  format,
  firstGame: FIRST_GAME,

  levelOf: (game) => game.level || null,
  async newGame(level: Level, seed, { workers, signal }) {
    const puzzle = await workers.background().run("generateLevel", ["sumdoku", level, seed], { signal });
    return { ...gameOf(puzzle), level };
  },
  withChoices: (game, { auto }) => ({ ...game, auto }),
  forEditing: (game) => ({ ...format.withoutProgress(game), level: "" }),
  solvedGame,
  puzzleOf: (game) => ({ sumdoku: puzzleOf(game) }),
  gameOf,
  withScene: (game, scene) =>
    "sumdoku" in scene ? withSolverPosition(game, scene.sumdoku.digits, scene.sumdoku.candidates) : game,
  // A first visit opens on Sumdoku, so this comes with the page.
  loadPlay: async () => ({ createPlay }),

  Picture,
  AnswerBoard,
  SceneBoard,
  RulePicture,
};
