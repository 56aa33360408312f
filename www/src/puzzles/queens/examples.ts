import { BLANK, type Game, toGaps } from "./game.ts";

export const EXAMPLES: readonly { name: string; text: string }[] = [
  { name: "The contest's sample", text: "4\n4\n8\n25\n50\n" },
  { name: "Nauck's puzzle of 1850", text: '{"n": 8, "queens": [[3, 3], [4, 1]]}\n' },
  {
    name: "Blocked squares",
    text: '{"n": 10, "blocked": [[0, 1], [1, 3], [2, 5], [3, 7], [4, 4], [4, 5], [5, 4], [5, 5], [6, 2], [9, 8]]}\n',
  },
  { name: "The largest board", text: "1\n300\n" },
];

/** A generated Easy board, kept here so that a first visit need not wait for a worker. */
export const FIRST_GAME: Game = {
  ...BLANK,
  level: "easy",
  given: toGaps([3]),
  walls: toGaps([8, 9, 14, 25, 33, 38, 41, 42, 49]),
};
