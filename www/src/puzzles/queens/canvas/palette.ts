// The board's colours. Only its squares differ between the themes and on paper.

export type Colour = readonly [red: number, green: number, blue: number];

/** The three kinds of square differ in lightness far more than the chequers do. */
export interface Squares {
  open: Colour;
  /** Attacked or crossed out. */
  closed: Colour;
  blocked: Colour;
  /** Of counts and crosses, which stand on closed squares. */
  mark: Colour;
  frame: Colour;
}

export interface Theme {
  squares: Squares;
  /** The colour of the row and column numbers, and the page's typeface, as CSS. */
  numbers: string;
  typeface: string;
  /** How much larger than usual the numbers are. */
  rulerScale: number;
}

export const BLACK: Colour = [29, 31, 36];
export const WHITE: Colour = [255, 255, 255];
export const SLATE: Colour = [70, 95, 130];
export const BLUE: Colour = [31, 95, 191];
export const RED: Colour = [196, 32, 24];
export const YELLOW: Colour = [255, 214, 60];

const LIGHT: Squares = {
  open: WHITE,
  closed: [146, 162, 187],
  blocked: [42, 45, 52],
  mark: BLACK,
  frame: [42, 45, 52],
};
const DARK: Squares = {
  open: [214, 218, 224],
  closed: [78, 87, 103],
  blocked: [16, 17, 20],
  mark: WHITE,
  frame: [154, 158, 169],
};
/** Pale enough to write on with a pencil. */
const PAPER: Squares = { ...LIGHT, closed: [215, 215, 215] };

export function css(colour: Colour, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

export function mix(base: Colour, other: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2): number => Math.round(base[index] + (other[index] - base[index]) * share);
  return [part(0), part(1), part(2)];
}

export function themeOf(element: Element, isPrinted = false): Theme {
  const style = getComputedStyle(element);
  const isOnPaper = isPrinted || element.closest(".sheet") !== null;
  const onScreen = style.colorScheme === "dark" ? DARK : LIGHT;
  return {
    squares: isOnPaper ? PAPER : onScreen,
    numbers: isOnPaper ? css(BLACK, 0.75) : style.color,
    typeface: style.fontFamily,
    rulerScale: Number(style.getPropertyValue("--ruler-scale")) || 1,
  };
}
