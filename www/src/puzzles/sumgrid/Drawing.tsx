// The one renderer of a sum-grid: the cells, and how far each row, column and box is from the target.
// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: only a playable board's cells take the focus

import { Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LineNumbers } from "../../ui/LineNumbers.tsx";
import { useSize } from "../../ui/useSize.ts";
import type { SumgridScore } from "../../worker/protocol.ts";
import type { GivensAndList } from "./game.ts";
import { cellName } from "./game.ts";
import {
  aspectOf,
  type Label,
  type Layout,
  layoutOf,
  UNIT_KINDS,
  unitsOf,
  unitWords,
} from "./parts/layout.ts";
import { exact, partsOf, signed } from "./parts/numbers.ts";
import { useSlides } from "./parts/slide.ts";

/** The width of a board that is not laid out yet, or only for printing. */
const UNMEASURED = 600;
/** Deviations above this share of the worst are written alike, so they are marked alike. */
const NEARLY_WORST = 0.995;

/** The states that a cell can be in, with what a screen reader says for each. */
const STATES = {
  locked: "locked",
  held: "selected",
  hinted: "part of the hint",
  moved: "just moved",
  refused: "weighed, and left as it is",
  faulty: "faulty",
  differs: "differs from the other answer",
  cursor: "",
  aimed: "",
};
export type CellStates = Partial<Record<keyof typeof STATES, boolean>>;

interface Props {
  label: string;
  puzzle: GivensAndList;
  values: readonly (number | undefined)[];
  /** The entry in each cell, so that numbers can be seen to move. */
  placed?: readonly number[];
  /** Null keeps the room for sums that are on their way. */
  score?: SumgridScore | null;
  statesOf?: (cell: number) => CellStates;
  /** What is being typed, aimed or hinted, in place of a cell's own number. */
  draft?: { cell: number; content: string | number } | null;
  /** The empty cell that `score` counts as filled, when that is the score of a preview. */
  filling?: number;
  /** What putting the held number in each cell would do to the error. */
  effects?: readonly (number | undefined)[];
  /** The cell that takes the focus, which makes the board playable. */
  focus?: number;
  /** The units whose sums stand out, and those that a hint names. */
  activeUnits?: readonly number[];
  hintedUnits?: readonly number[];
}

export function Digits({ text }: { text: string }): JSX.Element {
  const { about, main, decimals, more } = partsOf(text);
  return (
    <>
      {about && <i class="sg-about">{about}</i>}
      {main}
      {decimals && <i class="sg-decimals">{decimals}</i>}
      {more && <i class="sg-more">{more}</i>}
    </>
  );
}

/** Sizes are given in `--px`, so that they follow the board when it is printed at another size. */
function Text({ label, class: look }: { label: Label; class?: string }): JSX.Element {
  return (
    <span class={look} style={{ "--font": label.font.toFixed(2) }}>
      <Digits text={label.text} />
    </span>
  );
}

interface CellProps {
  layout: Layout;
  cell: number;
  look: string;
  spoken: string;
  content: string | number | undefined;
  effect: number | undefined;
  isLocked: boolean;
  tabIndex: number | undefined;
}

/** Aiming a move changes only a few of up to 625 cells, so the others are not drawn again. */
function Cell(props: CellProps): JSX.Element {
  return useMemo(() => {
    const { layout, cell, look, spoken, content = "", effect, isLocked, tabIndex } = props;
    const typed = (text: string): Label => ({ text, font: layout.line / Math.max(2, 0.75 * text.length) });
    const number = typeof content === "number" ? layout.number(content) : typed(content);
    const full = typeof content === "number" ? exact(content) : content;
    const change = effect === undefined ? null : layout.effect(effect);
    return (
      <div
        role="gridcell"
        class={`sg-cell ${look} ${(effect ?? 0) < 0 ? "better" : ""}`}
        data-cell={cell}
        tabIndex={tabIndex}
        aria-label={spoken}
        title={full === number.text ? undefined : full}
      >
        <Text class="sg-number" label={number} />
        {change && <Text class="sg-effect" label={change} />}
        {isLocked && <Lock class="sg-lock" strokeWidth={3} aria-hidden="true" />}
      </div>
    );
  }, Object.values(props));
}

interface SumProps {
  layout: Layout;
  score: SumgridScore | null;
  unit: number;
  holes: number;
  /** The largest distance from the target among the full units. */
  worst: number;
  look: string;
}

