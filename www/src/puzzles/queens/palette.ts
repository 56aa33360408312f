// The canvas's colours, mixed from the page's own.

export type Colour = readonly [red: number, green: number, blue: number];
export type Palette = Record<
  "surface" | "line" | "ink" | "muted" | "frame" | "accent" | "danger" | "highlight",
  Colour
>;

/** For print and images, whatever the screen's theme. */
export const ON_PAPER: Palette = {
  surface: [255, 255, 255],
  line: [200, 200, 200],
  ink: [0, 0, 0],
  muted: [80, 80, 80],
  frame: [0, 0, 0],
  accent: [20, 70, 150],
  danger: [170, 30, 20],
  highlight: [253, 240, 196],
};

export function css(colour: Colour, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}

export function mix(base: Colour, other: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2): number => Math.round(base[index] + (other[index] - base[index]) * share);
  return [part(0), part(1), part(2)];
}

export function themePalette(context: CanvasRenderingContext2D): Palette {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): Colour => {
    // The context spells any opaque colour as #rrggbb.
    context.fillStyle = style.getPropertyValue(`--${name}`);
    const value = Number.parseInt(String(context.fillStyle).slice(1), 16);
    return [value >> 16, (value >> 8) & 255, value & 255];
  };
  return Object.fromEntries(Object.keys(ON_PAPER).map((name) => [name, read(name)])) as Palette;
}
