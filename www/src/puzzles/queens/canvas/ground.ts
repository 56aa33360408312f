// The squares themselves. Their colours are a bitmap of one pixel a square, scaled up in one call,
// so that zooming and panning cost the same on any board.
import { BLOCKED, CROSSED, FREE } from "../game.ts";
import type { Layout, Shown } from "./layout.ts";
import { BLACK, type Colour, css, mix, RED, SLATE, type Squares, WHITE } from "./palette.ts";

/** How far a square is darkened by 0, 1, 2, 3, 4 and more attackers, where they are counted. */
const SHADES: readonly number[] = [0, 0.14, 0.23, 0.32, 0.41, 0.5];
/** The same where they are not counted. */
const ATTACKED_SHADE = 0.36;
const CROSS: Colour = mix(RED, BLACK, 0.45);
/** The smallest squares, in CSS pixels, that are chequered, marked, and numbered. */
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
    this.refresh(shown, squares, isChequered, width >= MARKED_FROM);
    const [top, bottom] = layout.range("top");
    const [left, right] = layout.range("left");
    const x = layout.x(left);
    const y = layout.y(top);
    const size = [layout.x(right) - x, layout.y(bottom) - y] as const;
    context.imageSmoothingEnabled = layout.cell < 1;
    context.drawImage(this.bitmap, left, top, right - left, bottom - top, x, y, ...size);

    const least = Math.round(Math.min(CHEQUERED_FROM * layout.ratio, layout.side / 80));
    if (layout.cell >= least || this.enlarged.length > MOST_ENLARGED) return;
    const blocked = css(SLATE);
    const crossed = css(CROSS);
    for (const square of this.enlarged) {
      const [x, y] = layout.centre(square, least / 2);
      context.fillStyle = shown.terrain[square] === BLOCKED ? blocked : crossed;
      context.fillRect(Math.round(x - least / 2), Math.round(y - least / 2), least, least);
    }
  }

  private refresh(shown: Shown, squares: Squares, isChequered: boolean, isMarked: boolean): void {
    const { n, terrain, heat, countsAttackers } = shown;
    const inputs = [terrain, heat, countsAttackers, squares, isChequered, isMarked];
    if (inputs.every((input, index) => input === this.madeFrom[index])) return;
    this.madeFrom = inputs;

    const [light, dark] = squares;
    const plain = mix(light, dark, 0.3);
    const colourOf = (kind: number, attackers: number, wood: Colour): Colour => {
      if (kind === BLOCKED) return SLATE;
      if (kind === CROSSED && !isMarked) return mix(wood, CROSS, 0.7);
      // Under dots and counts, a lighter shade keeps them legible.
      const shade = (countsAttackers ? (SHADES[attackers] ?? 0) : ATTACKED_SHADE) * (isMarked ? 0.55 : 1);
      return attackers > 0 ? mix(wood, SLATE, shade) : wood;
    };
    const bytes = [FREE, CROSSED, BLOCKED].flatMap((kind) =>
      SHADES.flatMap((_, attackers) =>
        [light, dark].flatMap((wood) => [...colourOf(kind, attackers, isChequered ? wood : plain), 255]),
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

/** So that nothing depends on colour alone: stripes where blocked, a dot or a count where attacked. */
export function paintMarks(context: CanvasRenderingContext2D, layout: Layout, shown: Shown): void {
  const { cell, ratio } = layout;
  if (cell < MARKED_FROM * ratio) return;
  const { n, terrain, heat } = shown;
  const [top, bottom] = layout.range("top");
  const [left, right] = layout.range("left");
  const isRoomy = cell >= NUMBERED_FROM * ratio;
  const occupied = new Set([shown.given, shown.queens, shown.found ?? [], shown.supposed ?? []].flat());
  const dot = Math.max(ratio, cell * 0.055);
  const reach = cell * 0.36;
  context.font = `${Math.round(cell * 0.24 + 4 * ratio)}px system-ui, sans-serif`;
  context.fillStyle = css(BLACK, shown.countsAttackers && isRoomy ? 1 : 0.55);
  for (let row = top; row < bottom; row++) {
    // Paths of one row: a single long one is far slower to fill.
    const stripes = new Path2D();
    const crosses = new Path2D();
    const dots = new Path2D();
    for (let column = left; column < right; column++) {
      const square = row * n + column;
      const attackers = heat?.[square] ?? 0;
      const x = layout.x(column + 0.5);
      const y = layout.y(row + 0.5);
      if (occupied.has(square)) continue;
      if (terrain[square] === BLOCKED) {
        for (const shift of isRoomy ? [-reach, 0, reach] : [0]) {
          const half = reach - Math.abs(shift) / 2;
          stripes.moveTo(x + shift / 2 - half, y + shift / 2 + half);
          stripes.lineTo(x + shift / 2 + half, y + shift / 2 - half);
        }
      } else if (terrain[square] === CROSSED) traceCross(crosses, x, y, cell * 0.18);
      else if (attackers === 0) continue;
      else if (!isRoomy) context.fillRect(x - ratio, y - ratio, 2 * ratio, 2 * ratio);
      else if (shown.countsAttackers) context.fillText(String(attackers), x, y);
      else {
        dots.moveTo(x + dot, y);
        dots.arc(x, y, dot, 0, 2 * Math.PI);
      }
    }
    context.fill(dots);
    context.lineWidth = Math.max(ratio, cell * 0.035);
    context.strokeStyle = css(WHITE, 0.3);
    context.stroke(stripes);
    context.lineWidth = Math.max(1.5 * ratio, cell * 0.07);
    context.strokeStyle = css(CROSS);
    context.stroke(crosses);
  }
}
