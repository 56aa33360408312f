// The one drawing of the grid: for playing, watching, comparing, images and print.
import type { JSX } from "preact";
import { LineNumbers } from "../../ui/LineNumbers.tsx";
import type { SumdokuSpotlight } from "../../worker/protocol.ts";
import { useAssist } from "../assists.ts";
import {
  across,
  bit,
  CELLS,
  cellName,
  columnOf,
  DIGITS,
  digitsOf,
  EDGES,
  type Edge,
  edgesOf,
  rowOf,
} from "./parts/geometry.ts";
import { COLOURS, SIGNS } from "./parts/signs.ts";
import { type SignForm, SignShape } from "./SignShape.tsx";
import { ASSISTS } from "./state.ts";

/** The ways to highlight a cell or an edge. Each is a CSS class, with its words for a screen reader. */
const TONE_WORDS = {
  peer: "",
  same: "",
  region: "",
  lit: "",
  pointed: "",
  cause: "part of the reason",
  target: "highlighted",
  conflict: "breaks a rule",
  guess: "a guess",
  undecided: "undecided",
  differs: "differs",
};
export type Tones = Partial<Record<keyof typeof TONE_WORDS, boolean | undefined>>;

/** Marks and candidates are masks of digits. */
export interface CellView {
  digit: number;
  given: boolean;
  centre?: number;
  corner?: number;
  /** A solver's candidates, drawn in place of the centre marks, with the `struck` digits crossed out. */
  candidates?: number;
  struck?: number;
  colour?: number;
  tones?: Tones;
}

interface Props {
  label: string;
  glyphs: string;
  cell: (cell: number) => CellView;
  edge?: (edge: number) => Tones;
  class?: string;
  /** The digit whose marks stand out. */
  litDigit?: number;
  /** A picture is one image to a screen reader. */
  isPicture?: boolean;
  /** In the editor every sign is written out, and a missing one has a mark. */
  isEdited?: boolean;
  /** Makes the grid playable. */
  play?: { selection: readonly number[]; attributes: JSX.IntrinsicElements["div"] };
}

const lines = (places: number[]): string => places.map((at) => `M${at} 0v9M0 ${at}h9`).join("");
const CELL_LINES = lines([1, 2, 4, 5, 7, 8]);
const BOX_LINES = `${lines([3, 6])}M0 0h9v9H0z`;

export function tonesIn(spotlight: SumdokuSpotlight, cell: number): Tones {
  const target = spotlight.targets.includes(cell);
  return {
    target,
    cause: !target && spotlight.causes.includes(cell),
    region: spotlight.region.includes(cell),
  };
}

function active(tones: Tones = {}): (keyof Tones)[] {
  return (Object.keys(tones) as (keyof Tones)[]).filter((tone) => tones[tone]);
}

function spoken(cell: number, view: CellView, { glyphs, edge: tonesOf }: Props): string {
  const listed = (name: string, mask = 0): string =>
    mask && !view.digit ? `${name} ${digitsOf(mask).join(" ")}` : "";
  const sums = edgesOf(cell).map((edge) => {
    const sign = SIGNS[glyphs.charAt(edge.index)];
    const fault = tonesOf?.(edge.index).conflict ? ", which clashes" : "";
    return sign ? `sum with ${cellName(across(edge, cell))} ${sign.words}${fault}` : "";
  });
  const parts = [
    cellName(cell),
    view.digit ? `${view.given ? "given " : ""}${view.digit}` : "empty",
    listed("centre marks", view.centre),
    listed("corner marks", view.corner),
    listed("candidates", view.candidates),
    COLOURS[view.colour ?? 0]?.name,
    ...active(view.tones).map((tone) => TONE_WORDS[tone]),
    ...sums,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Corner marks, shared out over the four corners in reading order. */
function cornerGroups(mask: number): string[] {
  const digits = digitsOf(mask);
  return [4, 3, 2, 1].map((left) => digits.splice(0, Math.ceil(digits.length / left)).join(""));
}

function contents(view: CellView, litDigit?: number): JSX.Element {
  const { digit, corner = 0, struck = 0 } = view;
  if (digit) return <span class="sd-digit">{digit}</span>;
  const marks = view.candidates ?? view.centre ?? 0;
  const mark = (shown: number): JSX.Element =>
    struck & bit(shown) ? (
      <s key={shown}>{shown}</s>
    ) : (
      <span key={shown} class={shown === litDigit ? "lit" : undefined}>
        {marks & bit(shown) ? shown : ""}
      </span>
    );
  return (
    <>
      {corner > 0 && (
        <span class="sd-corner">
          {cornerGroups(corner).map((group, place) => (
            <span key={place}>{group}</span>
          ))}
        </span>
      )}
      {(marks | struck) > 0 && (
        <span class={view.candidates === undefined ? "sd-marks" : "sd-marks solver"}>{DIGITS.map(mark)}</span>
      )}
    </>
  );
}

export function Drawing(props: Props): JSX.Element {
  const { label, glyphs, cell: viewOf, edge: tonesOf, class: look = "", isPicture, isEdited, play } = props;
  const letters = useAssist(ASSISTS.letters);
  const views = CELLS.map(viewOf);
  const drawn = (view: CellView, cell: number): JSX.Element => {
    const semantics = {
      role: "gridcell" as const,
      "aria-selected": play?.selection.includes(cell),
      tabIndex: play && (cell === (play.selection.at(-1) ?? 0) ? 0 : -1),
    };
    return (
      <div
        key={cell}
        {...(!isPicture && { ...semantics, "aria-label": spoken(cell, view, props) })}
        class={["sd-cell", view.given ? "given" : "", ...active(view.tones)].join(" ")}
        data-cell={cell}
        style={{ "--wave": rowOf(cell) + columnOf(cell), "--ground": COLOURS[view.colour ?? 0]?.ground }}
      >
        {contents(view, props.litDigit)}
      </div>
    );
  };
  const cells = views.map(drawn);
  const sign = ({ index, cells: pair, x, y }: Edge): JSX.Element => {
    const tones = active(tonesOf?.(index));
    const isBetweenDigits = pair.every((cell) => views[cell]?.digit);
    const filledForm: SignForm =
      isEdited || tones.includes("lit") || tones.includes("conflict") ? "sum" : "dot";
    return (
      <g key={index} transform={`translate(${x} ${y})`} class={tones.join(" ")}>
        <SignShape
          symbol={glyphs.charAt(index)}
          letters={letters}
          form={isBetweenDigits ? filledForm : "plain"}
        />
      </g>
    );
  };
  const semantics: JSX.IntrinsicElements["div"] = isPicture
    ? { role: "img", "aria-label": label }
    : { role: "grid", "aria-label": label, "aria-multiselectable": play && true, "aria-readonly": !play };
  const board = (
    <div
      class={`sd-board ${isPicture ? "picture" : look} ${isEdited ? "editing" : ""}`}
      {...play?.attributes}
    >
      <div {...semantics}>
        {DIGITS.map((_, row) => (
          <div key={row} class="sd-row" role={isPicture ? undefined : "row"}>
            {cells.slice(row * 9, row * 9 + 9)}
          </div>
        ))}
      </div>
      <svg viewBox="0 0 9 9" aria-hidden="true">
        <path class="sd-cell-lines" d={CELL_LINES} />
        <path class="sd-box-lines" d={BOX_LINES} />
        {EDGES.map(sign)}
      </svg>
    </div>
  );
  return (
    <div class="sd-numbered" translate={false}>
      <LineNumbers side={9} />
      {board}
    </div>
  );
}
