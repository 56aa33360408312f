// One game's moves. Only the present position is held whole: a move holds just what it changed,
// and runs both ways, so a long game on a large board stays small and opens without a replay.
import * as v from "valibot";
import { changedFields, count, type GameFormat, isSame, withFields } from "./format.ts";
import type { Parts } from "./schema.ts";

/** A field's value before and after. For a list: the items that differ, and the index of the first. */
type Edit = [before: unknown, after: unknown] | [before: unknown[], after: unknown[], at: number];
type Move = Record<string, Edit>;
type Direction = "back" | "forward";

/** Starts the name of each part that holds a field of the present position. */
export const FIELD_PREFIX = "field:";
const MOVES_IN_PART = 100;

const movesSchema = v.array(
  v.record(
    v.string(),
    v.union([
      v.strictTuple([v.array(v.unknown()), v.array(v.unknown()), count]),
      v.strictTuple([v.unknown(), v.unknown()]),
    ]),
  ),
);

function editBetween(before: unknown, after: unknown): Edit {
  if (!Array.isArray(before) || !Array.isArray(after)) return [before, after];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && isSame(before[start], after[start])) start++;
  let kept = 0;
  while (start + kept < shorter && isSame(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  return [before.slice(start, before.length - kept), after.slice(start, after.length - kept), start];
}

function moveBetween<Game extends object>(before: Game, after: Game): Move {
  const changed = Object.entries(changedFields(before, after));
  return Object.fromEntries(
    changed.map(([field, value]) => [field, editBetween(before[field as keyof Game], value)]),
  );
}

/** The fields that `move` changes, as they are once it is made or taken back. */
function fieldsAfter<Game extends object>(game: Game, move: Move, direction: Direction): Partial<Game> {
  const fields = Object.entries(move).map(([field, [before, after, at]]) => {
    const [removed, added] = direction === "forward" ? [before, after] : [after, before];
    if (at === undefined) return [field, added];
    const list = game[field as keyof Game] as unknown[];
    return [field, list.slice(0, at).concat(added, list.slice(at + (removed as unknown[]).length))];
  });
  return Object.fromEntries(fields);
}

/** Throws unless the parts hold a valid position. */
export function storedPosition<Game extends object>(format: GameFormat<Game>, parts: Parts): Game {
  const fields = [...parts]
    .filter(([name]) => name.startsWith(FIELD_PREFIX))
    .map(([name, value]) => [name.slice(FIELD_PREFIX.length), value]);
  return withFields(format, format.blank, Object.fromEntries(fields));
}

export class History<Game extends object> {
  /** The position that `takeChanges` last saw, and the range of moves that changed since. */
  private taken: { game: Game | null; from: number; to: number };

  /** `index` is the number of moves that are made; the rest are undone. */
  constructor(
    public game: Game,
    private readonly moves: Move[] = [],
    public index = 0,
  ) {
    this.taken = { game: null, from: 0, to: moves.length };
  }

  /** Throws unless the parts hold a valid position and a list of moves. */
  static read<Game extends object>(format: GameFormat<Game>, parts: Parts): History<Game> {
    const moves: Move[] = [];
    for (let part = 0; parts.has(`moves:${part}`); part++) {
      moves.push(...v.parse(movesSchema, parts.get(`moves:${part}`)));
    }
    const index = v.parse(v.pipe(count, v.maxValue(moves.length)), parts.get("index"));
    const history = new History(storedPosition(format, parts), moves, index);
    history.takeChanges();
    return history;
  }

  get length(): number {
    return this.moves.length;
  }

  /** Moves on to `next`, in place of the undone moves. With `merge`, as part of the last move. */
  push(next: Game, merge = false): void {
    if (merge) this.goTo(this.index - 1);
    const move = moveBetween(this.game, next);
    const made = Object.keys(move).length > 0 ? [move] : [];
    this.taken.from = Math.min(this.taken.from, this.index);
    this.taken.to = Math.max(this.taken.to, this.moves.length, this.index + 1);
    this.moves.splice(this.index, Number.POSITIVE_INFINITY, ...made);
    this.index = this.moves.length;
    this.game = next;
  }

  goTo(index: number): void {
    while (this.index > index) this.game = this.stepped(this.game, --this.index, "back");
    while (this.index < index) this.game = this.stepped(this.game, this.index++, "forward");
  }

  /** Every position from the first to the present. */
  past(): Game[] {
    const positions = [this.game];
    for (let index = this.index - 1; index >= 0; index--) {
      positions.push(this.stepped(positions.at(-1) as Game, index, "back"));
    }
    return positions.reverse();
  }

  /** Throws unless every position is valid, the undone ones too. */
  check(format: GameFormat<Game>): void {
    const walk = (moves: Move[], direction: Direction): Game =>
      moves.reduce((game, move) => withFields(format, game, fieldsAfter(game, move, direction)), this.game);
    walk(this.moves.slice(0, this.index).reverse(), "back");
    walk(this.moves.slice(this.index), "forward");
  }

  /** The stored parts that changed since the last call; all of them, at the first. */
  takeChanges(): Parts {
    const { game, from, to } = this.taken;
    const parts: Parts = new Map([["index", this.index]]);
    for (const [field, value] of Object.entries(this.game)) {
      if (value !== game?.[field as keyof Game]) parts.set(FIELD_PREFIX + field, value);
    }
    for (let part = Math.floor(from / MOVES_IN_PART); part * MOVES_IN_PART < to; part++) {
      const moves = this.moves.slice(part * MOVES_IN_PART, (part + 1) * MOVES_IN_PART);
      parts.set(`moves:${part}`, moves.length > 0 ? moves : undefined);
    }
    this.taken = { game: this.game, from: Number.POSITIVE_INFINITY, to: 0 };
    return parts;
  }

  private stepped(game: Game, index: number, direction: Direction): Game {
    return { ...game, ...fieldsAfter(game, this.moves[index] as Move, direction) };
  }
}
