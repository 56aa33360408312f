// N-Queens' share of Play.
import { effect } from "@preact/signals";
import { Crosshair, Hash, Pin, PinOff, Shuffle } from "lucide-preact";
import { h } from "preact";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play } from "../puzzle.ts";
import { Board } from "./Board.tsx";
import { Caption } from "./Caption.tsx";
import { boardWith, format, type Game, toGaps } from "./game.ts";
import { hint } from "./hints.ts";
import { keysOf } from "./keys.ts";
import { CheckButton, Panel } from "./Panel.tsx";
import { CustomChoice } from "./parts/forms.tsx";
import type { Context, Step } from "./parts/position.ts";
import { createState, type PlayState } from "./state.ts";

/** How many squares across the view shows, at most, around the one square that a hint names. */
const HINT_SPAN = 25;

function createMenu({ context, position, solutions, isChoosingSquare }: PlayState): () => MenuItem[] {
  const { store, workers, advisor, editing } = context;
  const canCount = workers.derived(
    () => (position.hasBoard.value ? boardWith(store.game.value, solutions.kept()) : null),
    async (board) => board !== null && workers.quick.call("queensCanCount", ...board),
  );
  const startCustom = (game: Game): void => void store.start({ ...game, level: null });

  return () => {
    const game = store.game.value;
    const given = position.given.value;
    const added = position.added.value;
    const isCustom = game.level === null && !editing.value;
    const items: (MenuItem | false)[] = [
      position.solved.value && {
        label: "Find another way",
        icon: Shuffle,
        run: () => advisor.ask("Looking for another way…", (job) => solutions.showAnother(job)),
      },
      canCount.value?.output === true && {
        label: "Count the ways",
        icon: Hash,
        run: () => advisor.ask("Counting…", (job) => solutions.count(job)),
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
        position.queenCount.value <= game.n && {
          label: "Unpin the puzzle's queens",
          icon: PinOff,
          run: () => startCustom({ ...game, given: [], queens: given.concat(game.queens) }),
        },
    ];
    return position.hasBoard.value ? items.filter((item) => item !== false) : [];
  };
}

export function createPlay(context: Context): Play<Step> {
  const state = createState(context);
  const { position, solutions } = state;
  effect(() => {
    const step = context.advisor.step.value;
    const named = step?.ringed?.length === 1 ? step.ringed : step?.cells;
    const camera = position.camera.peek();
    const [only, more] = named ?? [];
    if (only !== undefined && more === undefined) camera.closeIn(only, HINT_SPAN);
    else camera.revealAll(named ?? []);
  });
  return {
    solved: position.solved,
    keys: keysOf(state),
    hint: (job) => hint(state, job),
    showSolution: (job) => solutions.show(job),
    menu: createMenu(state),
    winDetail: () => "No queen attacks another.",
    Board: () => h(Board, state),
    Caption: () => h(Caption, state),
    Panel: () => h(Panel, state),
    Tool: () => h(CheckButton, state),
    CustomChoice: ({ start }) => h(CustomChoice, { start, size: position.size.value }),
  };
}
