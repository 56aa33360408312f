// The squares themselves. Their colours are a bitmap of one pixel a square, scaled up in one call,
// so that zooming and panning cost the same on any board.
import type { Drawing, Layout } from "./drawing.ts";
import { type Colour, css, mix, type Palette } from "./palette.ts";
import { BLOCKED, FREE, WALL } from "./position.ts";

/** How far a square is tinted by 0, 1, 2, 3, 4 and more attackers. */
export const HEAT_TINTS: readonly number[] = [0, 0.1, 0.2, 0.32, 0.45, 0.6];
const ATTACKED_TINT = 0.2;
/** The smallest squares, in CSS pixels, that are checkered one by one, marked, and numbered. */
const CHECKERED_FROM = 5;
const MARKED_FROM = 12;
const NUMBERED_FROM = 24;

function shade(palette: Palette, graded: boolean, dark: boolean, kind: number, heat: number): Colour {
  const plain = mix(palette.surface, palette.line, dark ? (graded ? 0.16 : 0.45) : 0);
  if (kind === WALL) return mix(palette.surface, palette.frame, 0.72);
  if (kind === BLOCKED) return mix(palette.surface, palette.frame, 0.5);
  if (graded) return mix(plain, palette.danger, HEAT_TINTS[heat] ?? 0);
  return heat > 0 ? mix(mix(plain, palette.surface, 0.4), palette.accent, ATTACKED_TINT) : plain;
}

export class Ground {
  private readonly bitmap = document.createElement("canvas");
  private madeFrom: readonly unknown[] = [];

  paint(context: CanvasRenderingContext2D, layout: Layout, drawing: Drawing, palette: Palette): void {
    const squareWidth = layout.cell / layout.ratio;
    // Tiny checks would shimmer, so they give way to checks of ten squares, or to the heat alone.
    const coarse = drawing.heat && drawing.given.length + drawing.queens.length > 0 ? drawing.n : 10;
    this.refresh(drawing, palette, squareWidth < CHECKERED_FROM ? coarse : 1);
    const [[top, bottom], [left, right]] = [layout.range("top"), layout.range("left")];
    const [x, y] = [layout.x(left), layout.y(top)];
    const [width, height] = [layout.x(right) - x, layout.y(bottom) - y];
    context.imageSmoothingEnabled = layout.cell < 1;
    context.drawImage(this.bitmap, left, top, right - left, bottom - top, x, y, width, height);
  }

  private refresh({ n, terrain, heat, graded = false }: Drawing, palette: Palette, check: number): void {
    const inputs = [terrain, heat, graded, palette, check];
    if (inputs.every((input, index) => input === this.madeFrom[index])) return;
    this.madeFrom = inputs;

    const hottest = HEAT_TINTS.length - 1;
    const shades = [FREE, BLOCKED, WALL].flatMap((kind) =>
      HEAT_TINTS.flatMap((_, level) =>
        [false, true].flatMap((dark) => [...shade(palette, graded, dark, kind, level), 255]),
      ),
    );
    const table = new Uint32Array(Uint8Array.from(shades).buffer);
    const image = new ImageData(n, n);
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0, square = 0; row < n; row++) {
      for (let column = 0; column < n; column++, square++) {
        const level = (terrain[square] ?? FREE) * HEAT_TINTS.length + Math.min(heat?.[square] ?? 0, hottest);
        pixels[square] = table[2 * level + (((row / check) ^ (column / check)) & 1)] ?? 0;
      }
    }
    if (this.bitmap.width !== n || this.bitmap.height !== n) this.bitmap.width = this.bitmap.height = n;
    this.bitmap.getContext("2d")?.putImageData(image, 0, 0);
  }
}

/** Says in shapes what the shades say: a cross where blocked, a dot or a count where attacked. */
export function paintMarks(
  context: CanvasRenderingContext2D,
  layout: Layout,
  drawing: Drawing,
  palette: Palette,
): void {
  if (layout.cell < MARKED_FROM * layout.ratio) return;
  const { n, terrain, heat, graded } = drawing;
  const [[top, bottom], [left, right]] = [layout.range("top"), layout.range("left")];
  const numbered = graded && layout.cell >= NUMBERED_FROM * layout.ratio;
  const occupied = new Set(drawing.given.concat(drawing.queens));
  const arm = layout.cell * 0.2;
  const dot = layout.px(layout.cell < NUMBERED_FROM * layout.ratio ? 1 : 2);
  context.font = `${Math.round(layout.cell * 0.3 + 3 * layout.ratio)}px system-ui, sans-serif`;
  context.fillStyle = graded ? css(palette.ink, 0.7) : css(palette.accent, 0.75);
  context.strokeStyle = css(palette.surface);
  context.lineWidth = Math.max(layout.ratio, layout.cell * 0.06);
  for (let row = top; row < bottom; row++) {
    // One path a row: a single long one is far slower to fill.
    context.beginPath();
    for (let column = left; column < right; column++) {
      const square = row * n + column;
      const attackers = occupied.has(square) ? 0 : (heat?.[square] ?? 0);
      const [x, y] = [layout.x(column + 0.5), layout.y(row + 0.5)];
      if (terrain[square] !== FREE) {
        context.moveTo(x - arm, y - arm);
        context.lineTo(x + arm, y + arm);
        context.moveTo(x + arm, y - arm);
        context.lineTo(x - arm, y + arm);
      } else if (attackers > 0 && numbered) context.fillText(String(attackers), x, y);
      else if (attackers > 0) context.fillRect(x - dot, y - dot, 2 * dot, 2 * dot);
    }
    context.stroke();
  }
}
