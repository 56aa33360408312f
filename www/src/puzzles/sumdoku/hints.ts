// What the solver tells a player: hints, and a check of the digits.
import { counted } from "../../ui/figures.ts";
import type { SumdokuHint, SumdokuReason } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { cluesKey, digitsKey, filledPuzzleOf, type Game, positionOf } from "./game.ts";
import { withDigit, withErased, withoutMarks } from "./moves.ts";
import { cellName, digitsOf } from "./parts/geometry.ts";
import { ASSISTS, type Elimination, type PlayState, type Step } from "./state.ts";

/** A longer list of candidates is shown only where the step depends on it. */
const FEW_CANDIDATES = 4;
/** Up to this many cells are pointed out one by one, and more as a group. */
const FEW_CELLS = 3;

export const NO_SOLUTION: Advice<Step> = {
  title: "No solution",
  steps: [{ text: "This puzzle has no solution: its clues clash. Edit shows which." }],
  isBad: true,
  free: true,
};

function pointingAt(text: string, targets: number[], region: number[] = []): Step {
  return { text, cells: [...targets, ...region], spotlight: { targets, region, causes: [], edges: [] } };
}

function stepOf(
  { sentence, spotlight, candidates }: SumdokuReason,
  earlier: SumdokuReason[],
  game: Game,
): Step {
  const eliminations = new Map<number, Elimination>();
  for (const [cell, before, after] of [...earlier.flatMap((reason) => reason.candidates), ...candidates]) {
    const isDependedOn = candidates.length <= FEW_CELLS && candidates.some(([at]) => at === cell);
    eliminations.set(cell, {
      candidates: isDependedOn || digitsOf(after).length <= FEW_CANDIDATES ? after : undefined,
      centre: game.centre[cell],
      struck: (eliminations.get(cell)?.struck ?? 0) | (before & ~after),
    });
  }
  return { text: sentence, cells: [...spotlight.targets, ...spotlight.causes], spotlight, eliminations };
}

function findHint(game: Game, { workers, signal }: Job): Promise<SumdokuHint> {
  return workers.background().run("sumdokuHint", [positionOf(game)], { signal });
}

/** Where to look, then each reason, and then the move. */
export async function hint(state: PlayState, job: Job): Promise<Advice<Step>> {
  const { store } = state;
  const game = store.game.peek();
  const found = await findHint(game, job);
  const { title, look, region, reasons, mistake } = found;
  if (reasons.length === 0) return { title, steps: [{ text: look }], isBad: mistake, free: true };
  const faultyMarks = mistake ? found.marks : [];
  return {
    title,
    isBad: mistake,
    steps: [
      region.length <= FEW_CELLS ? pointingAt(look, region) : pointingAt(look, [], region),
      ...reasons.map((reason, index) => stepOf(reason, reasons.slice(0, index), game)),
    ],
    action: { label: found.action, run: () => applyHint(state, found) },
    // Pencil marks leave the hint open, unless it is about those marks.
    stillHolds: () =>
      digitsKey(store.game.peek()) === digitsKey(game) &&
      faultyMarks.every(([cell]) => store.game.peek().centre[cell] === game.centre[cell]),
  };
}

function applyHint(state: PlayState, { digits, marks, action }: SumdokuHint): void {
  const { store, notices, isOn } = state;
  const pencilled = new Map(marks);
  const unmarked = withoutMarks(store.game.peek(), "centre", [...pencilled.keys()]);
  let game: Game = { ...unmarked, centre: unmarked.centre.map((mask, cell) => pencilled.get(cell) ?? mask) };
  for (const [cell, digit] of digits) game = withDigit(game, cell, digit, isOn(ASSISTS.tidy));
  store.move(game);
  state.selection.value = digits.slice(0, 1).map(([cell]) => cell);
  notices.announce(`Done: ${action}.`);
}

/** Points out the wrong digits, and offers to go back to before the first of them. It counts as a hint. */
export async function check(state: PlayState, job: Job): Promise<Advice<Step>> {
  const { store, notices } = state;
  const game = store.game.peek();
  const past = store.past();
  const { mistake, digits, reasons } = await findHint(game, job);
  if (mistake && reasons.length === 0) return NO_SOLUTION;
  const wrong = mistake ? digits.map(([cell]) => cell) : [];
  // Before `start`, the clues were still being edited.
  const start = past.map(cluesKey).findLastIndex((clues) => clues !== cluesKey(game)) + 1;
  const positions = past.slice(start).map(filledPuzzleOf);
  const lastCorrect = await job.workers.background().run("sumdokuRewind", [positions], job);
  store.note({ hints: store.facts.peek().hints + 1 });

  const stillHolds = (): boolean => digitsKey(store.game.peek()) === digitsKey(game);
  if (wrong.length === 0)
    return { title: "No mistakes", steps: [{ text: "Every digit so far is right." }], stillHolds };
  const title = counted(wrong.length, "wrong digit");
  const names =
    wrong.length <= FEW_CELLS
      ? new Intl.ListFormat("en-GB").format(wrong.map(cellName))
      : "The outlined digits";
  const finding = `${names} ${wrong.length === 1 ? "is" : "are"} wrong.`;
  if (lastCorrect === undefined) {
    const action = { label: "Erase", run: () => store.move(withErased(store.game.peek(), wrong)) };
    return { title, steps: [pointingAt(finding, wrong)], action, isBad: true, stillHolds };
  }
  const moves = counted(positions.length - 1 - lastCorrect, "move");
  const goBack = (): void => {
    store.goBackTo(start + lastCorrect);
    notices.show("Back before the first mistake. Redo brings your moves back.");
  };
  return {
    title,
    steps: [pointingAt(`${finding} You can go back ${moves}, to before the first mistake.`, wrong)],
    action: { label: "Go back", run: goBack, manual: true },
    isBad: true,
    stillHolds,
  };
}
