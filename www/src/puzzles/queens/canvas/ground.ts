// The squares themselves. Their colours are a bitmap of one pixel a square, scaled up in one call,
// so that zooming and panning cost the same on any board.
import { BLOCKED, CROSSED, FREE } from "../game.ts";
import type { Layout, Shown } from "./layout.ts";
import { BLACK, type Colour, css, mix, SLATE, type Squares, type Theme, WHITE } from "./palette.ts";

/** How far a closed square is darkened by 0, 1, 2, 3 and more attackers, where squares are too small for counts. */
const SHADES: readonly number[] = [0, 0, 0.1, 0.2, 0.3];
/** How far every other square is tinted. A faint chequer is enough to follow a diagonal. */
const CHEQUER = 0.1;
/** The smallest squares, in CSS pixels, that are chequered, ruled and marked, and numbered. */
const CHEQUERED_FROM = 5;
const MARKED_FROM = 11;
const NUMBERED_FROM = 24;
/** Narrower squares are blended, since whole pixels would band them. */
const SMOOTHED_BELOW = 2;
/** Boards up to this size are chequered even as thumbnails. */
const ALWAYS_CHEQUERED_UP_TO = 20;
/** Up to this many tiny squares of one kind are drawn larger than life, so that each can be seen. */
const MOST_ENLARGED = 1500;

export class Ground {
  private readonly bitmap = document.createElement("canvas");
  private madeFrom: readonly unknown[] = [];
  /** The squares of each kind that has few, in the order of painting. */
  private rare: { colour: Colour; squares: number[] }[] = [];

  paint(context: CanvasRenderingContext2D, layout: Layout, shown: Shown, squares: Squares): void {
    const width = layout.cell / layout.ratio;
    // Tiny chequers would shimmer, so a large board is plain until it is zoomed in.
    const isChequered = width >= CHEQUERED_FROM || shown.n <= ALWAYS_CHEQUERED_UP_TO;
    const isShaded = shown.countsAttackers === true && width < NUMBERED_FROM;
    this.refresh(shown, squares, isChequered, isShaded);
    const [top, bottom] = layout.range("top");
    const [left, right] = layout.range("left");
    const x = layout.x(left);
    const y = layout.y(top);
    const size = [layout.x(right) - x, layout.y(bottom) - y] as const;
    context.imageSmoothingEnabled = width < SMOOTHED_BELOW;
    context.drawImage(this.bitmap, left, top, right - left, bottom - top, x, y, ...size);

    const least = Math.round(Math.min(CHEQUERED_FROM * layout.ratio, layout.side / 80));
    if (layout.cell >= least) return;
    for (const kind of this.rare) {
      context.fillStyle = css(kind.colour);
      for (const square of kind.squares) {
        const [x, y] = layout.centre(square, least / 2);
        context.fillRect(Math.round(x - least / 2), Math.round(y - least / 2), least, least);
      }
    }
  }

  private refresh(shown: Shown, squares: Squares, isChequered: boolean, isShaded: boolean): void {
    const { n, terrain, heat } = shown;
    const inputs = [terrain, heat, isShaded, squares, isChequered];
    if (inputs.every((input, index) => input === this.madeFrom[index])) return;
    this.madeFrom = inputs;

    const colourOf = (kind: number, attackers: number): Colour => {
      if (kind === BLOCKED) return squares.blocked;
      if (kind === FREE && attackers === 0) return squares.open;
      return mix(squares.closed, BLACK, isShaded ? (SHADES[attackers] ?? 0) : 0);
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
    const crossed: number[] = [];
    const blocked: number[] = [];
    const open: number[] = [];
    for (let row = 0, square = 0; row < n; row++) {
      for (let column = 0; column < n; column++, square++) {
        const kind = terrain[square] ?? FREE;
        const shade = kind * SHADES.length + Math.min(heat?.[square] ?? 0, SHADES.length - 1);
        pixels[square] = table[2 * shade + ((row ^ column) & 1)] ?? 0;
        if (kind === FREE && heat?.[square]) continue;
        const alike = kind === FREE ? open : kind === BLOCKED ? blocked : crossed;
        if (alike.length <= MOST_ENLARGED) alike.push(square);
      }
    }
    const kinds = [
      { colour: squares.closed, squares: crossed },
      { colour: squares.blocked, squares: blocked },
      { colour: squares.open, squares: open },
    ];
    // Where they are not a small share of the board, enlarged squares would hide the others.
    const most = Math.min(MOST_ENLARGED, (n * n) / 20);
    this.rare = kinds.filter((kind) => kind.squares.length <= most);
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
  context.fillStyle = css(theme.squares.mark);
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
