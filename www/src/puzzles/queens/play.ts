// N-Queens' share of Play.
import { effect, type Signal, signal } from "@preact/signals";
import { Crosshair, Hash, Pin, PinOff, Shuffle } from "lucide-preact";
import { h } from "preact";
import type { MenuItem } from "../../ui/Menu.tsx";
import type { Play } from "../puzzle.ts";
import { Board, Caption } from "./Board.tsx";
import { Cursor } from "./cursor.ts";
import { CustomChoice } from "./forms.tsx";
import { boardWith, format, type Game, toGaps } from "./game.ts";
import { hint } from "./hints.ts";
import { playKeys } from "./keys.ts";
import { Moves } from "./moves.ts";
import { CheckButton, Panel } from "./Panel.tsx";
import { Pointer } from "./pointer.ts";
import { type Context, createPosition, type Position, type Step } from "./position.ts";
import { Solutions } from "./solutions.ts";

/** How many squares across the view shows, at most, around the one square that a hint names. */
const HINT_SPAN = 25;

export interface Parts {
  context: Context;
  position: Position;
  moves: Moves;
  cursor: Cursor;
  pointer: Pointer;
  solutions: Solutions;
  /** Whether the dialog that asks for a row and a column is open. */
  isChoosingSquare: Signal<boolean>;
}

export function createParts(context: Context): Parts {
  const position = createPosition(context);
  const moves = new Moves(context, position);
  const cursor = new Cursor(context, position, moves);
  const pointer = new Pointer(context, position, moves, cursor);
  const solutions = new Solutions(context, position);
  return { context, position, moves, cursor, pointer, solutions, isChoosingSquare: signal(false) };
}

function createMenu({ context, position, solutions, isChoosingSquare }: Parts): () => MenuItem[] {
  const { store, workers, advisor, editing } = context;
  const canCount = workers.derived(
    () => (position.hasBoard.value ? boardWith(store.game.value, solutions.kept()) : null),
    async (board) => board !== null && workers.quick.call("queensCanCount", ...board),
  );
  const startCustom = (game: Game): void => void store.start({ ...game, level: null });

  return () => {
    const game = store.game.value;
    const [given, added] = [position.given.value, position.added.value];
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
  const parts = createParts(context);
  const { position, solutions } = parts;
  effect(() => {
    const step = context.advisor.step.value;
    const named = step?.ringed?.length === 1 ? step.ringed : step?.cells;
    const [camera, [only, more]] = [position.camera.peek(), named ?? []];
    if (only !== undefined && more === undefined) camera.closeIn(only, HINT_SPAN);
    else camera.revealAll(named ?? []);
  });
  return {
    solved: position.solved,
    keys: playKeys(parts),
    hint: (job) => hint(parts, job),
    showSolution: (job) => solutions.show(job),
    menu: createMenu(parts),
    winDetail: () => "No queen attacks another.",
    Board: () => h(Board, parts),
    Caption: () => h(Caption, parts),
    Panel: () => h(Panel, parts),
    Tool: () => h(CheckButton, parts),
    CustomChoice: ({ start }) => h(CustomChoice, { start, size: position.size.value }),
  };
}
