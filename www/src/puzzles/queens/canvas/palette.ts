// The board's colours. It is wooden in either theme, so only its squares are dimmed for the dark.

export type Colour = readonly [red: number, green: number, blue: number];

export interface Theme {
  isDark: boolean;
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

export function squareColours(isDark: boolean): [light: Colour, dark: Colour] {
  const [light, dark]: [Colour, Colour] = [
    [244, 228, 196],
    [190, 146, 98],
  ];
  return isDark ? [mix(light, BLACK, 0.2), mix(dark, BLACK, 0.2)] : [light, dark];
}

export function css(colour: Colour, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

export function mix(base: Colour, other: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2): number => Math.round(base[index] + (other[index] - base[index]) * share);
  return [part(0), part(1), part(2)];
}

export function themeOf(element: Element): Theme {
  const style = getComputedStyle(element);
  const rulerScale = Number(style.getPropertyValue("--ruler-scale")) || 1;
  return { isDark: style.colorScheme === "dark", numbers: style.color, rulerScale };
}
