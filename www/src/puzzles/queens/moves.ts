// The moves, each a function from a game to the next.
import { fromGaps, type Game, type Gaps, squaresOfAnswer, toGaps, without, withQueens } from "./game.ts";

/** Each row's column. */
export type Solution = readonly number[];

/** The squares to take out of a set, and those to put in. */
export interface Change {
  remove?: readonly number[];
  add?: readonly number[];
}

function changed(gaps: Gaps, { remove = [], add = [] }: Change): Gaps {
  return toGaps(without(fromGaps(gaps), remove).concat(add));
}

/** Lifts the player's or the solver's queens, and places the player's. */
export function withQueensChanged(game: Game, { remove = [], add = [] }: Change): Game {
  return withQueens(game, without(game.queens, remove).concat(add), without(game.found, remove));
}

/** Removing also frees those blocked squares that are not the puzzle's own. */
export function withCrossesChanged(game: Game, change: Change): Game {
  const blocked = changed(game.blocked, { remove: change.remove });
  return { ...game, crosses: changed(game.crosses, change), blocked };
}

export function withGivenChanged(game: Game, change: Change): Game {
  return { ...game, given: changed(game.given, change) };
}

export function withWallsChanged(game: Game, change: Change): Game {
  return { ...game, walls: changed(game.walls, change) };
}

/** `solution` must hold the `kept` queens, which stay the player's. Its other queens are the solver's. */
export function withSolution(game: Game, solution: Solution, kept: readonly number[]): Game {
  const found = without(squaresOfAnswer(game.n, solution), fromGaps(game.given).concat(kept));
  return withQueens(game, kept, found);
}
