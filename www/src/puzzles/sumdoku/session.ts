// What is going on round the game without being part of it: selection, modes, and Rust's answers.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Derived, derived } from "../../ui/derived.ts";
import { background, quick } from "../../worker/engine.ts";
import type { SumdokuStudy, SumdokuSurveyReport } from "../../worker/protocol.ts";
import { type Game, NO_PROGRESS, positionOf, puzzleOf, store } from "./game.ts";
import { ALL_DIGITS, type Edge } from "./geometry.ts";

export type Mode = "digit" | "corner" | "centre";

export const mode: Signal<Mode> = signal("digit");
export const editing: Signal<boolean> = signal(false);
/** The last of them has the keyboard's cursor. */
export const selection: Signal<readonly number[]> = signal([]);
export const cursor: ReadonlySignal<number | undefined> = computed(() => selection.value.at(-1));
/** The cell or the edge under the mouse. */
export const hovered: Signal<number | Edge | undefined> = signal(undefined);

const gameId = computed(() => store.doc.value.id);
effect(() => {
  gameId.value;
  selection.value = [];
});

/** The game as the board draws it: the editor shows the clues alone. */
export const shownGame: ReadonlySignal<Game> = computed(() =>
  editing.value ? { ...store.game.value, ...NO_PROGRESS, auto: false } : store.game.value,
);

const clues = computed(() => store.game.value.glyphs + store.game.value.givens);

const studied: ReadonlySignal<Derived<Game, SumdokuStudy> | null> = derived(
  () => shownGame.value,
  (game) => quick.call("sumdokuStudy", positionOf(game)),
);

/** It lags a frame behind a move, rather than flicker; one of another puzzle is never shown. */
export const study: ReadonlySignal<SumdokuStudy | undefined> = computed(() => {
  const { input, output } = studied.value ?? {};
  return input && input.glyphs + input.givens === clues.value ? output : undefined;
});

export const solved: ReadonlySignal<boolean> = computed(() => !editing.value && study.value?.solved === true);

/** Set while a survey takes long enough to be worth showing and stopping. */
export const slowSurvey: Signal<{ report: SumdokuSurveyReport; stop: () => void } | null> = signal(null);
const SLOW_AFTER_MS = 300;

const surveyed = derived(
  () => clues.value,
  async (text, outdated) => {
    const [stopper, started] = [new AbortController(), performance.now()];
    const stop = (): void => stopper.abort();
    outdated.addEventListener("abort", stop);
    const onProgress = (report: SumdokuSurveyReport): void => {
      if (performance.now() - started > SLOW_AFTER_MS) slowSurvey.value = { report, stop };
    };
    const puzzle = puzzleOf({ glyphs: text.slice(0, 108), givens: text.slice(108) });
    try {
      return await background().run("SumdokuSurvey", [puzzle], { signal: stopper.signal, onProgress });
    } finally {
      slowSurvey.value = null;
    }
  },
);

/** The editor's findings; those on the puzzle as it was an edit ago are `stale`. */
export const survey: ReadonlySignal<(SumdokuSurveyReport & { stale: boolean }) | undefined> = computed(() => {
  const answer = editing.value ? surveyed.value : null;
  return answer && !slowSurvey.value ? { ...answer.output, stale: answer.input !== clues.value } : undefined;
});

/** A cell's centre marks, or with automatic candidates those of them that it has not rubbed out. */
export function shownCentre(game: Game, cell: number): number {
  const marks = game.centre[cell] ?? 0;
  return game.auto ? (study.value?.candidates[cell] ?? 0) & (marks || ALL_DIGITS) : marks;
}
