// The grid with its glyphs, for playing, watching and looking at alike.
import type { JSX, Ref } from "preact";
import type { SumdokuSpotlight } from "../../worker/protocol.ts";
import {
  across,
  BOX_LINES,
  bit,
  CELL_LINES,
  CELLS,
  cellName,
  centreLines,
  columnOf,
  cornerGroups,
  DIGITS,
  digitsOf,
  EDGES,
  edgesOf,
  GLYPH_RADIUS,
  GLYPH_STROKE,
  GLYPHS,
  rowOf,
} from "./geometry.ts";
import "./grid.css";

/** Ways to set a cell or an edge apart: each is a class, and some are words for a screen reader. */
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
};
export type Tones = Partial<Record<keyof typeof TONE_WORDS, boolean | undefined>>;

export interface CellView {
  digit: number;
  given: boolean;
  centre?: number;
  corner?: number;
  /** Drawn each in its own place, as on a keypad, with the `struck` digits crossed out. */
  candidates?: number;
  struck?: number;
  tones: Tones;
}

interface Props {
  label: string;
  glyphs: string;
  cell: (cell: number) => CellView;
  edge?: (edge: number) => Tones;
  class?: string;
  /** Makes the grid playable. */
  play?: { selection: readonly number[]; ref: Ref<HTMLDivElement>; events: JSX.IntrinsicElements["div"] };
}

export function tonesIn(spotlight: SumdokuSpotlight, cell: number): Tones {
  const target = spotlight.targets.includes(cell);
  return {
    target,
    cause: !target && spotlight.causes.includes(cell),
    region: spotlight.region.includes(cell),
  };
}

function active(tones: Tones): (keyof Tones)[] {
  return (Object.keys(tones) as (keyof Tones)[]).filter((tone) => tones[tone]);
}

function spoken(cell: number, view: CellView, { glyphs, edge: tonesOf }: Props): string {
  const listed = (name: string, mask = 0): string =>
    mask && !view.digit ? `${name} ${digitsOf(mask).join(" ")}` : "";
  const sums = edgesOf(cell).map((edge) => {
    const glyph = GLYPHS[glyphs.charAt(edge.index)];
    const fault = tonesOf?.(edge.index).conflict ? ", which clashes" : "";
    return glyph ? `sum with ${cellName(across(edge, cell))} ${glyph.words}${fault}` : "";
  });
  const parts = [
    cellName(cell),
    view.digit ? `${view.given ? "given " : ""}${view.digit}` : "empty",
    listed("centre marks", view.centre),
    listed("corner marks", view.corner),
    listed("candidates", view.candidates),
    ...active(view.tones).map((tone) => TONE_WORDS[tone]),
    ...sums,
  ];
  return parts.filter(Boolean).join(", ");
}

function Contents({ digit, centre = 0, corner = 0, candidates, struck = 0 }: CellView): JSX.Element {
  if (digit) return <span class="sd-digit">{digit}</span>;
  if (candidates !== undefined) {
    return (
      <span class={`sd-candidates ${digitsOf(candidates | struck).length <= 3 ? "few" : ""}`}>
        {DIGITS.map((d) =>
          struck & bit(d) ? <s key={d}>{d}</s> : <span key={d}>{candidates & bit(d) ? d : ""}</span>,
        )}
      </span>
    );
  }
  return (
    <>
      {corner > 0 && (
        <span class="sd-corner">
          {cornerGroups(corner).map((group, place) => (
            <span key={place}>{group}</span>
          ))}
        </span>
      )}
      {centre > 0 && <span class="sd-centre">{centreLines(centre).join("\n")}</span>}
    </>
  );
}

/** A glyph on its disc, round the origin. A missing one shows only in the editor. */
export function GlyphShape({ symbol }: { symbol: string }): JSX.Element {
  const glyph = GLYPHS[symbol];
  return (
    <g class={`sd-glyph ${glyph?.name ?? "missing"}`}>
      <circle r={GLYPH_RADIUS} />
      {glyph && <path d={glyph.path} stroke-width={GLYPH_STROKE} />}
    </g>
  );
}

export function Grid(props: Props): JSX.Element {
  const { label, glyphs, cell: viewOf, edge: tonesOf, class: look = "", play } = props;
  const drawn = (cell: number): JSX.Element => {
    const view = viewOf(cell);
    return (
      // biome-ignore lint/a11y/useSemanticElements: table cells cannot be laid out as squares
      <div
        key={cell}
        role="gridcell"
        class={["sd-cell", view.given ? "given" : "", ...active(view.tones)].join(" ")}
        aria-label={spoken(cell, view, props)}
        aria-selected={play?.selection.includes(cell)}
        tabIndex={play && (cell === (play.selection.at(-1) ?? 0) ? 0 : -1)}
        data-cell={cell}
        style={{ "--wave": rowOf(cell) + columnOf(cell) }}
      >
        <Contents {...view} />
      </div>
    );
  };
  return (
    <div class={`sd-board ${look}`} ref={play?.ref} {...play?.events}>
      {/* biome-ignore lint/a11y/useSemanticElements: as for its cells */}
      <div role="grid" aria-label={label} aria-multiselectable={play && true} aria-readonly={!play}>
        {DIGITS.map((_, row) => (
          // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: cells take the focus
          <div key={row} role="row">
            {CELLS.slice(row * 9, row * 9 + 9).map(drawn)}
          </div>
        ))}
      </div>
      <svg viewBox="0 0 9 9" aria-hidden="true">
        <path class="sd-cell-lines" d={CELL_LINES} />
        <path class="sd-box-lines" d={BOX_LINES} />
        {EDGES.map(({ index, x, y }) => (
          <g key={index} transform={`translate(${x} ${y})`} class={active(tonesOf?.(index) ?? {}).join(" ")}>
            <GlyphShape symbol={glyphs.charAt(index)} />
          </g>
        ))}
      </svg>
    </div>
  );
}
