// The Solve button: every case of the input, and the puzzle on the board.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Room } from "../puzzles/room.ts";
import { activeRoom } from "../puzzles/rooms.ts";
import { isSame } from "../state/format.ts";
import type { Doc } from "../state/history.ts";
import { announce, notify } from "../state/notices.ts";
import { activePanel } from "../state/view.ts";
import { showProblem } from "../ui/problems.ts";
import { Input } from "./input.ts";
import { closeDraft, loadDraft, openDraft } from "./intake.ts";
import { inTurn, openBench, openIndex, reading, restoreInput } from "./session.ts";
import { Solution, settings } from "./solution.ts";
import { solutionSentence } from "./wording.ts";

/** The answer to a board that is no input's case. It lasts as long as the board stays as it is. */
const own: Signal<{ room: Room; doc: Doc<object>; solution: Solution } | null> = signal(null);

export const boardSolution: ReadonlySignal<Solution | null> = computed(() =>
  own.value?.room === activeRoom.value ? own.value.solution : null,
);

/** The solution whose output is on offer. A text that is being read or edited outdates it. */
export const shownSolution: ReadonlySignal<Solution | null> = computed(() => {
  if (reading.value > 0 || (openDraft.value && activePanel.value === "contest")) return null;
  return openBench.value ? openBench.value.solution.value : boardSolution.value;
});

function dropOwn(): void {
  const solution = own.peek()?.solution;
  own.value = null;
  solution?.sweep.cancel();
  solution?.input.close();
}

effect(() => {
  if (!own.value) return;
  const { room, doc, solution } = own.value;
  if (room.store.doc.value !== doc || settings[room.kind].value !== solution.options) dropOwn();
});

/** Runs `solution`, and puts its case `index` on the board unless that has changed meanwhile. */
async function answer(room: Room, solution: Solution, index: number): Promise<void> {
  const before = room.store.doc.peek();
  const apply = (values: number[] | null): boolean => {
    if (!values || room.store.doc.peek() !== before) return false;
    batch(() => {
      room.applyAnswer(values);
      if (own.peek()?.solution === solution) own.value = { room, doc: room.store.doc.peek(), solution };
    });
    return true;
  };
  const { sweep } = solution;
  sweep.onInterrupted = (interrupted, values): void => {
    const isCurrent = solution.options === settings[room.kind].peek();
    if (interrupted === index && isCurrent && apply(values))
      notify("The best arrangement so far is on the board.");
  };
  sweep.start(index);
  // The board comes first, so that an output on offer means that the board has its answer too.
  if (await sweep.until((results) => results.standing(index) !== "waiting"))
    apply(await solution.values(index));
}

async function finish(solution: Solution, answering: Promise<void> | null): Promise<void> {
  await answering?.catch(showProblem);
  await solution.gatherOutput();
  if (solution.output.peek()) announce(solutionSentence(solution));
}

async function startSolving(): Promise<void> {
  const draft = activePanel.peek() === "contest" ? openDraft.peek() : null;
  if (draft?.kept.text.peek().trim() === "") closeDraft();
  else if (draft && !(await loadDraft())) return;
  await restoreInput();
  const [room, bench, index] = [activeRoom.peek(), openBench.peek(), openIndex.peek()];
  const [doc, puzzle] = [room.store.doc.peek(), room.puzzle()];
  const isCase = bench !== null && isSame(await bench.input.puzzle(index), puzzle);
  if (bench) {
    const solution = bench.currentSolution();
    solution.sweep.start(index);
    const answering = isCase && room.store.doc.peek() === doc ? answer(room, solution, index) : null;
    finish(solution, answering).catch(showProblem);
  }
  if (isCase || boardSolution.peek()?.sweep.phase.peek() === "running") return;
  const solution = new Solution(await Input.of(puzzle));
  dropOwn();
  own.value = { room, doc, solution };
  if (own.peek()) finish(solution, answer(room, solution, 0)).catch(showProblem);
}

export function solve(): void {
  inTurn(startSolving);
}
