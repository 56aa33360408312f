// N-Queens, as the modes see it.
import type { Level } from "../../worker/protocol.ts";
import type { Puzzle } from "../puzzle.ts";
import { EXAMPLES } from "./examples.ts";
import {
  allBlocked,
  BLANK,
  boardWith,
  FIRST_GAME,
  format,
  fromGaps,
  type Game,
  gameOf,
  LEVELS,
  MAX_DRAWN,
  puzzleOf,
  without,
  withQueens,
} from "./game.ts";
import "./style.css";
import "./panel.css";
import { withSolution } from "./moves.ts";
import { finish } from "./solutions.ts";
import { ASSISTS, type Step } from "./state.ts";
import { AnswerBoard, Picture, RulePicture, SceneBoard } from "./views.tsx";

export const queens: Puzzle<Game, Step> = {
  kind: "queens",
  title: "N-Queens",
  rule: "Place a queen in every row, off the blocked squares, so that no two share a column or a diagonal.",
  touchHelp: [
    "Tap a square to place a queen, tap her to lift her, or drag her elsewhere. Black queens belong to the puzzle.",
    "Light squares are open, grey ones are attacked or crossed out, and black ones are blocked.",
    "Drag over squares to cross them out as a note, or choose Cross and tap. A right click crosses out too.",
    "On a large board, pinch or double-tap to zoom, and drag the board or its minimap to get about.",
  ],
  examples: EXAMPLES,
  problem: async () => (await import("./problem.tsx")).problem,
  levels: LEVELS,
  assists: Object.values(ASSISTS),
  format,
  firstGame: FIRST_GAME,

  levelOf: (game) => game.level,
  async newGame(level: Level, seed, { workers, signal }) {
    const puzzle = await workers.background().run("generateLevel", ["queens", level, seed], { signal });
    return { ...gameOf(puzzle), level };
  },
  forEditing: (game) => ({ ...BLANK, n: game.n, given: game.given, walls: allBlocked(game) }),
  async solvedGame(game, job) {
    const outcome = game.n <= MAX_DRAWN && (await finish(boardWith(game, []), [], job));
    return outcome && "found" in outcome
      ? withSolution(format.withoutProgress(game), outcome.found.columns, [])
      : null;
  },
  puzzleOf: (game) => ({ queens: puzzleOf(game) }),
  gameOf,
  withScene: (game, scene) =>
    "queens" in scene ? withQueens(game, without(scene.queens.queens, fromGaps(game.given)), []) : game,
  loadPlay: () => import("./play.ts"),

  Picture,
  AnswerBoard,
  SceneBoard,
  RulePicture,
};
