// The line under the board: a refusal, the move that is being made, or the cursor's cell and its sums.
import type { JSX } from "preact";
import { cellName, sideOf, valuesOf } from "./game.ts";
import { UNIT_KINDS, unitsOf, unitWords } from "./parts/layout.ts";
import { exact, notationOf } from "./parts/numbers.ts";
import type { PlayState } from "./state.ts";

function editorProblem(state: PlayState): string {
  const { store } = state;
  const refused = state.refusedGivens.value;
  const cell = [state.cursor.value ?? 0, ...refused.keys()].find((each) => refused.has(each));
  if (cell !== undefined) {
    return `${cellName(store.game.value, cell)}: ${refused.get(cell)?.refusal.message}. Mend it, or empty the cell.`;
  }
  const { place, message } = state.listDraft.value?.refusal ?? {};
  if (message) return `${place ? `Line ${place[0]}, column ${place[1]}` : "The list"}: ${message}.`;
  return "";
}

function remark(state: PlayState): string {
  const { store, editing } = state;
  const game = store.game.value;
  const score = state.score.value;
  const preview = state.preview.value;
  const cell = state.cursor.value;
  const held = state.held.value;
  const typed = state.typed.value;
  if (editing.value) return "Choose a cell and type its given. The list holds the numbers to place.";
  if (preview) return `${preview.description}${typed === null ? "" : ": press Enter"}.`;
  if (typed !== null) return `${cellName(game, cell ?? 0)}: ${typed}`;
  if (held?.value !== undefined) return `Choose a cell for ${exact(held.value)}.`;
  if (cell !== null && score) {
    const value = valuesOf(game, game.placed)[cell];
    const status = game.givens[cell] !== 0 ? ", given" : game.locked.includes(cell) ? ", locked" : "";
    const units = unitsOf(sideOf(game), cell).map(
      (unit, kind) => `${UNIT_KINDS[kind]} ${unitWords(score, unit)}`,
    );
    const content = value === undefined ? "" : ` is ${exact(value)}${status}`;
    return `${cellName(game, cell)}${content}: ${units.join(", ")}.`;
  }
  if (score?.holes === 0) return state.solved.value ? "" : "Swap numbers to lower the error.";
  return "Choose an empty cell, then a number from the tray.";
}

export function Caption({ state }: { state: PlayState }): JSX.Element {
  const problem = editorProblem(state);
  const refusal = state.refusal.value;
  if (problem) {
    return (
      <p class="sg-problem" role="alert">
        {problem}
      </p>
    );
  }
  if (refusal) return <p class="sg-problem">{refusal}</p>;
  return (
    <p>
      {remark(state)} <strong>{notationOf(state.store.game.value).note}</strong>
    </p>
  );
}
