// The playable board: what each cell shows, and what the pointer does.
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../state/notices.ts";
import type { SumdokuReason } from "../../worker/protocol.ts";
import { Caption } from "./Caption.tsx";
import { type CellView, Grid, type Tones, tonesIn } from "./Grid.tsx";
import { digitAt, isGiven, store } from "./game.ts";
import { digitsOf, type Edge, edgesOf, GLYPH_RADIUS, shareUnit } from "./geometry.ts";
import { lesson } from "./hints.ts";
import { extendSelection, onKeyDown } from "./keyboard.ts";
import { cycleGlyph } from "./moves.ts";
import {
  cursor,
  editing,
  hovered,
  selection,
  shownCentre,
  shownGame,
  solved,
  study,
  survey,
} from "./session.ts";

/** How far from an edge's middle a tap still changes its glyph, in cells. */
const EDIT_REACH = 0.3;
/** A drag takes only cells that it crosses this near their middle, so that diagonals are clean. */
const DRAG_REACH = 0.45;
const FEW_CANDIDATES = 4;

function shownReasons(): SumdokuReason[] {
  const { hint, explained, focus } = lesson.value ?? {};
  return hint && explained ? hint.reasons.filter((_, index) => index === (focus ?? index)) : [];
}

/** What the hint under way shows of a cell. */
function taught(cell: number): Partial<CellView> & { tones: Tones } {
  const reasons = shownReasons();
  const last = reasons.at(-1);
  if (!last)
    return { tones: { region: lesson.value?.hint.region.includes(cell), target: isOnlyLookedAt(cell) } };
  const tones = tonesIn(last.spotlight, cell);
  const changes = reasons.flatMap(({ candidates }) => candidates.filter(([changed]) => changed === cell));
  const left = changes.at(-1)?.[2];
  tones.cause = !tones.target && reasons.some(({ spotlight }) => spotlight.causes.includes(cell));
  if (left === undefined) return { tones };
  const struck = changes.reduce((all, [, before, after]) => all | (before & ~after), 0);
  // Long lists of candidates are clutter, unless one reason is singled out and rests on them.
  const matters =
    digitsOf(left).length <= FEW_CANDIDATES || (reasons.length === 1 && last.candidates.length <= 2);
  return { tones, candidates: matters ? left : 0, struck };
}

function isOnlyLookedAt(cell: number): boolean {
  const region = lesson.value?.hint.region;
  return region?.length === 1 && region[0] === cell;
}

function cellView(cell: number): CellView {
  const [game, focus, findings] = [shownGame.value, cursor.value, survey.value];
  const digit = digitAt(game, cell);
  const options = findings?.candidates[cell] ?? 0;
  const undecided = digitsOf(options).length > 1;
  const alone =
    focus !== undefined && selection.value.length === 1 && !editing.value && !solved.value && !lesson.value;
  const { tones, ...teaching } = taught(cell);
  return {
    digit,
    given: isGiven(game, cell),
    centre: undecided ? options : shownCentre(game, cell),
    corner: game.corner[cell],
    ...teaching,
    tones: {
      peer: alone && shareUnit(cell, focus),
      same: alone && digit > 0 && digit === digitAt(game, focus),
      ...tones,
      undecided,
      conflict:
        findings?.clashingCells.includes(cell) ||
        study.value?.conflicts.some(({ cells }) => cells.includes(cell)),
    },
  };
}

function edgeTones(index: number): Tones {
  const subject = hovered.value ?? cursor.value;
  const inHand = typeof subject === "number" ? edgesOf(subject) : [subject];
  return {
    pointed: !lesson.value && !solved.value && inHand.some((edge) => edge?.index === index),
    lit: shownReasons().some(({ spotlight }) => spotlight.edges.includes(index)),
    conflict:
      survey.value?.clashingEdges.includes(index) ||
      study.value?.conflicts.some(({ edge }) => edge === index),
  };
}

/** What is under the pointer, and how far it is from the middle of its cell. */
function locate(event: MouseEvent): { cell: number; edge: Edge | undefined; offset: number } {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const [x, y] = [((event.clientX - box.left) / box.width) * 9, ((event.clientY - box.top) / box.height) * 9];
  const within = (at: number): number => Math.min(8, Math.max(0, Math.floor(at)));
  const cell = within(y) * 9 + within(x);
  const reach = editing.peek() ? EDIT_REACH : GLYPH_RADIUS;
  const edge = edgesOf(cell).find((near) => Math.hypot(near.x - x, near.y - y) <= reach);
  return { cell, edge, offset: Math.hypot(x - within(x) - 0.5, y - within(y) - 0.5) };
}

let dragging = false;

const events: JSX.IntrinsicElements["div"] = {
  onPointerDown(event) {
    if (event.button !== 0) return;
    const { cell, edge } = locate(event);
    const adding = event.shiftKey || event.ctrlKey || event.metaKey;
    dragging = !(edge && editing.peek());
    if (edge && !dragging) cycleGlyph(edge);
    else if (!adding) selection.value = [cell];
    else if (!selection.peek().includes(cell)) extendSelection(cell);
    else {
      selection.value = selection.peek().filter((other) => other !== cell);
      dragging = false;
    }
  },
  onPointerMove(event) {
    const { cell, edge, offset } = locate(event);
    dragging &&= event.buttons === 1;
    if (dragging && offset < DRAG_REACH && cell !== cursor.peek()) extendSelection(cell);
    if (event.pointerType === "mouse") hovered.value = edge ?? cell;
  },
  onPointerLeave() {
    hovered.value = undefined;
  },
  // The pointer has selected already; the browser would focus the cell under a glyph too.
  onMouseDown: (event) => event.preventDefault(),
  onFocusIn({ target }) {
    const cell = Number((target as HTMLElement).dataset.cell);
    if (!selection.peek().includes(cell)) selection.value = [cell];
  },
};

export function Board(): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  const focusCursor = (): void =>
    board.current
      ?.querySelector<HTMLElement>(`[data-cell="${cursor.peek()}"]`)
      ?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (board.current && onKeyDown(event, board.current)) focusCursor();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  // A hint's button is gone once it has made its move.
  useEffect(() => {
    if (document.activeElement === document.body) focusCursor();
  }, [selection.value]);
  // On a phone, the buttons that start a game or the editor are a scroll away from the board.
  useEffect(() => {
    if (board.current && board.current.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  }, [store.doc.value.id, editing.value]);

  const known = useRef<readonly string[] | undefined>(undefined);
  useSignalEffect(() => {
    const sentences = study.value?.conflicts.map(({ sentence }) => sentence);
    const fresh = known.current && sentences?.filter((sentence) => !known.current?.includes(sentence));
    known.current = sentences;
    if (fresh?.length) announce(`Conflict: ${fresh.join("; ")}.`);
  });
  const isSolved = solved.value;
  useEffect(() => {
    if (isSolved) announce("Solved. Every row, column, box and glyph is satisfied.");
  }, [isSolved]);

  const state = editing.value
    ? "editing"
    : isSolved && !shownGame.value.revealed
      ? "solved"
      : lesson.value?.explained
        ? "teaching"
        : "";
  return (
    <>
      <Grid
        label="Sumdoku"
        glyphs={shownGame.value.glyphs}
        cell={cellView}
        edge={edgeTones}
        class={`playable ${state} ${lesson.value?.hint.mistake ? "dead-end" : ""}`}
        play={{ selection: selection.value, ref: board, events: { ...events, onPointerUp: focusCursor } }}
      />
      <Caption />
    </>
  );
}
