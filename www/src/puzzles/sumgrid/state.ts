// Everything that the board, the panel and the keys share while sum-grid is played.
import { type Signal, signal } from "@preact/signals";
import type { PlayContext } from "../puzzle.ts";
import { type Game, sideOf } from "./game.ts";
import { type HintStep, Hints } from "./hints.ts";
import { Hand, type Spot } from "./moves.ts";
import { Editor } from "./parts/editor.ts";
import { createScoring, type Scoring } from "./parts/scoring.ts";
import { Typing } from "./parts/typing.ts";
import { Improver } from "./solutions.ts";

export interface PlayState extends PlayContext<Game, HintStep> {
  hand: Hand;
  typing: Typing;
  editor: Editor;
  scoring: Scoring;
  improver: Improver;
  hints: Hints;
  /** Whether a large board is drawn at a comfortable size, and scrolls. */
  enlarged: Signal<boolean>;
}

export function createState(context: PlayContext<Game, HintStep>): PlayState {
  const hand = new Hand(context);
  const editor = new Editor(context, hand);
  const typing = new Typing(context, hand, editor);
  const scoring = createScoring(context, hand, typing);
  const improver = new Improver(context, scoring);
  const hints = new Hints(context, hand, scoring, improver);
  return { ...context, hand, typing, editor, scoring, improver, hints, enlarged: signal(false) };
}

/** A tap or a click, which first commits what was being typed. */
export function tap({ hand, typing, editing, notices }: PlayState, spot: Spot): void {
  // A notice would hide what the line says of the cell.
  notices.dropStale();
  typing.commit();
  if (!editing.peek()) hand.choose(spot);
  else if (spot.cell !== undefined) hand.cursor.value = spot.cell;
}

/** Empties the cursor's cell. */
export function erase({ hand, editor, editing }: PlayState): void {
  const cell = hand.cursor.peek();
  hand.hold(null);
  if (!editing.peek()) hand.playAtCursor("takeBack");
  else editor.setGivens([cell ?? 0], "");
}

/** Commits what was being typed, and moves the cursor by so many rows and columns. */
export function moveCursor(state: PlayState, [rows, columns]: readonly [number, number]): void {
  const { hand, typing, store } = state;
  const side = sideOf(store.game.peek());
  const from = hand.cursor.peek();
  typing.commit();
  const within = (line: number): number => Math.min(side - 1, Math.max(0, line));
  const cell =
    from === null ? 0 : within(Math.floor(from / side) + rows) * side + within((from % side) + columns);
  hand.cursor.value = cell;
  // An empty cell waits for a number only while the cursor is on it.
  if (hand.valueAt(hand.held.peek() ?? {}) === undefined) hand.hold(null);
  else hand.aimAt({ cell });
}
