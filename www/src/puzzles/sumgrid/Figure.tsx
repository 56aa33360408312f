// The grid with a signed bar beside each row, under each column and at the foot of each box.
// biome-ignore-all lint/a11y/useSemanticElements: cells are placed freely, which a table's cannot be
// biome-ignore-all lint/a11y/useFocusableInteractive: only a playable board's cells take the focus
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SumgridPuzzle, SumgridScore } from "../../worker/protocol.ts";
import { at, Cell, type CellStates } from "./Cell.tsx";
import { barsOf, layoutOf, UNIT_KINDS, unitsOf } from "./layout.ts";
import { exact, signed } from "./numbers.ts";
import { useSlides } from "./slide.ts";
import { useWidth } from "./useWidth.ts";
import "./board.css";
import "./gauges.css";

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
  /** The cell that takes the focus, which makes the board playable. */
  focus?: number;
  /** The cell whose units stand out. */
  lit?: number | null;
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

  const cellAt = (cell: number): JSX.Element => (
    <Cell
      key={cell}
      {...{ puzzle, layout, cell, spokenUnits }}
      value={values[cell]}
      effect={props.effects?.[cell]}
      states={props.statesOf(cell)}
      tabIndex={focus === undefined ? undefined : cell === focus ? 0 : -1}
    />
  );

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
