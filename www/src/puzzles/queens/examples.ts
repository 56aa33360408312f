import type { Puzzle } from "../puzzle.ts";

export const EXAMPLES: Puzzle["examples"] = [
  { name: "The contest's sample", text: "4\n4\n8\n25\n50\n" },
  { name: "Nauck's puzzle of 1850", text: '{"n": 8, "queens": [[3, 3], [4, 1]]}\n' },
  {
    name: "Blocked squares",
    text: '{"n": 10, "blocked": [[0, 1], [1, 3], [2, 5], [3, 7], [4, 4], [4, 5], [5, 4], [5, 5], [6, 2], [9, 8]]}\n',
  },
  { name: "The largest board", text: "1\n300\n" },
];
