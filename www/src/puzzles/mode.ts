// What the shell hands to a mode, and what it gets back.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Program } from "../programs/program.ts";
import type { SharedRun } from "../state/link.ts";
import type { Notices } from "../state/notices.ts";
import type { Settings } from "../state/settings.ts";
import type { PageStorage } from "../state/storage.ts";
import type { KeyTable } from "../ui/keys.ts";
import type { Kind } from "../worker/protocol.ts";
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
  /** A game that is not stored: Contest's last case, a presentation's, or an empty board. Play clears it. */
  temporaryGame: Signal<{ kind: Kind; game: object } | null>;
  /** What Watch runs on and Share shares: the temporary game if it is of the current puzzle, or else its own. */
  subject: ReadonlySignal<object>;
}

/** A mode is created once, when it is first opened. `View` is mounted only while it shows. */
export interface Mode {
  View(): JSX.Element;
  /** The keys that work while it shows; Help lists them. */
  keys(): KeyTable;
}

export interface WatchMode extends Mode {
  isPresenting: Signal<boolean>;
  /** Opens a link's run. The shell has made its game the subject. */
  openRun(run: SharedRun): void;
  /** Pauses the run, and describes it for a link. */
  runToShare(): SharedRun | undefined;
}

export interface ContestMode extends Mode {
  /** Takes a pasted text, or files that were dropped or chosen, as input or as output. */
  receive(given: string | readonly File[]): Promise<void>;
  /** Shows an input of Saved games. */
  openSaved(id: string): Promise<void>;
  openSavedProgram(id: string): Promise<void>;
  /** Shows a program in My program, without running it. The one that was there stays in Saved games. */
  openProgram(kind: Kind, program: Program, name?: string): Promise<void>;
}
