// Everything that the board, the panel and the keys share while N-Queens is played.
import { type Signal, signal } from "@preact/signals";
import { Moves } from "./moves.ts";
import { Cursor } from "./parts/cursor.ts";
import { type Context, Position } from "./parts/position.ts";
import { Pointer } from "./pointer.ts";
import { Solutions } from "./solutions.ts";

export interface PlayState {
  context: Context;
  position: Position;
  moves: Moves;
  cursor: Cursor;
  pointer: Pointer;
  solutions: Solutions;
  /** Whether the dialog that asks for a row and a column is open. */
  isChoosingSquare: Signal<boolean>;
}

export function createState(context: Context): PlayState {
  const position = new Position(context);
  const moves = new Moves(context, position);
  const cursor = new Cursor(context, position, moves);
  const pointer = new Pointer(context, position, moves, cursor);
  const solutions = new Solutions(context, position);
  return { context, position, moves, cursor, pointer, solutions, isChoosingSquare: signal(false) };
}
