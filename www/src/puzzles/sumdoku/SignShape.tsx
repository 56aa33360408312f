// One sign, drawn round the origin and measured in cells.
import type { JSX } from "preact";
import { SIGNS, TEN } from "./parts/signs.ts";

/**
 * Between two digits a plain sign would seem to compare them, as in 6 < 1. There it is only a `dot`,
 * or, where it must be read, a `sum` that says "< 10".
 */
export type SignForm = "plain" | "dot" | "sum";

interface Props {
  symbol: string;
  /** Draws L, 10 and H. */
  letters: boolean;
  form?: SignForm;
}

/** The three differ in shape and fill: a hollow disc, a square and a filled disc. */
export function SignShape({ symbol, letters, form = "plain" }: Props): JSX.Element {
  const sign = SIGNS[symbol];
  if (!sign) return <circle class="sd-no-sign" r={0.06} />;
  const isSum = form === "sum" && !letters;
  const isSquare = symbol === "=";
  const height = isSquare ? 0.26 : 0.28;
  const width = isSum ? 0.46 : height;
  return (
    <g class={`sd-sign ${sign.name} ${form}`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={isSquare ? 0.035 : height / 2} />
      {form !== "dot" && (
        <path d={letters ? sign.letters : sign.path} transform={isSum ? "translate(-.1)" : undefined} />
      )}
      {isSum && <path d={TEN} transform="translate(.09)" />}
    </g>
  );
}
