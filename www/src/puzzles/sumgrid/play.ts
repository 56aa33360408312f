// Sum-grid's share of Play.
import { Dices, Eraser, Search, Undo2 } from "lucide-preact";
import { h } from "preact";
import { freshSeed } from "../../state/ids.ts";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play, PlayContext } from "../puzzle.ts";
import { commitTyped } from "./actions.ts";
import { Board, canEnlarge } from "./Board.tsx";
import { Caption } from "./Caption.tsx";
import { finishEditing, setGivens } from "./editor.ts";
import type { Game } from "./game.ts";
import { hint } from "./hints.ts";
import { keysOf } from "./keys.ts";
import { CustomChoice, Panel, Tool } from "./Panel.tsx";
import { amount } from "./parts/numbers.ts";
import { afterMoves, makeMove } from "./queue.ts";
import { improve, showSolution } from "./solutions.ts";
import { createState, type PlayState, type Step } from "./state.ts";

function menuOf(state: PlayState): MenuItem[] {
  const { store, editing, enlarged } = state;
  const game = store.game.value;
  const toggleSize = (): void => {
    enlarged.value = !enlarged.peek();
  };
  const revertList = (): void => {
    state.listDraft.value = null;
  };
  const size = canEnlarge(game)
    ? [{ label: "Enlarge the board", checked: enlarged.value, run: toggleSize }]
    : [];
  if (editing.value) {
    return [
      ...size,
      { label: "Empty all cells", icon: Eraser, run: () => setGivens(state, [...game.givens.keys()], "") },
      { label: "Revert the list", icon: Undo2, disabled: !state.listDraft.value, run: revertList },
    ];
  }
  const search = {
    label: "Search until I stop it",
    icon: Search,
    disabled: state.score.value?.comparison === "optimal",
    run: () => improve(state, { unlimited: true }),
  };
  return [
    ...size,
    { label: "Fill at random", icon: Dices, run: () => makeMove(state, { kind: "fill", seed: freshSeed() }) },
    { label: "Clear all but locks", icon: Eraser, run: () => makeMove(state, { kind: "clear" }) },
    ...(game.level ? [] : [search]),
  ];
}

function winDetail(state: PlayState): string {
  const { store } = state;
  const { error = 0, comparison } = state.score.value ?? {};
  if (error === 0) return "Every sum is the same.";
  const best = comparison === "ahead" ? (state.best.value?.error ?? error) : error;
  const reached = `An error of ${amount(error, best)}`;
  if (comparison === "optimal") return `${reached}, which no grid can beat.`;
  if (comparison === "tied" || store.facts.value.helped) return `${reached}, the best that is known.`;
  return `${reached}, which beats the solver's ${amount(best, error)}.`;
}

export function createPlay(context: PlayContext<Game, Step>): Play<Step> & { state: PlayState } {
  const state = createState(context);
  return {
    state,
    solved: state.solved,
    keys: keysOf(state),
    hint: (job) => hint(state, job),
    showSolution: (job) => showSolution(state, job),
    menu: () => menuOf(state),
    finishEditing(): Promise<boolean> {
      commitTyped(state);
      return finishEditing(state);
    },
    afterMoves(act: () => void): void {
      commitTyped(state);
      afterMoves(state, act);
    },
    winDetail: () => winDetail(state),
    Board: () => h(Board, { state }),
    Caption: () => h(Caption, { state }),
    Panel: () => h(Panel, { state }),
    Tool: () => h(Tool, { state }),
    CustomChoice,
  };
}
