// The Sumdoku room.
import type { Room } from "../room.ts";
import { Board } from "./Board.tsx";
import { Controls } from "./Controls.tsx";
import { examples } from "./examples.ts";
import { gameOf, NO_PROGRESS, puzzleOf, store } from "./game.ts";
import { ALL_DIGITS, CELLS } from "./geometry.ts";
import { advanceHint } from "./hints.ts";
import { image } from "./image.ts";
import { SHORTCUTS } from "./keyboard.ts";
import { editing, shownGame } from "./session.ts";
import { Picture, SceneBoard, sumdokuOf } from "./views.tsx";

export const sumdoku: Room = {
  kind: "sumdoku",
  title: "Sumdoku",
  rule: "Put 1 to 9 in every row, column and box; each glyph compares the sum of the two cells beside it with 10.",
  shortcuts: SHORTCUTS,
  examples,
  strategies: [
    {
      id: "deduction",
      label: "Deduction",
      about:
        "Rules out candidates by the glyphs, rows, columns and boxes, and guesses only when nothing follows.",
    },
    {
      id: "backtracking",
      label: "Backtracking",
      about: "Tries digits cell by cell without looking ahead, and goes back when none fits.",
    },
  ],
  chartScale: "linear",
  store,

  puzzle: () => ({ sumdoku: puzzleOf(store.game.value) }),
  load(puzzle, source) {
    editing.value = false;
    store.start(gameOf(sumdokuOf(puzzle)), source);
  },
  applyAnswer(values) {
    editing.value = false;
    store.move({ digits: values.join(""), revealed: true });
  },
  takeOver(scene) {
    if (!("sumdoku" in scene)) return;
    const { digits, candidates } = scene.sumdoku;
    const centre = CELLS.map((cell) =>
      digits[cell] || candidates[cell] === ALL_DIGITS ? 0 : (candidates[cell] ?? 0),
    );
    editing.value = false;
    store.move({ ...NO_PROGRESS, digits: digits.join(""), centre, revealed: !digits.includes(0) });
  },
  hint: advanceHint,
  image: () => image(shownGame.peek()),

  Board,
  Controls,
  Picture,
  SceneBoard,
};
