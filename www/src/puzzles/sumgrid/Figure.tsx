// The grid with a signed bar beside each row, under each column and at the foot of each box.
// biome-ignore-all lint/a11y/useSemanticElements: cells are placed freely, which a table's cannot be
// biome-ignore-all lint/a11y/useFocusableInteractive: only a playable board's cells take the focus
import type { CSSProperties, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SumgridPuzzle, SumgridScore } from "../../worker/protocol.ts";
import { cellName } from "./game.ts";
import { barsOf, layoutOf, type Rect, UNIT_KINDS, unitsOf } from "./layout.ts";
import { exact, signed } from "./numbers.ts";
import { useSlides } from "./slide.ts";
import { useWidth } from "./useWidth.ts";
import "./board.css";
import "./gauges.css";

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

interface Props {
  label: string;
  puzzle: SumgridPuzzle;
  values: readonly (number | undefined)[];
  /** The entry in each cell, so that numbers can be seen to move. */
  placed?: readonly number[];
  score: SumgridScore | null;
  /** The score after the move in hand, which then takes the foreground. */
  preview?: SumgridScore | null;
  statesOf: (cell: number) => CellStates;
  /** What putting the number in hand in each cell would do to the error. */
  effects?: readonly (number | undefined)[];
  /** The cell that takes the focus, which makes the board playable. Its units are lit if `lit`. */
  focus?: number;
  lit?: number | null;
}

const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;

function at([x, y, width, height]: Rect): CSSProperties {
  return { left: percent(x), top: percent(y), width: percent(width), height: percent(height) };
}

function Bar({ length, look = "" }: { length: number; look?: string }): JSX.Element {
  return <i class={`${look} ${length < 0 ? "under" : ""}`} style={{ "--length": length }} />;
}

export function Figure(props: Props): JSX.Element {
  const { puzzle, values, score, preview, focus } = props;
  const board = useRef<HTMLDivElement>(null);
  const pixels = useWidth(board, 600);
  const { givens, list } = puzzle;
  const layout = useMemo(() => layoutOf({ givens, list }, pixels), [givens, list, pixels]);
  useSlides(board, layout, props.placed);
  const { order, gauges, power } = layout;
  const side = order * order;
  const spokenUnits = useMemo(
    () => score?.deviations.map((off, unit) => `${UNIT_KINDS[Math.floor(unit / side)]} ${signed(off)}`),
    [score, side],
  );

  const cellAt = (cell: number): JSX.Element => {
    const [value, effect, states] = [values[cell], props.effects?.[cell], props.statesOf(cell)];
    const names = (Object.keys(STATES) as (keyof CellStates)[]).filter((state) => states[state]);
    const [kind, trend] = [givens[cell] === 0 ? "" : "given", (effect ?? 0) < 0 ? "better" : ""];
    const spoken = [
      cellName(puzzle, cell),
      value === undefined || states.ghost ? "empty" : exact(value),
      kind,
      ...names.map((state) => STATES[state]),
      effect === undefined ? "" : `error ${signed(effect)} if placed here`,
      ...unitsOf(order, cell).map((unit) => spokenUnits?.[unit]),
    ];
    const text = value === undefined ? "" : layout.cellText(value);
    return (
      <div
        key={cell}
        role="gridcell"
        class={`sg-cell ${kind} ${trend} ${names.join(" ")}`}
        style={at(layout.cells[cell] as Rect)}
        data-cell={cell}
        tabIndex={focus === undefined ? undefined : cell === focus ? 0 : -1}
        aria-label={spoken.filter(Boolean).join(", ")}
        title={value === undefined || text === exact(value) ? undefined : exact(value)}
      >
        <span class="sg-number">{text}</span>
        {effect !== undefined && layout.roomy && <small>{layout.noteText(effect)}</small>}
      </div>
    );
  };

  const shown = preview ?? score;
  const [bars, barsBefore] = [shown && barsOf(shown), preview && score && barsOf(score)];
  const litUnits = typeof props.lit === "number" ? unitsOf(order, props.lit) : [];
  const lines = [...Array(side).keys()];
  return (
    <div ref={board} class="sg-figure">
      <div
        class={`sg-sheet ${layout.turned ? "turned" : ""} ${shown?.holes ? "provisional" : ""}`}
        style={{
          "--cell-font": `${100 * layout.cellFont}cqw`,
          "--gauge-font": `${100 * layout.gaugeFont}cqw`,
        }}
      >
        <div role="grid" class="sg-grid" aria-label={props.label} aria-readonly={focus === undefined}>
          {lines.map((row) => (
            <div key={row} role="row" class="sg-row">
              {lines.map((column) => cellAt(row * side + column))}
            </div>
          ))}
        </div>
        <div aria-hidden="true">
          {gauges.map(({ kind, name, rect, text }, unit) => {
            const deviation = shown?.deviations[unit];
            return (
              <div
                key={name}
                class={`sg-gauge sg-of-${kind} ${litUnits.includes(unit) ? "lit" : ""}`}
                style={at(rect)}
                data-unit={name}
                title={
                  deviation === undefined ? name : `${name}: ${signed(deviation, 16, 10)} from the target`
                }
              >
                <b>{deviation === undefined ? "" : text(deviation)}</b>
                <span class="sg-track">
                  <Bar length={bars?.[unit] ?? 0} />
                  {barsBefore && <Bar length={barsBefore[unit] ?? 0} look="before" />}
                </span>
              </div>
            );
          })}
          {layout.boxes.map((rect, box) => (
            <div key={box} class="sg-box" style={at(rect)} />
          ))}
        </div>
        <p class="sg-corner" style={at(layout.corner)}>
          {power !== 0 ? (
            <strong>
              all ×10<sup>{exact(power)}</sup>
            </strong>
          ) : (
            layout.hasLegend && "bars: sum less target"
          )}
        </p>
      </div>
    </div>
  );
}
