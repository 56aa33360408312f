// What the shell, the contest workbench and Watch need from a puzzle.
import type { ComponentType } from "preact";
import type { Source } from "../state/history.ts";
import type { AnyStore } from "../state/store.ts";
import type { AnyPuzzle, Kind, Scene } from "../worker/protocol.ts";

export interface Strategy {
  /** As the command line's `--strategy` spells it. */
  id: string;
  label: string;
  /** One sentence on how it works. */
  about: string;
  /** Whether its run depends on the seed. */
  seeded?: boolean;
  /** The obvious method, which a learner is invited to race the others against. */
  naive?: boolean;
}

export interface PictureProps {
  puzzle: AnyPuzzle;
  /** An answer, right or wrong: the cells row by row, or for queens each row's column. */
  values: readonly number[] | null;
  /** Cells to mark as faulty, as [row, column] from 0. */
  marks: readonly (readonly [number, number])[];
  label: string;
}

export interface SceneProps {
  puzzle: AnyPuzzle;
  scene: Scene;
  label: string;
}

export interface Room {
  kind: Kind;
  title: string;
  /** The rule, in one sentence. */
  rule: string;
  shortcuts: readonly (readonly [keys: string, effect: string])[];
  /** Contest input; the first is the contest's own sample. */
  examples: readonly { name: string; text: string }[];
  /** Those that can be watched; the first is the default. */
  strategies: readonly Strategy[];
  chartScale: "linear" | "log";
  store: AnyStore;

  /** The problem that Solve and Watch take on. Reading it subscribes to the game. */
  puzzle(): AnyPuzzle;
  /** Starts a game of `puzzle`, as one move. */
  load(puzzle: AnyPuzzle, source: Source | null): void;
  /** Fills the board with an answer to `puzzle()`, as one move. */
  applyAnswer(values: readonly number[]): void;
  /** Makes a watched position the player's own, as one move. */
  takeOver(scene: Scene): void;
  /** Gives a hint, or its next step. */
  hint(): void;
  /** The board as a PNG, dark on light. */
  image(): Promise<Blob>;

  /** The playable board. */
  Board: ComponentType;
  /** The Play panel. */
  Controls: ComponentType;
  /** A board to look at, not to play. */
  Picture: ComponentType<PictureProps>;
  /** A solver's board. */
  SceneBoard: ComponentType<SceneProps>;
}
