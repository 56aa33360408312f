// What the shell hands to a mode, and what it gets back.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Program } from "../programs/program.ts";
import type { SharedRun } from "../state/link.ts";
import type { Notices } from "../state/notices.ts";
import type { Settings } from "../state/settings.ts";
import type { PageStorage } from "../state/storage.ts";
import type { KeyTable } from "../ui/keys.ts";
import type { AnyPuzzle, Kind } from "../worker/protocol.ts";
import type { Workers } from "../worker/workers.ts";
import type { OpenPuzzle } from "./puzzle.ts";

export type ModeName = "play" | "watch" | "contest";

export interface Page {
  workers: Workers;
  notices: Notices;
  settings: Settings;
  storage: PageStorage;
  puzzles: Readonly<Record<Kind, OpenPuzzle>>;
  /** The chosen puzzle and mode. */
  kind: Signal<Kind>;
  mode: Signal<ModeName>;
  current: ReadonlySignal<OpenPuzzle>;
  /** The case that Contest showed last, which is not stored as a game. Play clears it. */
  temporaryGame: Signal<{ kind: Kind; game: object } | null>;
  /** Shows a day's puzzle in Play. */
  openDaily(kind: Kind, day: string, level: string): Promise<void>;
  /** Loads Watch, lets `use` say what to show, and shows it. If it cannot load, the user is told. */
  withWatch(use: (watch: WatchMode) => void): Promise<void>;
  /** Shows Contest, and uses it once it has loaded. If it cannot, the user is told. */
  withContest(use: (contest: ContestMode) => Promise<void>): void;
}

/** A mode is created once, when it is first opened. `View` is mounted only while it shows. */
export interface Mode {
  View(): JSX.Element;
  /** The keys that work while it shows; Help lists them. */
  keys(): KeyTable;
  /** What Help says in place of how to play the puzzle. */
  Help?(): JSX.Element;
}

export interface PlayMode extends Mode {
  /** Starts or resumes a day's puzzle. */
  openDaily(kind: Kind, day: string, level: string): Promise<void>;
}

export interface WatchMode extends Mode {
  isPresenting: Signal<boolean>;
  /** These choose the board: a link's, that of the game in Play, or a case of Contest. */
  openRun(clues: AnyPuzzle, run: SharedRun): void;
  openGame(clues: AnyPuzzle): void;
  openCase(clues: AnyPuzzle): void;
  /** Runs a program on a case, given in Kattis's form if `kattis`, and plays the steps that it shows. */
  watchProgram(program: Program, clues: AnyPuzzle, kattis?: boolean): void;
  /** Plays a program's `show` lines, on the board that Contest or Watch has on show. */
  openSteps(text: Blob, name?: string): void;
  /** Pauses the run, and describes what is shown for a link. */
  toShare(): { clues: AnyPuzzle; run?: SharedRun };
}

export interface ContestMode extends Mode {
  /** Takes a pasted text, or files that were dropped or chosen, as input or as output. */
  receive(given: string | readonly File[]): Promise<void>;
  /** Makes the open case the one that Watch takes. False if no input is open. */
  offerOpenCase(): Promise<boolean>;
  /** Shows an input of Saved games. */
  openSaved(id: string): Promise<void>;
  openSavedProgram(id: string): Promise<void>;
  /** Shows a program in My program, without running it. The one that was there stays in Saved games. */
  openProgram(kind: Kind, program: Program, name?: string, options?: { kattis?: boolean }): Promise<void>;
}
