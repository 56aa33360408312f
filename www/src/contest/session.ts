// Which input is showing. That is always the one that the board's game came from.
import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { activeRoom, rooms } from "../puzzles/rooms.ts";
import { showProblem } from "../ui/problems.ts";
import { Bench } from "./bench.ts";
import { Input } from "./input.ts";
import { fetchText, ownTexts } from "./library.ts";

/** How many inputs keep their answers in memory. Older ones keep only their text. */
const MAX_BENCHES = 6;

export const benches: Signal<readonly Bench[]> = signal([]);
/** How many texts are being read. Until they are, what is showing may be out of date. */
export const reading: Signal<number> = signal(0);
const missingKey: Signal<string | null> = signal(null);

export const openKey: ReadonlySignal<string | undefined> = computed(
  () => activeRoom.value.store.doc.value.source?.input,
);
export const openIndex: ReadonlySignal<number> = computed(
  () => activeRoom.value.store.doc.value.source?.index ?? 0,
);
export const openBench: ReadonlySignal<Bench | null> = computed(() => {
  const fits = ({ key, input }: Bench): boolean =>
    key === openKey.value && input.kind === activeRoom.value.kind && openIndex.value < input.count;
  return benches.value.find(fits) ?? null;
});
/** The board came from an input that storage no longer has. */
export const isInputMissing: ReadonlySignal<boolean> = computed(() => openKey.value === missingKey.value);

let queue: Promise<void> = Promise.resolve();

/** Runs `task` after those before it, so that Solve straight after a paste finds the input read. */
export function inTurn(task: () => Promise<void>): void {
  queue = queue.then(task).catch(showProblem);
}

export function readInTurn(task: () => Promise<void>): void {
  reading.value = reading.peek() + 1;
  inTurn(() => task().finally(() => reading.value--));
}

function isOnBoard({ key, input }: Bench): boolean {
  return rooms[input.kind].store.doc.value.source?.input === key;
}

export function shelve(bench: Bench): void {
  const all = [bench, ...benches.peek().filter((other) => other !== bench)];
  benches.value = all.filter((other, age) => age < MAX_BENCHES || isOnBoard(other));
}

/** Reads the board's input from storage, unless it is at hand. */
export async function restoreInput(): Promise<void> {
  const key = openKey.peek();
  if (key === undefined || benches.peek().some((bench) => bench.key === key)) return;
  const kept = await fetchText(key);
  const input = kept && (await Input.read(kept.text.peek(), kept.reading));
  if (!kept || !(input instanceof Input)) {
    missingKey.value = key;
    return;
  }
  const bench = new Bench(key, kept.labels.name, input);
  const [output] = ownTexts().find(([, about]) => about.answers === key) ?? [];
  if (output) bench.theirs.value = await fetchText(output);
  shelve(bench);
}

let latestOpening = 0;

/** Puts a case on the board, and then our answer if it has one and `blank` is not asked for. */
export async function openCase(bench: Bench, index: number, blank = false): Promise<void> {
  const opening = ++latestOpening;
  const answer = blank ? null : bench.solution.peek()?.values(index);
  const [puzzle, values] = await Promise.all([bench.input.puzzle(index), answer]);
  if (opening !== latestOpening) return;
  const room = rooms[bench.input.kind];
  room.load(puzzle, { input: bench.key, index });
  if (values) room.applyAnswer(values);
}

export function followBoard(): void {
  effect(() => {
    if (openKey.value !== undefined && !untracked(() => openBench.value)) readInTurn(restoreInput);
  });
  let onBoards: Bench[] = [];
  effect(() => {
    const now = benches.value.filter(isOnBoard);
    for (const left of onBoards.filter((bench) => !now.includes(bench))) {
      left.rest();
      left.input.close();
    }
    onBoards = now;
  });
}
