// Sum-grid, as the modes see it.
import type { Level } from "../../worker/protocol.ts";
import type { Puzzle } from "../puzzle.ts";
import { EXAMPLES } from "./examples.ts";
import { FIRST_GAME, format, freshGame, type Game, gameOf, LEVELS, placedValue, puzzleOf } from "./game.ts";
import { solve } from "./scoring.ts";
import { ASSISTS, type Step } from "./state.ts";
import { AnswerBoard, Picture, RulePicture, SceneBoard, type ScoredGame } from "./views.tsx";
import "./style.css";
import "./panel.css";

export const sumgrid: Puzzle<Game, Step> = {
  kind: "sumgrid",
  title: "Sum-grid",
  rule: "Put the listed numbers in the empty cells so that every row, column and box adds up to the target, or comes as near as it can.",
  touchHelp: [
    "Tap a cell and a number of the tray, in either order, or drag the number there.",
    "Tap two cells, or drag from one to the other, to swap their numbers.",
    "Tap a cell and then Remove, or drag its number to the tray, to take it back.",
    "Beside each row and column, and at the top of each box, is what it needs, or how far it is over or under. The worst stands out.",
    "Tap any cell to read all its digits, and what its row, column and box need.",
    "Until the grid is full its error is an estimate: each empty cell counts as the tray's average.",
    "Hint explains one move. In a custom puzzle, Improve for me lets the solver rearrange all that you have not locked.",
  ],
  examples: EXAMPLES,
  problem: async () => (await import("./problem.tsx")).problem,
  levels: LEVELS,
  assists: Object.values(ASSISTS),
  format,
  firstGame: FIRST_GAME,

  levelOf: (game) => game.level,
  async newGame(level: Level, seed, { workers, signal }): Promise<Game> {
    const puzzle = await workers.background().run("generateLevel", ["sumgrid", level, seed], { signal });
    return { ...gameOf(puzzle), level };
  },
  forEditing: (game) => freshGame(game),
  async solvedGame(game, job): Promise<Game> {
    const { placed } = await solve(game, job);
    // A cancelled search is not the solution.
    job.signal.throwIfAborted();
    return { ...game, placed, locked: [], helped: true };
  },
  puzzleOf: (game) => ({ sumgrid: puzzleOf(game) }),
  gameOf,
  withScene(game, scene): Game {
    if (!("sumgrid" in scene)) return game;
    const taken = { ...game, placed: scene.sumgrid.placed, helped: true };
    // A lock stays where its number does.
    const locked = game.locked.filter((cell) => placedValue(taken, cell) === placedValue(game, cell));
    return { ...taken, locked };
  },
  loadPlay: () => import("./play.ts"),
  Picture,
  forPicture: async (game, { quick }): Promise<ScoredGame> => ({
    ...game,
    score: await quick.call("sumgridScore", game),
  }),
  AnswerBoard,
  SceneBoard,
  RulePicture,
};
