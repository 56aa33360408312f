// Sum-grid's share of Play.
import { computed, effect } from "@preact/signals";
import { Dices, Eraser, Search, Undo2 } from "lucide-preact";
import { h } from "preact";
import { freshSeed } from "../../state/format.ts";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play, PlayContext } from "../puzzle.ts";
import { Board } from "./Board.tsx";
import { Caption } from "./Caption.tsx";
import { type Game, sideOf } from "./game.ts";
import type { HintStep } from "./hints.ts";
import { keysOf } from "./keys.ts";
import { CustomChoice, Panel, Tool } from "./Panel.tsx";
import { amount } from "./parts/numbers.ts";
import { createPointerHandlers } from "./pointer.ts";
import { createState, type PlayState } from "./state.ts";

function menuOf({ store, hand, editor, improver, scoring, editing, enlarged }: PlayState): MenuItem[] {
  const game = store.game.value;
  const toggleSize = (): void => {
    enlarged.value = !enlarged.peek();
  };
  const revertList = (): void => {
    editor.list.value = null;
  };
  const size =
    sideOf(game) > 4 ? [{ label: "Enlarge the board", checked: enlarged.value, run: toggleSize }] : [];
  if (editing.value) {
    return [
      ...size,
      { label: "Empty all cells", icon: Eraser, run: () => editor.setGivens([...game.givens.keys()], "") },
      { label: "Revert the list", icon: Undo2, disabled: !editor.list.value, run: revertList },
    ];
  }
  const isProved = scoring.score.value?.comparison === "optimal";
  return [
    ...size,
    { label: "Fill at random", icon: Dices, run: () => hand.play({ kind: "fill", seed: freshSeed() }) },
    { label: "Clear all but locks", icon: Eraser, run: () => hand.play({ kind: "clear" }) },
    ...(game.level
      ? []
      : [
          {
            label: "Search until I stop it",
            icon: Search,
            disabled: isProved,
            run: () => improver.start(true),
          },
        ]),
  ];
}

function winDetail({ scoring, store }: PlayState): string {
  const { error = 0, comparison } = scoring.score.value ?? {};
  if (error === 0) return "Every sum is the same.";
  const reached = `An error of ${amount(error)}`;
  if (comparison === "optimal") return `${reached}, which no grid can beat.`;
  if (comparison === "tied" || store.facts.value.helped) return `${reached}, the best that is known.`;
  return `${reached}, which beats the solver's ${amount(scoring.best.value?.error ?? 0)}.`;
}

export function createPlay(context: PlayContext<Game, HintStep>): Play<HintStep> & { state: PlayState } {
  const state = createState(context);
  const { store, scoring, typing, editor, hints, improver } = state;
  const pointer = createPointerHandlers(state);
  // A link may bring a grid that the solver arranged.
  effect(() => {
    if (store.game.value.helped) store.note({ helped: true });
  });
  return {
    state,
    solved: computed(
      () => scoring.isCurrent.value && (scoring.score.value?.comparison ?? "behind") !== "behind",
    ),
    keys: keysOf(state),
    hint: (job) => hints.next(job),
    showSolution: (job) => improver.improve(false, job),
    menu: () => menuOf(state),
    finishEditing(): Promise<boolean> {
      typing.commit();
      return editor.finish();
    },
    afterMoves(act: () => void): void {
      typing.commit();
      state.hand.afterChanges(act);
    },
    winDetail: () => winDetail(state),
    Board: () => h(Board, { state, pointer }),
    Caption: () => h(Caption, { state }),
    Panel: () => h(Panel, { state, pointer }),
    Tool: () => h(Tool, { state }),
    CustomChoice,
  };
}
