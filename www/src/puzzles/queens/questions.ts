// What the player can ask of the solver.
import { type Signal, signal } from "@preact/signals";
import { freshSeed } from "../../state/format.ts";
import { announce, notify } from "../../state/notices.ts";
import { counted } from "../../ui/figures.ts";
import { background } from "../../worker/engine.ts";
import type { QueensFinish, QueensHint } from "../../worker/protocol.ts";
import type { Strategy } from "../room.ts";
import { advice, advise, perform } from "./advice.ts";
import { BLANK, type Game, MAX_DRAWN, squareName, squaresOfAnswer, toGaps, without } from "./game.ts";
import { arrange, cursor, setQueens } from "./moves.ts";
import { type BoardArguments, boardWith, hasBoard, solved, store } from "./position.ts";

export const STRATEGIES: readonly Strategy[] = [
  {
    id: "auto",
    label: "Automatic",
    about: "The formula on an empty board; on any other, repair together with the exact search.",
    seeded: true,
  },
  { id: "formula", label: "Formula", about: "Two staircases of knight's moves, with no search at all." },
  {
    id: "repair",
    label: "Min-conflicts repair",
    about: "Scatters the queens, then moves those under attack to where they meet the fewest others.",
    seeded: true,
  },
  {
    id: "backtracking",
    label: "Backtracking",
    about: "Row by row on the leftmost safe square, going back when stuck. Hopeless on large boards.",
    naive: true,
  },
  {
    id: "exact",
    label: "Exact search",
    about: "Works where the choice is narrowest, and can prove that there is no solution.",
  },
];

/** The share of a solution's queens that a challenge gives away. */
const CHALLENGE_SHARE = 0.3;

export const strategy: Signal<string> = signal("auto");

/** The ways shown so far to finish `from`, the position with the player's `queens`. */
let shown: { from: Game; to: Game | null; queens: readonly number[]; ways: number[][] } | null = null;

function search(
  board: BoardArguments,
  strategy: string,
  seen: number[][],
  signal: AbortSignal,
): Promise<QueensFinish> {
  return background().run(
    "QueensFinishJob",
    [...board, strategy, freshSeed(), Uint32Array.from(seen.flat())],
    {
      signal,
    },
  );
}

function adviseOfFailure(finish: QueensFinish): void {
  if ("impossible" in finish) {
    const { reason, squares } = finish.impossible;
    advise({ verdict: "No.", text: `This cannot be finished: ${reason}.`, isBad: true, lit: squares });
  } else if ("unknown" in finish) {
    const { reason } = finish.unknown;
    advise({ verdict: "Not known.", text: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.` });
  }
}

export function askIfFinishable(): void {
  const board = boardWith(store.game.value.queens);
  perform(
    "Looking for a way to finish…",
    ({ signal }) => search(board, "auto", [], signal),
    (finish) => {
      const text = solved.value ? "It is finished already." : "This board can be finished.";
      if ("found" in finish) advise({ verdict: "Yes.", text });
      else adviseOfFailure(finish);
    },
  );
}

function novelty(ways: number, isNew: boolean): string {
  if (isNew) return ways > 1 ? `That makes ${ways} different ways.` : "Ask again for another way.";
  return ways > 1 ? `You have seen all ${ways} ways.` : "This is the only way.";
}

/** On a board that it finished, or that is solved, it looks for another way. */
export function finishBoard(): void {
  const game = store.game.value;
  if (shown?.from !== game && shown?.to !== game) {
    const columns = Array.from(boardWith(game.queens)[1].sort(), (square) => square % game.n);
    const start = solved.value ? { queens: [], ways: [columns] } : { queens: game.queens, ways: [] };
    shown = { from: game, to: null, ...start };
  }
  const record = shown;
  const { queens, ways } = record;
  perform(
    "Finishing the board…",
    ({ signal }) => search(boardWith(queens), strategy.value, ways, signal),
    (finish) => {
      // Once every way has been shown, they come round again.
      const columns = "found" in finish ? finish.found.columns : "allSeen" in finish && ways.shift();
      if (!columns) return adviseOfFailure(finish);
      ways.push(columns);
      arrange(squaresOfAnswer(game.n, columns));
      record.to = store.game.value;
      const keeping = queens.length > 0 ? `, keeping your ${counted(queens.length, "queen")}` : "";
      advise({ verdict: `Finished${keeping}.`, text: novelty(ways.length, "found" in finish) });
    },
  );
}

/** Starts a puzzle that has a solution, with some of its queens pinned. */
export function startChallenge(): void {
  const { n } = store.game.value;
  perform(
    "Making a challenge…",
    ({ signal }) => search([n, new Uint32Array(), new Uint32Array()], "repair", [], signal),
    (finish) => {
      if (!("found" in finish)) return adviseOfFailure(finish);
      const pool = squaresOfAnswer(n, finish.found.columns);
      const draw = (): number[] => pool.splice(freshSeed() % pool.length, 1);
      const pinned = Array.from({ length: Math.round(n * CHALLENGE_SHARE) }).flatMap(draw);
      store.start({ ...BLANK, n, given: toGaps(pinned) });
      announce(`A new challenge, with ${counted(pinned.length, "queen")} pinned.`);
    },
  );
}

function showHint(hint: QueensHint, step: number): void {
  const { place, lift, steps } = hint;
  const [text = "", lit = []] = steps[step] ?? [];
  const { n, queens } = store.game.value;
  const next = (label: string, run: () => void): void =>
    advise({ text, lit, isBad: lift.length > 0, next: { label, run } });
  if (step + 1 < steps.length) next("Show the square", () => showHint(hint, step + 1));
  else if (place !== undefined) {
    cursor.value = place;
    next("Place the queen", () => setQueens([...queens, place], `${squareName(n, place)}: queen placed`));
  } else if (lift.length > 0) {
    const lifted = counted(lift.length, "queen");
    next(`Lift ${lifted}`, () => setQueens(without(queens, lift), `${lifted} lifted`));
  } else advise({ text, lit });
}

export function hint(): void {
  if (!hasBoard.value) {
    notify(
      `A hint needs a board, and boards go up to ${MAX_DRAWN}×${MAX_DRAWN}. Solve gives this answer as text.`,
    );
  } else if (advice.value?.next) advice.value.next.run();
  else {
    const moves = Uint32Array.from(store.game.value.queens);
    perform(
      "Looking for a good move…",
      ({ signal }) => background().run("QueensHintJob", [...boardWith([]), moves], { signal }),
      (found) => showHint(found, 0),
    );
  }
}
