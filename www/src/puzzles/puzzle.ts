// What a puzzle offers to the three modes. They know nothing else about it.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { GameFormat } from "../state/format.ts";
import type { GameStore } from "../state/game-store.ts";
import type { Notices } from "../state/notices.ts";
import type { Assist } from "../state/settings.ts";
import type { KeyTable } from "../ui/keys.ts";
import type { MenuItem } from "../ui/Menu.tsx";
import type { AnyPuzzle, Kind, Scene } from "../worker/protocol.ts";
import type { Engines, Job } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";
import type { Advice, AdviceStep, Advisor } from "./advisor.ts";
import type { Problem } from "./problem.ts";

/** Row and column, counted from 0. */
export type Cell = readonly [row: number, column: number];

export interface AnswerProps {
  puzzle: AnyPuzzle;
  /** An answer, right, wrong or cut short: the cells row by row, or for queens each row's column. */
  values: readonly number[] | null;
  /** Cells that break a rule. */
  faulty: readonly Cell[];
  /** The answer to compare with. Cells that differ from it are marked, but not as faults. */
  comparedWith?: readonly number[] | null;
  label: string;
  /** For a board that shows more of an answer than its values, such as their sums. */
  workers: Workers;
}

export interface SceneProps {
  puzzle: AnyPuzzle;
  scene: Scene;
  label: string;
}

/**
 * Every board is drawn inside a `.board-box`, a size container, and makes itself as large as fits
 * there: `100cqmin` is the side of the largest square.
 */
export interface Puzzle<Game extends object = object, Step extends AdviceStep = AdviceStep> {
  kind: Kind;
  title: string;
  /** The rule, in one sentence. */
  rule: string;
  /** How to play by touch, a sentence an item. */
  touchHelp: readonly string[];
  /** A few words beside the editor's heading, if its caption does not say what to do. */
  editHelp?: string;
  /** Contest input; the first is the contest's own sample. */
  examples: readonly { name: string; text: string }[];
  /** The statement and the starters, which only Contest loads. */
  problem(): Promise<Problem>;
  /** Each is stored, and shown with a capital. */
  levels: readonly string[];
  /** Switched on and off in Settings. */
  assists: readonly Assist[];
  format: GameFormat<Game>;
  /** What is on the board until Play has today's puzzle, or if it cannot get it. */
  firstGame: Game;

  /** The game's level, or null for a custom puzzle. */
  levelOf(game: Game): string | null;
  /** The same level and seed give the same game everywhere. */
  newGame(level: string, seed: number, job: Job): Promise<Game>;
  /** A new game with the options, such as automatic candidates, of the one before. */
  withChoices?(game: Game, previous: Game): Game;
  /** What Edit starts from: the same clues, with no moves and no level. */
  forEditing(game: Game): Game;
  /** The game finished by the solver, for a printed sheet's answers; null if it has no solution. */
  solvedGame(game: Game, job: Job): Promise<Game | null>;
  /** The clues, without the player's moves. */
  puzzleOf(game: Game): AnyPuzzle;
  gameOf(puzzle: AnyPuzzle): Game;
  /** The game with a watched solver's position as the player's own. */
  withScene(game: Game, scene: Scene): Game;
  /** The playable board and its panel, which a visit to another puzzle does not need. */
  loadPlay(): Promise<PlayModule<Game, Step>>;

  /** A game to look at, drawn at once with no worker: thumbnails from 64 px, images and print. */
  Picture(props: { game: Game; label: string }): JSX.Element;
  /** The game with what only a worker can add to its Picture, for an image or a sheet. */
  forPicture?(game: Game, workers: Engines): Promise<Game>;
  AnswerBoard(props: AnswerProps): JSX.Element;
  SceneBoard(props: SceneProps): JSX.Element | null;
  /** The rule as a small picture, with which Help opens. It is not in a `.board-box`. */
  RulePicture(): JSX.Element;
}

export interface PlayModule<Game extends object = object, Step extends AdviceStep = AdviceStep> {
  createPlay(context: PlayContext<Game, Step>): Play<Step>;
}

export interface PlayContext<Game extends object, Step extends AdviceStep = AdviceStep> {
  store: GameStore<Game>;
  workers: Workers;
  notices: Notices;
  advisor: Advisor<Step>;
  /** Whether the clues are being edited. Edit has then started a game of its own. */
  editing: Signal<boolean>;
  /** Reading it subscribes to the setting. */
  isOn(assist: Assist): boolean;
}

/** One puzzle's share of Play. It is created once, when the puzzle is first played. */
export interface Play<Step extends AdviceStep = AdviceStep> {
  /** Whether the game on the board is won. A worker's late answer about another game never makes it true. */
  solved: ReadonlySignal<boolean>;
  /** Play adds H, P, Ctrl+Z and Ctrl+Y, and takes Esc while advice shows. */
  keys: KeyTable;
  /** The advice that Hint gives. Play counts it, unless it is `free`. */
  hint(job: Job): Promise<Advice<Step>>;
  /** Puts a solution on the board, never a worse one, and notes the game as helped. */
  showSolution(job: Job): Promise<Advice<Step> | null>;
  /** The puzzle's own items in the More menu. */
  menu(): readonly MenuItem[];
  /** Commits what is still being typed in the editor; on `false` the editor stays open. */
  finishEditing?(): Promise<boolean>;
  /** Runs Undo or Redo once the moves that are still at the worker have been made. */
  afterMoves?(act: () => void): void;
  /** A line for the win card, such as the error that was reached. */
  winDetail?(): string;

  Board(): JSX.Element;
  /** The line under the board: room for two small lines of text on a phone. Notices hide it. */
  Caption(): JSX.Element;
  /**
   * The keypad or tray, or the editor's tools. On a phone it fills a box at least 104 px high and
   * 304 px wide, which advice and a win take over; on a desktop it is 22 rem wide and 10 rem high.
   */
  Panel(): JSX.Element;
  /** The one `Button`, with an icon and a short label, between Redo and Hint. */
  Tool(): JSX.Element;
  /** The custom choices of the New dialog. `start` makes the game and closes the dialog. */
  CustomChoice?(props: { start(make: (job: Job) => Promise<object>): void }): JSX.Element;
}

/** A puzzle with the store of its games. */
export interface OpenPuzzle {
  puzzle: Puzzle;
  store: GameStore<object>;
}
