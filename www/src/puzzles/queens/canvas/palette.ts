// The board's colours. Only its squares differ between the themes and on paper.

export type Colour = readonly [red: number, green: number, blue: number];

export type Squares = readonly [light: Colour, dark: Colour];

export interface Theme {
  squares: Squares;
  /** The colour of the row and column numbers, as CSS. */
  numbers: string;
  /** How much larger than usual they are. */
  rulerScale: number;
}

export const BLACK: Colour = [28, 26, 26];
export const WHITE: Colour = [255, 253, 247];
export const SLATE: Colour = [52, 56, 66];
export const BLUE: Colour = [24, 88, 190];
export const RED: Colour = [196, 32, 24];
export const YELLOW: Colour = [255, 226, 70];

const WOOD: Squares = [
  [244, 228, 196],
  [190, 146, 98],
];
const DIMMED: Squares = [mix(WOOD[0], BLACK, 0.2), mix(WOOD[1], BLACK, 0.2)];
/** Pale enough to write on with a pencil. */
const PAPER: Squares = [
  [255, 255, 255],
  [222, 222, 222],
];

export function css(colour: Colour, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

export function mix(base: Colour, other: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2): number => Math.round(base[index] + (other[index] - base[index]) * share);
  return [part(0), part(1), part(2)];
}

export function themeOf(element: Element, isPrinted = false): Theme {
  const style = getComputedStyle(element);
  const rulerScale = Number(style.getPropertyValue("--ruler-scale")) || 1;
  if (isPrinted || element.closest(".sheet")) return { squares: PAPER, numbers: css(SLATE), rulerScale };
  return { squares: style.colorScheme === "dark" ? DIMMED : WOOD, numbers: style.color, rulerScale };
}
