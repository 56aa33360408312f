// One cell of a board.
// biome-ignore-all lint/a11y/useSemanticElements: cells are placed freely, which a table's cannot be
// biome-ignore-all lint/a11y/useFocusableInteractive: only a playable board's cells take the focus
import type { CSSProperties, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SumgridPuzzle } from "../../worker/protocol.ts";
import { cellName } from "./game.ts";
import { type Layout, type Rect, unitsOf } from "./layout.ts";
import { exact, signed } from "./numbers.ts";

/** The states that a cell can be in, with what a screen reader says for each. */
const STATES = {
  locked: "locked",
  held: "selected",
  hinted: "part of the hint",
  moved: "just moved",
  faulty: "faulty",
  cursor: "",
  aimed: "",
  ghost: "",
};
export type CellStates = Partial<Record<keyof typeof STATES, boolean>>;

const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;

export function at([x, y, width, height]: Rect): CSSProperties {
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

interface Props {
  puzzle: SumgridPuzzle;
  layout: Layout;
  cell: number;
  value: number | undefined;
  effect: number | undefined;
  states: CellStates;
  /** Every unit's deviation, in words. */
  spokenUnits: readonly string[] | undefined;
  tabIndex: number | undefined;
}

function draw({ puzzle, layout, cell, value, effect, states, spokenUnits, tabIndex }: Props): JSX.Element {
  const names = namesOf(states);
  const [kind, trend] = [puzzle.givens[cell] === 0 ? "" : "given", (effect ?? 0) < 0 ? "better" : ""];
  const [text, full] = value === undefined ? ["", ""] : [layout.cellText(value), exact(value)];
  const spoken = [
    cellName(puzzle, cell),
    value === undefined || states.ghost ? "empty" : full,
    kind,
    ...names.map((state) => STATES[state]),
    effect === undefined ? "" : `error ${signed(effect)} if placed here`,
    ...unitsOf(layout.order, cell).map((unit) => spokenUnits?.[unit]),
  ];
  return (
    <div
      role="gridcell"
      class={`sg-cell ${kind} ${trend} ${names.join(" ")}`}
      style={at(layout.cells[cell] as Rect)}
      data-cell={cell}
      tabIndex={tabIndex}
      aria-label={spoken.filter(Boolean).join(", ")}
      title={text === full ? undefined : full}
    >
      <span class="sg-number">{text}</span>
      {effect !== undefined && layout.roomy && <small>{layout.noteText(effect)}</small>}
    </div>
  );
}

function namesOf(states: CellStates): (keyof CellStates)[] {
  return (Object.keys(states) as (keyof CellStates)[]).filter((state) => states[state]);
}

/** Aiming a move changes only a few of up to 625 cells, so the others are not drawn again. */
export function Cell(props: Props): JSX.Element {
  const { layout, cell, value, effect, states, spokenUnits, tabIndex } = props;
  return useMemo(
    () => draw(props),
    [layout, cell, value, effect, namesOf(states).join(), spokenUnits, tabIndex],
  );
}