/** What an unfinished unit needs, or a full one's deviation, which is shaded by its share of the worst. */
function Sum({ layout, score, unit, holes, worst, look }: SumProps): JSX.Element {
  const { side } = layout;
  const kind = UNIT_KINDS[Math.floor(unit / side)];
  const name = `${kind} ${(unit % side) + 1}`;
  if (!score) return <div class="sg-sum open" />;
  const word = (text: string, font: number): JSX.Element => (
    <Text class="sg-word" label={{ text: `${text} `, font: 0.75 * font }} />
  );
  const need = score.needs[unit];
  if (need !== undefined) {
    const label = layout.need(need, holes);
    return (
      <div class={`sg-sum open ${look}`} data-unit={name} title={`${name} ${unitWords(score, unit)}`}>
        {word(kind === "box" ? "box needs" : "needs", label.font)}
        <Text label={label} />
      </div>
    );
  }
  const deviation = score.deviations[unit] ?? 0;
  const share = Math.abs(deviation) / worst || 0;
  return (
    <div
      class={`sg-sum ${deviation === 0 ? "even" : ""} ${share > NEARLY_WORST ? "worst" : ""} ${look}`}
      style={{ "--share": share.toFixed(2) }}
      data-unit={name}
      title={`${name} adds up to ${exact(score.sums[unit] ?? 0)}: ${unitWords(score, unit)}`}
    >
      {kind === "box" && word("box", layout.unitFont)}
      <Text label={layout.deviation(deviation, worst)} />
    </div>
  );
}

export function Drawing(props: Props): JSX.Element {
  const { puzzle, values, score, draft, focus, activeUnits, hintedUnits } = props;
  const { givens, list } = puzzle;
  const [board, { width }] = useSize();
  const size = width || UNMEASURED;
  const hasSums = score !== undefined;
  const layout = useMemo(() => layoutOf({ givens, list }, size, hasSums), [givens, list, size, hasSums]);
  useSlides(board, layout, props.placed);
  const { side, boxSide, cell: cellSize, line, gutter, strip, end, foot } = layout;
  const lines = [...Array(side).keys()];
  const spokenUnits = useMemo(
    () => score?.sums.map((_, unit) => `${UNIT_KINDS[Math.floor(unit / side)]} ${unitWords(score, unit)}`),
    [score, side],
  );

  const cellAt = (cell: number): JSX.Element => {
    const value = values[cell];
    const effect = props.effects?.[cell];
    const units = unitsOf(side, cell);
    const states = props.statesOf?.(cell) ?? {};
    const names = (Object.keys(states) as (keyof CellStates)[]).filter((state) => states[state]);
    const given = givens[cell] !== 0 && "given";
    const isNamed = units.some((unit) => hintedUnits?.includes(unit));
    const spoken = [
      cellName(puzzle, cell),
      value === undefined ? "empty" : exact(value),
      given,
      ...names.map((state) => STATES[state]),
      effect !== undefined && `error ${signed(effect)} if placed here`,
      ...units.map((unit) => spokenUnits?.[unit]),
    ];
    return (
      <Cell
        key={cell}
        {...{ layout, cell, effect }}
        look={[given, ...names, isNamed && "named", draft?.cell === cell && "draft"]
          .filter(Boolean)
          .join(" ")}
        spoken={spoken.filter(Boolean).join(", ")}
        content={draft?.cell === cell ? draft.content : value}
        isLocked={states.locked === true}
        tabIndex={focus === undefined ? undefined : cell === focus ? 0 : -1}
      />
    );
  };

  const unitsWithHoles = values.flatMap((value, cell) =>
    value === undefined && cell !== props.filling ? unitsOf(side, cell) : [],
  );
  const distances = score?.deviations.filter((_, unit) => score.needs[unit] === undefined).map(Math.abs);
  const worst = Math.max(0, ...(distances ?? []));
  const sumOf = (unit: number): JSX.Element | false =>
    hasSums && (
      <Sum
        key={unit}
        {...{ layout, score, unit, worst }}
        holes={unitsWithHoles.filter((other) => other === unit).length}
        look={hintedUnits?.includes(unit) ? "named" : activeUnits?.includes(unit) ? "active" : ""}
      />
    );
  const sizes = {
    "--size": size,
    "--cell": cellSize,
    "--row": line,
    "--gutter": gutter,
    "--strip": strip,
    "--end": end,
    "--foot": foot,
    "--box-side": boxSide,
    // The first row of a box takes in the room above it.
    "--box-rows": `${line + strip}fr${` ${line}fr`.repeat(boxSide - 1)}`,
  };
  return (
    <div ref={board} class="sg-drawing" style={{ "--aspect": aspectOf(side, hasSums) }} translate={false}>
      <div class={side === 4 ? "sg-sheet small" : "sg-sheet"} style={sizes}>
        <div role="grid" class="sg-grid" aria-label={props.label} aria-readonly={focus === undefined}>
          {lines.map((row) => (
            <div key={row} role="row" class="sg-row">
              {lines.map((column) => cellAt(row * side + column))}
            </div>
          ))}
        </div>
        <div class="sg-rim" aria-hidden="true">
          <div class="sg-boxes">
            {lines.map((box) => (
              <div key={box}>{sumOf(2 * side + box)}</div>
            ))}
          </div>
          {gutter > 0 && <LineNumbers side={side} />}
          <div class="sg-row-sums">{lines.map(sumOf)}</div>
          <div class="sg-column-sums">{lines.map((column) => sumOf(side + column))}</div>
        </div>
      </div>
    </div>
  );
}
