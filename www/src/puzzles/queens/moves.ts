// What the player can do to the board, and what a screen reader is told of it.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { announce, notify } from "../../state/notices.ts";
import { counted } from "../../ui/figures.ts";
import { BLANK, squareName, toGaps, without } from "./game.ts";
import {
  BLOCKED,
  blocked,
  FREE,
  given,
  inHand,
  latestSurvey,
  queenCount,
  size,
  store,
  survey,
  terrain,
  WALL,
} from "./position.ts";

export type Tool = "queen" | "block";

export const tool: Signal<Tool> = signal("queen");
export const showAttacked: Signal<boolean> = signal(true);
export const cursor: Signal<number> = signal(0);
/** Whether the player's own last move solved the board. */
export const won: Signal<boolean> = signal(false);

/** The latest move in words. It waits for the survey, so that its effect is told with it. */
const untold: Signal<string | null> = signal(null);

effect(() => {
  store.game.value;
  inHand.value = null;
  untold.value = null;
  won.value = false;
  if (cursor.peek() >= size.value ** 2) cursor.value = 0;
});

effect(() => {
  if (untold.value === null || !survey.value) return;
  const { solved, fault } = survey.value;
  const state = solved
    ? "Solved: no two queens attack each other"
    : `${queenCount.value} of ${size.value} placed`;
  won.value = solved;
  untracked(() => announce(`${untold.value}. ${state}${fault ? `; ${fault}` : ""}.`));
  untold.value = null;
});

export function isMine(square: number): boolean {
  return store.game.value.queens.includes(square);
}

export function hasQueen(square: number): boolean {
  return isMine(square) || given.value.includes(square);
}

export function describe(square: number): string {
  const attackers = latestSurvey.value?.threats.heat[square] ?? 0;
  const queen = isMine(square) ? "your queen" : hasQueen(square) && "pinned queen";
  const isBlocked = terrain.value[square] !== FREE;
  const threat = attackers > 0 ? `attacked by ${counted(attackers, "queen")}` : queen ? "safe" : "open";
  const parts = [queen, isBlocked ? "blocked" : threat].filter(Boolean);
  return `${squareName(size.value, square)}: ${parts.join(", ")}`;
}

export function setQueens(queens: readonly number[], told: string): void {
  store.move({ queens });
  untold.value = told;
}

/** Tells the player, if a queen cannot be put on `square`. */
function accepts(square: number): boolean {
  if (given.value.includes(square)) notify("That queen is pinned: she is part of the puzzle.");
  else if (isMine(square)) notify("That square has a queen already.");
  else if (terrain.value[square] !== FREE) notify("That square is blocked.");
  else return true;
  return false;
}

export function liftQueen(square: number): void {
  setQueens(without(store.game.value.queens, [square]), `${squareName(size.value, square)}: queen lifted`);
}

export function toggleQueen(square: number): void {
  const { n, queens } = store.game.value;
  if (isMine(square)) liftQueen(square);
  else if (!accepts(square)) return;
  else if (queenCount.value >= n) notify("Every queen is on the board. Move or lift one.");
  else setQueens([...queens, square], `${squareName(n, square)}: queen placed`);
}

export function pickUp(square: number): void {
  inHand.value = square;
}

/** Puts the queen in hand on `square`, or back where she was if she cannot go there. */
export function putDown(square: number): void {
  const from = inHand.value;
  if (from !== null && square !== from && accepts(square)) {
    const { n, queens } = store.game.value;
    setQueens([...without(queens, [from]), square], `${squareName(n, square)}: queen moved here`);
  }
  inHand.value = null;
}

/** Whether the player may block or free the square. */
export function isBlockable(square: number): boolean {
  return terrain.value[square] === BLOCKED || (terrain.value[square] === FREE && !hasQueen(square));
}

export function setBlocked(squares: readonly number[], block: boolean): void {
  store.move({ blocked: toGaps(block ? blocked.value.concat(squares) : without(blocked.value, squares)) });
}

export function toggleBlock(square: number): void {
  if (isBlockable(square)) {
    setBlocked([square], terrain.value[square] === FREE);
    announce(describe(square));
  } else {
    const isWall = terrain.value[square] === WALL;
    notify(
      isWall ? "That square is blocked by the puzzle itself." : "A square with a queen cannot be blocked.",
    );
  }
}

export function applyTool(square: number): void {
  if (inHand.value !== null) putDown(square);
  else if (tool.value === "queen") toggleQueen(square);
  else toggleBlock(square);
}

export function clearSquare(square: number): void {
  if (isMine(square)) liftQueen(square);
  else if (terrain.value[square] === BLOCKED) toggleBlock(square);
}

/** Makes `squares` the board's queens. Those that stay keep their order. */
export function arrange(squares: readonly number[]): void {
  const { n, queens } = store.game.value;
  const mine = without(squares, given.value);
  store.move({
    queens: [...new Set(queens.filter((queen) => mine.includes(queen)).concat(mine))].slice(0, n),
    // An answer to contest input knows nothing of squares that were blocked since.
    blocked: toGaps(without(blocked.value, mine)),
  });
}

export function clearBoard(): void {
  store.move({ queens: [], blocked: [] });
  announce("Your queens and blocks are cleared.");
}

export function startEmpty(n: number): void {
  store.start({ ...BLANK, n });
  announce(`An empty board of ${n} by ${n}.`);
}

/** Makes a new puzzle of the position. */
export function pin(): void {
  const game = store.game.value;
  store.start({ ...game, given: toGaps(given.value.concat(game.queens)), queens: [] });
  notify("Your queens are now part of the puzzle: Solve and Watch keep them.");
}

export function unpin(): void {
  const game = store.game.value;
  store.start({ ...game, given: [], queens: given.value.concat(game.queens) });
  announce("Every queen can be moved.");
}
