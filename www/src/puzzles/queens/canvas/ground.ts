// The squares themselves. Their colours are a bitmap of one pixel a square, scaled up in one call,
// so that zooming and panning cost the same on any board.
import { BLOCKED, CROSSED, FREE } from "../game.ts";
import type { Layout, Shown } from "./layout.ts";
import { BLACK, type Colour, css, mix, SLATE, type Squares, type Theme, WHITE } from "./palette.ts";

/** How far a closed square is darkened by 0, 1, 2, 3 and more attackers, where they are counted. */
const SHADES: readonly number[] = [0, 0, 0.1, 0.2, 0.3];
/** How far every other square is tinted. A faint chequer is enough to follow a diagonal. */
const CHEQUER = 0.1;
/** The smallest squares, in CSS pixels, that are chequered, ruled and marked, and numbered. */
const CHEQUERED_FROM = 5;
const MARKED_FROM = 11;
const NUMBERED_FROM = 24;
/** Boards up to this size are chequered even as thumbnails. */
const ALWAYS_CHEQUERED_UP_TO = 20;
/** Up to this many tiny blocks and crosses are drawn larger than life, so that each can be seen. */
const MOST_ENLARGED = 1500;

export class Ground {
  private readonly bitmap = document.createElement("canvas");
  private madeFrom: readonly unknown[] = [];
  private enlarged: number[] = [];

  paint(context: CanvasRenderingContext2D, layout: Layout, shown: Shown, squares: Squares): void {
    const width = layout.cell / layout.ratio;
    // Tiny chequers would shimmer, so a large board is plain until it is zoomed in.
    const isChequered = width >= CHEQUERED_FROM || shown.n <= ALWAYS_CHEQUERED_UP_TO;
    this.refresh(shown, squares, isChequered);
    const [top, bottom] = layout.range("top");
    const [left, right] = layout.range("left");
    const x = layout.x(left);
    const y = layout.y(top);
    const size = [layout.x(right) - x, layout.y(bottom) - y] as const;
    context.imageSmoothingEnabled = layout.cell < 1;
    context.drawImage(this.bitmap, left, top, right - left, bottom - top, x, y, ...size);

    const least = Math.round(Math.min(CHEQUERED_FROM * layout.ratio, layout.side / 80));
    if (layout.cell >= least || this.enlarged.length > MOST_ENLARGED) return;
    const blocked = css(squares.blocked);
    const crossed = css(squares.closed);
    for (const square of this.enlarged) {
      const [x, y] = layout.centre(square, least / 2);
      context.fillStyle = shown.terrain[square] === BLOCKED ? blocked : crossed;
      context.fillRect(Math.round(x - least / 2), Math.round(y - least / 2), least, least);
    }
  }

  private refresh(shown: Shown, squares: Squares, isChequered: boolean): void {
    const { n, terrain, heat, countsAttackers } = shown;
    const inputs = [terrain, heat, countsAttackers, squares, isChequered];
    if (inputs.every((input, index) => input === this.madeFrom[index])) return;
    this.madeFrom = inputs;

    const colourOf = (kind: number, attackers: number): Colour => {
      if (kind === BLOCKED) return squares.blocked;
      if (kind === FREE && attackers === 0) return squares.open;
      return mix(squares.closed, BLACK, countsAttackers ? (SHADES[attackers] ?? 0) : 0);
    };
    const chequers = [0, isChequered ? CHEQUER : 0];
    const bytes = [FREE, CROSSED, BLOCKED].flatMap((kind) =>
      SHADES.flatMap((_, attackers) =>
        chequers.flatMap((share) => [...mix(colourOf(kind, attackers), SLATE, share), 255]),
      ),
    );
    const table = new Uint32Array(Uint8Array.from(bytes).buffer);
    const image = new ImageData(n, n);
    const pixels = new Uint32Array(image.data.buffer);
    this.enlarged = [];
    for (let row = 0, square = 0; row < n; row++) {
      for (let column = 0; column < n; column++, square++) {
        const kind = terrain[square] ?? FREE;
        const shade = kind * SHADES.length + Math.min(heat?.[square] ?? 0, SHADES.length - 1);
        pixels[square] = table[2 * shade + ((row ^ column) & 1)] ?? 0;
        if (kind !== FREE && this.enlarged.length <= MOST_ENLARGED) this.enlarged.push(square);
      }
    }
    if (this.bitmap.width !== n) this.bitmap.width = n;
    if (this.bitmap.height !== n) this.bitmap.height = n;
    this.bitmap.getContext("2d")?.putImageData(image, 0, 0);
  }
}

/** Adds a cross to the path. */
export function traceCross(path: CanvasPath, x: number, y: number, arm: number): void {
  path.moveTo(x - arm, y - arm);
  path.lineTo(x + arm, y + arm);
  path.moveTo(x + arm, y - arm);
  path.lineTo(x - arm, y + arm);
}

/** The lines between squares, a stripe where blocked, the crosses, and the counts of attackers. */
export function paintMarks(
  context: CanvasRenderingContext2D,
  layout: Layout,
  shown: Shown,
  theme: Theme,
): void {
  const { cell, ratio, origin, side } = layout;
  if (cell < MARKED_FROM * ratio) return;
  const { n, terrain, heat } = shown;
  const [top, bottom] = layout.range("top");
  const [left, right] = layout.range("left");
  const line = Math.floor(ratio) || 1;
  context.fillStyle = css(BLACK, 0.16);
  for (let row = top + 1; row < bottom; row++) context.fillRect(origin, layout.y(row), side, line);
  for (let column = left + 1; column < right; column++)
    context.fillRect(layout.x(column), origin, line, side);

  const isNumbered = shown.countsAttackers && cell >= NUMBERED_FROM * ratio;
  const occupied = new Set([shown.given, shown.queens, shown.found ?? [], shown.supposed ?? []].flat());
  const reach = cell * 0.22;
  context.font = `${Math.round(cell * 0.2 + 5 * ratio)}px ${theme.typeface}`;
  context.fillStyle = css(theme.squares.mark, 0.8);
  context.lineWidth = Math.max(1.25 * ratio, cell * 0.045);
  for (let row = top; row < bottom; row++) {
    // Paths of one row: a single long one is far slower to stroke.
    const stripes = new Path2D();
    const crosses = new Path2D();
    for (let column = left; column < right; column++) {
      const square = row * n + column;
      const x = layout.x(column + 0.5);
      const y = layout.y(row + 0.5);
      if (occupied.has(square)) continue;
      if (terrain[square] === BLOCKED) {
        stripes.moveTo(x - reach, y + reach);
        stripes.lineTo(x + reach, y - reach);
      } else if (terrain[square] === CROSSED) traceCross(crosses, x, y, cell * 0.15);
      else if (isNumbered && heat?.[square]) context.fillText(String(heat[square]), x, y);
    }
    context.strokeStyle = css(WHITE, 0.2);
    context.stroke(stripes);
    context.strokeStyle = css(theme.squares.mark, 0.85);
    context.stroke(crosses);
  }
}
