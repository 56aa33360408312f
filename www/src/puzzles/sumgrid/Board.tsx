// The board that is played on.
import { type Signal, signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { announce } from "../../state/notices.ts";
import { counted } from "../../ui/figures.ts";
import { advice } from "./advice.ts";
import { effects, moveInHand, preview, puzzle, score, scoredGame, solverAnswer } from "./analysis.ts";
import { Caption, type Fact, fact, unusedFact } from "./Caption.tsx";
import type { CellStates } from "./Cell.tsx";
import { Figure } from "./Figure.tsx";
import { cellName, type Game, NONE, sideOf, store, valuesOf } from "./game.ts";
import { aim, cursor, describe, editing, entryAt, hand, lastDeed, piles, typed } from "./hand.ts";
import { notInTray, onBoardKey } from "./keyboard.ts";
import { amount, exact } from "./numbers.ts";
import { pointerHandlers } from "./pointer.ts";
import { verdict } from "./verdict.ts";

/** Whether a large board is drawn at a comfortable size, and scrolls. */
export const enlarged: Signal<boolean> = signal(false);

export function canEnlarge(game: Game): boolean {
  return sideOf(game) > 4;
}

function errorLabel(holes = 0): string {
  return holes > 0 ? "Provisional error" : "Error";
}

function facts(): Fact[] {
  const [shown, solver] = [preview.value?.score ?? score.value, solverAnswer.value];
  return [
    fact(errorLabel(shown?.holes), shown?.error),
    fact("Target", shown?.target),
    fact(solver?.optimal ? "Optimum" : "Solver", solver?.error),
    fact("Bound", solver?.bound),
    unusedFact(piles.value),
  ];
}

/** The move being aimed, else the number in hand, else how the game stands. */
function remark(): string {
  const [game, now, next, held] = [store.game.value, score.value, preview.value, hand.value];
  if (now && next)
    return `Error ${amount(now.error)} → ${amount(next.score.error)}. ${describe(game, next.move)}.`;
  if (editing.value) return "Editing the puzzle.";
  if (!held && typed.value) return notInTray(typed.value);
  if (held) {
    const value = game.list[entryAt(game, held)];
    if (value === undefined) return `Choose a number for ${cellName(game, held.cell ?? 0)} from the tray.`;
    return `Choose a place for ${exact(value)}; each shows its effect on the error.`;
  }
  if (now?.holes)
    return `Provisional: ${counted(now.holes, "empty cell")}, each taken as the tray’s average.`;
  return verdict.value ? `${verdict.value.title} ${verdict.value.text}` : "";
}

function Standing(): JSX.Element {
  // A move is read out together with the score that it led to.
  useSignalEffect(() => {
    const [deed, now] = [lastDeed.value, score.value];
    if (!now || !deed || deed.game !== scoredGame.value) return;
    announce(`${deed.text} ${errorLabel(now.holes)} ${amount(now.error)}. ${verdict.value?.title ?? ""}`);
  });
  return (
    <Caption facts={facts()}>
      <p class="screen-only">{remark()}</p>
    </Caption>
  );
}

function Grid(): JSX.Element {
  const [game, move, hinted] = [store.game.value, moveInHand.value, advice.value?.move];
  const [at, held] = [cursor.value, hand.value?.cell];
  const values = valuesOf(game, game.placed);
  const [entry, target] = move ?? hinted ?? [NONE, NONE];
  const ghost = target !== NONE && values[target] === undefined ? target : NONE;
  if (ghost !== NONE) values[ghost] = game.list[entry];
  const aimed = move ? aim.value?.cell : undefined;
  const locked = new Set(game.locked);
  const statesOf = (cell: number): CellStates => ({
    locked: locked.has(cell),
    held: cell === held,
    hinted: hinted && (cell === hinted[1] || game.placed[cell] === hinted[0]),
    cursor: cell === at,
    aimed: cell === aimed,
    ghost: cell === ghost,
  });
  return (
    <Figure
      label="Sum-grid board"
      puzzle={puzzle.value}
      values={values}
      placed={game.placed}
      score={score.value}
      preview={preview.value?.score}
      statesOf={statesOf}
      effects={effects.value?.cells}
      focus={at ?? Math.max(0, game.givens.indexOf(0))}
      lit={aimed ?? at}
    />
  );
}

function followFocus({ target }: FocusEvent): void {
  const cell = (target as HTMLElement).dataset.cell;
  if (cell !== undefined) cursor.value = Number(cell);
}

export function Board(): JSX.Element {
  const game = store.game.value;
  const looks = [enlarged.value && canEnlarge(game) && "enlarged", verdict.value?.earned && "earned"];
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the events of the grid's cells */}
      <div
        class={`sg-board ${looks.filter(Boolean).join(" ")}`}
        style={{ "--side": sideOf(game) }}
        onKeyDown={onBoardKey}
        onFocusIn={followFocus}
        {...pointerHandlers}
      >
        <Grid />
      </div>
      <Standing />
    </>
  );
}
