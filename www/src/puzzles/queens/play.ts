// N-Queens' share of Play.
import { effect } from "@preact/signals";
import { Crosshair, Hash, Pin, PinOff, Shuffle } from "lucide-preact";
import { h } from "preact";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play, PlayContext } from "../puzzle.ts";
import { Board } from "./Board.tsx";
import { Caption } from "./Caption.tsx";
import { CustomChoice } from "./forms.tsx";
import { format, type Game, toGaps } from "./game.ts";
import { hint } from "./hints.ts";
import { keysOf } from "./keys.ts";
import { Panel, Tool } from "./Panel.tsx";
import { countSolutions, showAnother, showSolution } from "./solutions.ts";
import { createState, type PlayState, type Step } from "./state.ts";

/** How many squares across the view shows, at most, around the one square that a hint names. */
const HINT_SPAN = 25;

function menuOf(state: PlayState): MenuItem[] {
  const { store, advisor, editing, isChoosingSquare } = state;
  if (!state.hasBoard.value) return [];
  const startCustom = (game: Game): void => void store.start({ ...game, level: null });
  const game = store.game.value;
  const given = state.given.value;
  const added = state.added.value;
  const isCustom = game.level === null && !editing.value;
  const items: (MenuItem | false)[] = [
    state.solved.value && {
      label: "Find another way",
      icon: Shuffle,
      run: () => advisor.ask("Looking for another way…", (job) => showAnother(state, job)),
    },
    state.canCount.value && {
      label: "Count the ways",
      icon: Hash,
      run: () => advisor.ask("Counting…", (job) => countSolutions(state, job)),
    },
    {
      label: "Go to a square",
      icon: Crosshair,
      run: () => {
        isChoosingSquare.value = true;
      },
    },
    isCustom &&
      added.length > 0 && {
        label: "Pin queens to the puzzle",
        icon: Pin,
        run: () => startCustom({ ...format.withoutProgress(game), given: toGaps(given.concat(added)) }),
      },
    isCustom &&
      given.length > 0 &&
      state.queenCount.value <= game.n && {
        label: "Unpin the puzzle's queens",
        icon: PinOff,
        run: () => startCustom({ ...game, given: [], queens: given.concat(game.queens) }),
      },
  ];
  return items.filter((item) => item !== false);
}

export function createPlay(context: PlayContext<Game, Step>): Play<Step> {
  const state = createState(context);
  // Brings the squares that a hint names into view.
  effect(() => {
    const step = state.advisor.step.value;
    const named = step?.ringed?.length === 1 ? step.ringed : step?.cells;
    const camera = state.camera.peek();
    const [only, more] = named ?? [];
    if (only !== undefined && more === undefined) camera.closeIn(only, HINT_SPAN);
    else camera.revealAll(named ?? []);
  });
  return {
    solved: state.solved,
    keys: keysOf(state),
    hint: (job) => hint(state, job),
    showSolution: (job) => showSolution(state, job),
    menu: () => menuOf(state),
    winDetail: () => "No queen attacks another.",
    Board: () => h(Board, { state }),
    Caption: () => h(Caption, { state }),
    Panel: () => h(Panel, { state }),
    Tool: () => h(Tool, { state }),
    CustomChoice: ({ start }) => h(CustomChoice, { start, size: state.size.value }),
  };
}
