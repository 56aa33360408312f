// How a puzzle's game is described, so that one mechanism can undo, save and share all three.
import * as v from "valibot";

/**
 * A game is a flat, immutable record of JSON values. Its fields and `blank` are part of the saved
 * and the shared format: a field may be added, but never changed or removed without a migration.
 * The field `level`, if it is set, names the level that the puzzle was generated at.
 */
export interface GameFormat<Game extends object> {
  fields: { [Field in keyof Game]: v.GenericSchema<unknown, Game[Field]> };
  /** The value of each field that a save or a link leaves out. */
  blank: Game;
  /** Checks between fields, such as an index lying within a list. */
  isConsistent(game: Game): boolean;
  /** The puzzle without the player's moves. */
  withoutProgress(game: Game): Game;
  /** A few words for the list of saved games, such as "Medium" and "24 of 81". */
  summary(game: Game): { level: string; progress: string };
}

/** Deep equality of JSON values. */
export function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a === b) {
    return a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
  }
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}

export function changedFields<Game extends object>(before: Game, after: Game): Partial<Game> {
  const changed = Object.entries(after).filter(
    ([field, value]) => !isSame(before[field as keyof Game], value),
  );
  return Object.fromEntries(changed) as Partial<Game>;
}

/** `base` with untrusted `changes` laid over it. Throws unless that makes a valid game. */
export function withFields<Game extends object>(
  format: GameFormat<Game>,
  base: Game,
  changes: Record<string, unknown>,
): Game {
  const game = { ...base };
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(format.fields, name)) throw new Error(`A game has no field ${name}.`);
    const field = name as keyof Game;
    const schema: v.GenericSchema<unknown, Game[keyof Game]> = format.fields[field];
    game[field] = v.parse(schema, value, { abortEarly: true });
  }
  if (!format.isConsistent(game)) throw new Error("The game contradicts itself.");
  return game;
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const count: v.GenericSchema<number> = wholeNumber(0, Number.MAX_SAFE_INTEGER);
