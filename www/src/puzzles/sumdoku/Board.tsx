// The playable board: what each cell shows.
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type CellView, Drawing, type Tones, tonesIn } from "./Drawing.tsx";
import { digitAt, isGiven } from "./game.ts";
import { ALL_DIGITS, digitsOf, type Edge, edgesOf, peersOf } from "./parts/geometry.ts";
import { pointerOf } from "./pointer.ts";
import { ASSISTS, type PlayState } from "./state.ts";

/** What is shaded because of the selected cell, the held digit or the sign under the mouse. */
interface Shading {
  edges: readonly Edge[];
  peers: readonly number[];
  digit: number;
}

function shadingOf(state: PlayState): Shading {
  const { store, advisor, editing, isOn } = state;
  if (advisor.advice.value || state.solved.value) return { edges: [], peers: [], digit: 0 };
  const game = store.game.value;
  const hovered = state.hovered.value;
  const cell = state.selection.value.length === 1 ? state.cursor.value : undefined;
  const edges = hovered ? [hovered] : cell === undefined ? [] : edgesOf(cell);
  const named = edges.flatMap(({ cells }) => cells);
  if (editing.value || !isOn(ASSISTS.peers)) return { edges, peers: named, digit: 0 };
  const held = state.pen.value === "colour" ? null : state.held.value;
  if (cell === undefined) return { edges, peers: named, digit: held ?? 0 };
  return { edges, peers: [...named, ...peersOf(cell)], digit: held ?? digitAt(game, cell) };
}

/** A cell's centre marks, or with automatic candidates those that the player has not taken out. */
function centreMarks({ store, study }: PlayState, cell: number): number {
  const { centre, auto } = store.game.value;
  const marks = centre[cell] ?? 0;
  return auto ? (study.value?.candidates[cell] ?? 0) & (marks || ALL_DIGITS) : marks;
}

function cellView(state: PlayState, shading: Shading, cell: number): CellView {
  const { store, advisor } = state;
  const game = store.game.value;
  const step = advisor.step.value;
  const survey = state.survey.value;
  const digit = digitAt(game, cell);
  const elimination = step?.eliminations?.get(cell);
  const options = survey?.candidates[cell] ?? 0;
  const undecided = digitsOf(options).length > 1;
  return {
    digit,
    given: isGiven(game, cell),
    centre: undecided ? options : centreMarks(state, cell),
    corner: game.corner[cell],
    colour: Number(game.colours[cell]),
    // Marks that were changed since the hint was given take the place of its candidates.
    candidates: elimination?.centre === game.centre[cell] ? elimination?.candidates : undefined,
    struck: elimination?.struck,
    tones: {
      peer: shading.peers.includes(cell),
      same: digit > 0 && digit === shading.digit,
      ...(step?.spotlight && tonesIn(step.spotlight, cell)),
      undecided,
      conflict:
        survey?.clashingCells.includes(cell) ||
        state.conflicts.value.some(({ cells }) => cells.includes(cell)),
    },
  };
}

function edgeTones(state: PlayState, shading: Shading, index: number): Tones {
  return {
    pointed: shading.edges.some((edge) => edge.index === index),
    lit: state.advisor.step.value?.spotlight?.edges.includes(index),
    conflict:
      state.survey.value?.clashingEdges.includes(index) ||
      state.conflicts.value.some(({ edge }) => edge === index),
  };
}

function useConflictAnnouncements(state: PlayState): void {
  const known = useRef<readonly string[]>([]);
  useSignalEffect(() => {
    const sentences = state.conflicts.value.map(({ sentence }) => sentence);
    const fresh = sentences.filter((sentence) => !known.current.includes(sentence));
    known.current = sentences;
    if (fresh.length > 0) state.notices.announce(`Conflict: ${fresh.join("; ")}.`);
  });
}

export function Board({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor, editing } = state;
  const board = useRef<HTMLDivElement>(null);
  useConflictAnnouncements(state);

  const followedMoves = useRef(state.cursorMoves.peek());
  const moves = state.cursorMoves.value;
  useLayoutEffect(() => {
    if (moves === followedMoves.current) return;
    followedMoves.current = moves;
    const cell = board.current?.querySelector<HTMLElement>(`[data-cell="${state.cursor.peek()}"]`);
    cell?.focus({ preventScroll: true });
  }, [moves]);

  const shading = shadingOf(state);
  const looks = [
    state.solved.value && !store.game.value.revealed && "solved",
    advisor.advice.value?.isBad && "dead-end",
  ];
  return (
    <Drawing
      label="Sumdoku"
      glyphs={store.game.value.glyphs}
      cell={(cell) => cellView(state, shading, cell)}
      edge={(edge) => edgeTones(state, shading, edge)}
      class={["playable", ...looks.filter(Boolean)].join(" ")}
      isEdited={editing.value}
      litDigit={shading.digit}
      play={{ selection: state.selection.value, attributes: { ...pointerOf(state), ref: board } }}
    />
  );
}
