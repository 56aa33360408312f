// Sumdoku's share of Play.
import { Eraser, SearchCheck } from "lucide-preact";
import { h } from "preact";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play, PlayContext } from "../puzzle.ts";
import { toggleAutoCandidates } from "./actions.ts";
import { Board } from "./Board.tsx";
import { Caption } from "./Caption.tsx";
import { BLANK, type Game } from "./game.ts";
import { check, hint } from "./hints.ts";
import { keysOf } from "./keys.ts";
import { Panel, Tool } from "./Panel.tsx";
import { showSolution } from "./solutions.ts";
import { createState, type PlayState, type Step } from "./state.ts";

function menuOf(state: PlayState): MenuItem[] {
  const { store, advisor, editing } = state;
  const game = store.game.value;
  if (editing.value) {
    const run = (): void => store.move({ givens: BLANK.givens, level: "" });
    return [{ label: "Remove the givens", icon: Eraser, disabled: game.givens === BLANK.givens, run }];
  }
  return [
    {
      label: "Check my digits",
      note: "Counts as a hint",
      icon: SearchCheck,
      disabled: game.digits === BLANK.digits || state.solved.value,
      run: () => advisor.ask("Checking…", (job) => check(state, job)),
    },
    { label: "Automatic candidates", checked: game.auto, run: () => toggleAutoCandidates(state) },
  ];
}

export function createPlay(context: PlayContext<Game, Step>): Play<Step> {
  const state = createState(context);
  return {
    solved: state.solved,
    keys: keysOf(state),
    hint: (job) => hint(state, job),
    showSolution: (job) => showSolution(state, job),
    menu: () => menuOf(state),
    Board: () => h(Board, { state }),
    Caption: () => h(Caption, { state }),
    Panel: () => h(Panel, { state }),
    Tool: () => h(Tool, { state }),
  };
}
