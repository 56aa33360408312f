// The playable board: what each cell shows.

import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ASSISTS } from "./assists.ts";
import { type CellView, Drawing, type Tones, tonesIn } from "./Drawing.tsx";
import { digitAt, isGiven } from "./game.ts";
import { digitsOf, type Edge, edgesOf, peersOf } from "./parts/geometry.ts";
import { usePointer } from "./pointer.ts";
import type { PlayState } from "./state.ts";

/** What the board shades round the player's choice, unless a hint, the editor or a win has it. */
interface Focus {
  edges: readonly Edge[];
  peers: readonly number[];
  digit: number;
}

function focusOf(state: PlayState): Focus {
  const { store, advisor, editing, isOn } = state.context;
  if (advisor.advice.value || state.solved.value) return { edges: [], peers: [], digit: 0 };
  const game = store.game.value;
  const pointed = state.pointedEdge.value;
  const cell = state.selection.value.length === 1 ? state.cursor.value : undefined;
  const edges = pointed ? [pointed] : cell === undefined ? [] : edgesOf(cell);
  const named = edges.flatMap(({ cells }) => cells);
  if (editing.value || !isOn(ASSISTS.peers)) return { edges, peers: named, digit: 0 };
  const held = state.pen.value === "colour" ? null : state.heldKey.value;
  if (cell === undefined) return { edges, peers: named, digit: held ?? 0 };
  return { edges, peers: [...named, ...peersOf(cell)], digit: held ?? digitAt(game, cell) };
}

function cellView(state: PlayState, focus: Focus, cell: number): CellView {
  const { store, advisor } = state.context;
  const game = store.game.value;
  const step = advisor.step.value;
  const survey = state.survey.value;
  const digit = digitAt(game, cell);
  const working = step?.workings?.get(cell);
  const options = survey?.candidates[cell] ?? 0;
  const undecided = digitsOf(options).length > 1;
  return {
    digit,
    given: isGiven(game, cell),
    centre: undecided ? options : state.centreMarks(cell),
    corner: game.corner[cell],
    colour: Number(game.colours[cell]),
    // A player who pencils along sees their own marks.
    candidates: working?.centre === game.centre[cell] ? working?.candidates : undefined,
    struck: working?.struck,
    tones: {
      peer: focus.peers.includes(cell),
      same: digit > 0 && digit === focus.digit,
      ...(step?.spotlight && tonesIn(step.spotlight, cell)),
      undecided,
      conflict:
        survey?.clashingCells.includes(cell) ||
        state.conflicts.value.some(({ cells }) => cells.includes(cell)),
    },
  };
}

function edgeTones(state: PlayState, focus: Focus, index: number): Tones {
  return {
    pointed: focus.edges.some((edge) => edge.index === index),
    lit: state.context.advisor.step.value?.spotlight?.edges.includes(index),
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
    if (fresh.length > 0) state.context.notices.announce(`Conflict: ${fresh.join("; ")}.`);
  });
}

export function Board({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor, editing } = state.context;
  const board = useRef<HTMLDivElement>(null);
  const pointer = usePointer(state);
  useConflictAnnouncements(state);

  const followedMoves = useRef(state.cursorMoves.peek());
  const moves = state.cursorMoves.value;
  useLayoutEffect(() => {
    if (moves === followedMoves.current) return;
    followedMoves.current = moves;
    const cell = board.current?.querySelector<HTMLElement>(`[data-cell="${state.cursor.peek()}"]`);
    cell?.focus({ preventScroll: true });
  }, [moves]);

  const focus = focusOf(state);
  const looks = [
    editing.value && "editing",
    state.solved.value && !store.game.value.revealed && "solved",
    advisor.advice.value?.isBad && "dead-end",
  ];
  return (
    <Drawing
      label="Sumdoku"
      glyphs={store.game.value.glyphs}
      cell={(cell) => cellView(state, focus, cell)}
      edge={(edge) => edgeTones(state, focus, edge)}
      class={["playable", ...looks.filter(Boolean)].join(" ")}
      litDigit={focus.digit}
      play={{ selection: state.selection.value, attributes: { ...pointer, ref: board } }}
    />
  );
}
