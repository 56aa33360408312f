// The board that is played on.
import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commitTyped } from "./actions.ts";
import { type CellStates, Drawing } from "./Drawing.tsx";
import { type Game, sideOf, valuesOf } from "./game.ts";
import { errorLabel, Headline } from "./Headline.tsx";
import { aspectOf, unitsOf } from "./parts/layout.ts";
import { amount } from "./parts/numbers.ts";
import { pointerOf } from "./pointer.ts";
import type { PlayState } from "./state.ts";
import { unusedWords } from "./views.tsx";

/** In pixels. A board above 9×9 whose cells would be narrower opens enlarged. */
const READABLE_CELL = 28;

/** The smallest board is large enough as it is. */
export const canEnlarge = (game: Game): boolean => sideOf(game) > 4;

function Grid({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor } = state;
  const game = store.game.value;
  const preview = state.preview.value;
  const hint = advisor.step.value;
  const cursor = state.cursor.value;
  const held = state.held.value?.cell;
  const typed = state.typed.value;
  const aimed = preview ? state.hovered.value?.cell : undefined;
  const locked = new Set(game.locked);
  const refused = state.refusedGivens.value;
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
      score={preview?.score ?? state.score.value}
      statesOf={statesOf}
      draft={text !== undefined && cursor !== null ? { cell: cursor, content: text } : ghost}
      filling={preview ? (ghost?.cell ?? aimed) : undefined}
      effects={state.effects.value?.cells}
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

export function Board({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor, notices, enlarged } = state;
  const view = useRef<HTMLDivElement>(null);
  const side = useComputed(() => sideOf(store.game.value)).value;
  const isEnlarged = enlarged.value && canEnlarge(store.game.peek());
  const hinted = advisor.step.value?.cells;
  const focus = state.focus.value;

  const id = store.id.value;
  useLayoutEffect(() => {
    // The player's own choice outlasts a pause or a visit to another mode.
    if (state.sizedGame === id || !view.current) return;
    state.sizedGame = id;
    enlarged.value = side > 9 && view.current.offsetWidth / (side + 2) < READABLE_CELL;
  }, [id]);
  useLayoutEffect(() => {
    if (isEnlarged && hinted && view.current && !reveal(view.current, hinted)) enlarged.value = false;
  }, [hinted]);
  const focusAtMount = useRef(focus);
  useLayoutEffect(() => {
    if (focus?.on !== "board" || focus === focusAtMount.current) return;
    view.current?.querySelector<HTMLElement>(`[data-cell="${state.cursor.peek() ?? 0}"]`)?.focus();
  }, [focus]);
  // A move is announced together with the score that it led to.
  useSignalEffect(() => {
    const move = state.lastMove.value;
    const score = state.score.value;
    if (!score || !state.isCurrent.value || move?.game !== store.game.value) return;
    state.lastMove.value = null;
    notices.announce(`${move.description}. ${errorLabel(score)} ${amount(score.error)}.`);
  });

  const followFocus = ({ target }: FocusEvent): void => {
    const { cell } = (target as HTMLElement).dataset;
    if (cell === undefined || Number(cell) === state.cursor.peek()) return;
    commitTyped(state);
    state.cursor.value = Number(cell);
  };
  return (
    <div class="sg-board" style={{ "--side": side, "--aspect": aspectOf(side, true) }}>
      <Headline state={state} />
      <div
        ref={view}
        class={`sg-view ${isEnlarged ? "enlarged" : ""}`}
        onFocusIn={followFocus}
        {...pointerOf(state)}
      >
        <Grid state={state} />
      </div>
      <PrintedTray state={state} />
    </div>
  );
}

/** The browser's own Print leaves the panel out, so the tray is printed as a line of text. */
function PrintedTray({ state }: { state: PlayState }): JSX.Element {
  return <p class="sg-printed">{unusedWords(state.store.game.value)}</p>;
}
