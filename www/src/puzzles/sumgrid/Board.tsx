// The board that is played on.
import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CellStates, Drawing } from "./Drawing.tsx";
import { sideOf, valuesOf } from "./game.ts";
import { errorLabel, errorText, Headline } from "./parts/Headline.tsx";
import { unitsOf } from "./parts/layout.ts";
import type { PointerHandlers } from "./pointer.ts";
import type { PlayState } from "./state.ts";
import { unusedWords } from "./views.tsx";

export interface ViewProps {
  state: PlayState;
  pointer: PointerHandlers;
}

function Grid({ state }: { state: PlayState }): JSX.Element {
  const { store, hand, scoring, editor, advisor } = state;
  const game = store.game.value;
  const preview = scoring.preview.value;
  const hint = advisor.step.value;
  const cursor = hand.cursor.value;
  const held = hand.held.value?.cell;
  const typed = hand.typed.value;
  const aimed = preview ? hand.aim.value?.cell : undefined;
  const locked = new Set(game.locked);
  const refused = editor.refusedGivens.value;
  const statesOf = (cell: number): CellStates => ({
    locked: locked.has(cell),
    held: cell === held,
    hinted: hint?.cells?.includes(cell),
    faulty: refused.has(cell),
    cursor: cell === cursor,
    aimed: cell === aimed,
  });
  const proposed = preview?.move ?? hint?.move;
  const ghost = proposed?.kind === "put" ? { cell: proposed.cell, content: proposed.value } : null;
  const text = typed ?? refused.get(cursor ?? 0)?.text;
  const active = aimed ?? cursor;
  return (
    <Drawing
      label="Sum-grid board"
      puzzle={game}
      values={valuesOf(game, game.placed)}
      placed={game.placed}
      score={preview?.score ?? scoring.score.value}
      statesOf={statesOf}
      draft={text !== undefined && cursor !== null ? { cell: cursor, content: text } : ghost}
      filling={preview ? (ghost?.cell ?? aimed) : undefined}
      effects={scoring.effects.value?.cells}
      focus={cursor ?? Math.max(0, game.givens.indexOf(0))}
      activeUnits={active === null ? [] : unitsOf(sideOf(game), active)}
      hintedUnits={hint?.units}
    />
  );
}

/** Scrolls an enlarged board to the middle of `cells`, and says whether all of them are then in view. */
function reveal(view: HTMLElement, cells: readonly number[]): boolean {
  const boxes = cells.flatMap(
    (cell) => view.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect() ?? [],
  );
  const first = boxes[0];
  const last = boxes.at(-1);
  const frame = view.getBoundingClientRect();
  if (!first || !last) return true;
  view.scrollBy(
    (first.left + last.right - frame.left - frame.right) / 2,
    (first.top + last.bottom - frame.top - frame.bottom) / 2,
  );
  // The sums stay in view along two edges, and take some of the room.
  return Math.max(Math.abs(first.x - last.x), Math.abs(first.y - last.y)) + first.width < frame.width / 2;
}

export function Board({ state, pointer }: ViewProps): JSX.Element {
  const { store, hand, typing, scoring, advisor, notices, enlarged } = state;
  const view = useRef<HTMLDivElement>(null);
  const side = useComputed(() => sideOf(store.game.value)).value;
  const isEnlarged = enlarged.value && side > 4;
  const hinted = advisor.step.value?.cells;
  const focus = hand.focus.value;

  useLayoutEffect(() => {
    if (isEnlarged && hinted && view.current && !reveal(view.current, hinted)) enlarged.value = false;
  }, [hinted]);
  const focusAtMount = useRef(focus);
  useLayoutEffect(() => {
    if (focus?.on !== "board" || focus === focusAtMount.current) return;
    view.current?.querySelector<HTMLElement>(`[data-cell="${hand.cursor.peek() ?? 0}"]`)?.focus();
  }, [focus]);
  // A move is read out together with the score that it led to.
  useSignalEffect(() => {
    const move = hand.lastMove.value;
    const score = scoring.score.value;
    if (!score || !scoring.isCurrent.value || move?.game !== store.game.value) return;
    hand.lastMove.value = null;
    notices.announce(`${move.description}. ${errorLabel(score)} ${errorText(score)}.`);
  });

  const followFocus = ({ target }: FocusEvent): void => {
    const { cell } = (target as HTMLElement).dataset;
    if (cell === undefined || Number(cell) === hand.cursor.peek()) return;
    typing.commit();
    hand.cursor.value = Number(cell);
  };
  return (
    <div class="sg-board">
      <Headline state={state} />
      <div
        ref={view}
        class={`sg-view ${isEnlarged ? "enlarged" : ""}`}
        style={{ "--side": side }}
        onFocusIn={followFocus}
        {...pointer}
      >
        <Grid state={state} />
      </div>
      <PrintedTray state={state} />
    </div>
  );
}

/** The browser's own Print leaves the panel out. */
function PrintedTray({ state }: { state: PlayState }): JSX.Element {
  return <p class="sg-printed">{unusedWords(state.store.game.value)}</p>;
}
