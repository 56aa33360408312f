// The state of a Sumdoku board that is not saved: the selection, what the keys write, and Rust's
// answers about the position.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Assist } from "../../state/settings.ts";
import type {
  SumdokuConflict,
  SumdokuSpotlight,
  SumdokuStudy,
  SumdokuSurveyReport,
} from "../../worker/protocol.ts";
import type { Job, Task } from "../../worker/task.ts";
import type { AdviceStep } from "../advisor.ts";
import type { PlayContext } from "../puzzle.ts";
import { cluesKey, countOf, digitsKey, type Game, positionOf, puzzleOf } from "./game.ts";
import type { MarkKind } from "./moves.ts";
import type { Edge } from "./parts/geometry.ts";

export const ASSISTS = {
  conflicts: { id: "sumdoku-conflicts", label: "Mark digits that break a rule", startsOn: true },
  peers: {
    id: "sumdoku-peers",
    label: "Shade the selected cell's row, column, box and digit",
    startsOn: true,
  },
  tidy: { id: "sumdoku-tidy", label: "Rub out the pencil marks that a digit rules out", startsOn: true },
  partners: { id: "sumdoku-partners", label: "Show the digits that each sum allows", startsOn: false },
  digitFirst: { id: "sumdoku-digit-first", label: "Pick the digit first, then its cells", startsOn: false },
  letters: { id: "sumdoku-letters", label: "Draw the signs as L, 10 and H: low, ten, high", startsOn: false },
} satisfies Record<string, Assist>;

/** What the board shows of one step of a hint. */
export interface Step extends AdviceStep {
  spotlight?: SumdokuSpotlight;
  /** By cell, for this step and those before it. */
  eliminations?: ReadonlyMap<number, Elimination>;
}

export interface Elimination {
  /** The digits that are left in the cell. Without it, the player's own marks show. */
  candidates?: number;
  struck: number;
  /** The player's centre marks when the hint was given. */
  centre?: number;
}

/** What a digit key writes. */
export type Pen = "digit" | MarkKind | "colour";

export interface PlayState extends PlayContext<Game, Step> {
  pen: Signal<Pen>;
  selection: Signal<readonly number[]>;
  /** The last cell of the selection. */
  cursor: ReadonlySignal<number | undefined>;
  /** Counts the player's own changes of the selection, which the focus follows. */
  cursorMoves: Signal<number>;
  /** In digit-first entry, the digit that a tap on a cell writes there; 0 erases. */
  held: Signal<number | null>;
  /** The sign under the mouse. */
  hovered: Signal<Edge | undefined>;
  /** The press under way: where it began, what was selected before, and whether it has acted yet. */
  press?: { cell: number; before: readonly number[]; hasActed: boolean };

  /** May be a move behind, to avoid flicker, but is always about this puzzle. */
  study: ReadonlySignal<SumdokuStudy | undefined>;
  solved: ReadonlySignal<boolean>;
  /** The broken rules to show. A full grid shows them even with the assist off, to say why it is no win. */
  conflicts: ReadonlySignal<readonly SumdokuConflict[]>;
  /** The editor's findings. They are `stale` if the puzzle has been edited since. */
  survey: ReadonlySignal<(SumdokuSurveyReport & { stale: boolean }) | undefined>;
  surveyTask: Task;
}

export function createState(context: PlayContext<Game, Step>): PlayState {
  const { store, workers, editing, isOn } = context;
  const clues = computed(() => cluesKey(store.game.value));
  const digits = computed(() => digitsKey(store.game.value));
  const studied = workers.derived(
    () => ({ key: digits.value, game: store.game.peek() }),
    ({ game }) => workers.quick.call("sumdokuStudy", positionOf(game)),
  );
  const surveyTask = workers.task();
  const surveyed = workers.derived(
    () => ({ key: clues.value, game: store.game.peek() }),
    ({ game }, job) => survey(game, job),
    surveyTask,
  );

  const state: PlayState = {
    ...context,
    pen: signal("digit"),
    selection: signal([]),
    cursor: computed(() => state.selection.value.at(-1)),
    cursorMoves: signal(0),
    held: signal(null),
    hovered: signal(undefined),
    study: computed(() =>
      studied.value?.input.key.startsWith(clues.value) ? studied.value.output : undefined,
    ),
    solved: computed(
      () => studied.value?.input.key === digits.value && studied.value.output.solved && !editing.value,
    ),
    conflicts: computed(() => {
      const areShown = isOn(ASSISTS.conflicts) || editing.value || countOf(store.game.value, 0) === 0;
      return (areShown && state.study.value?.conflicts) || [];
    }),
    survey: computed(() => {
      const answer = editing.value ? surveyed.value : null;
      return answer ? { ...answer.output, stale: answer.input.key !== clues.value } : undefined;
    }),
    surveyTask,
  };

  // Another game, or entering or leaving the editor, starts with nothing selected.
  effect(() => {
    store.id.value;
    editing.value;
    state.selection.value = [];
    state.held.value = null;
    state.pen.value = "digit";
  });
  // A link or an old save can bring the solver's answer with no record of the help.
  effect(() => {
    if (store.game.value.revealed && !store.facts.peek().helped) store.note({ helped: true });
  });
  return state;
}

/** A cancelled survey gives what it had found. */
function survey(game: Game, { workers, signal, report }: Job): Promise<SumdokuSurveyReport> {
  const onProgress = (found: SumdokuSurveyReport): void => {
    report(found.exact && found.count === 0 ? "No solution. Finding the clash…" : "Counting solutions…");
  };
  return workers.background().runUntilCancelled("sumdokuSurvey", [puzzleOf(game)], { signal, onProgress });
}
