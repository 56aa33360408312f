// Queens at any size. Too small for a crown, the player's is a blue disc in a ring, the puzzle's a black one,
// the solver's a triangle and one at fault a diamond.
import { clamp } from "./camera.ts";
import type { Layout, Shown } from "./layout.ts";
import { BLACK, BLUE, type Colour, css, RED, type Theme, WHITE } from "./palette.ts";

/** On a square of 100, centred on the origin. */
export const CROWN: string =
  "M-22 17-32-19-16 0-15-28-5-3 0-32 5-3 15-28 16 0 32-19 22 17Q20 21 22 25L26 33Q0 39-26 33L-22 25Q-20 21-22 17Z" +
  ["-32-21", "-15-30", "0-34", "15-30", "32-21"]
    .map((tip) => `M${tip}m-4.5 0a4.5 4.5 0 1 1 9 0a4.5 4.5 0 1 1-9 0`)
    .join("");
const BANDS = "M-20 17Q0 12 20 17M-20 25Q0 21 20 25";
/** The smallest square, in CSS pixels, on which a crown can be made out. */
const CROWNED_FROM = 13;

interface Look {
  body: Colour;
  outline: Colour;
  /** The corners of her shape on a tiny square; a disc has none. */
  corners: number;
  /** A disc or a diamond that she stands on. */
  plate?: Colour;
}

const MINE: Look = { body: BLUE, outline: WHITE, corners: 0 };
const GIVEN: Look = { body: BLACK, outline: WHITE, corners: 0 };
const FOUND: Look = { body: WHITE, outline: BLUE, corners: 3, plate: BLUE };

let paths: [crown: Path2D, bands: Path2D] | undefined;

function paintCrown(context: CanvasRenderingContext2D, look: Look, x: number, y: number, size: number): void {
  paths ??= [new Path2D(CROWN), new Path2D(BANDS)];
  context.setTransform(size / 100, 0, 0, size / 100, x, y);
  context.strokeStyle = css(look.outline);
  context.fillStyle = css(look.body);
  context.lineWidth = 4;
  context.stroke(paths[0]);
  context.fill(paths[0]);
  context.lineWidth = 2.5;
  context.stroke(paths[1]);
  context.resetTransform();
}

/** A disc, or a regular shape with a corner at the top. */
function fillShape(
  context: CanvasRenderingContext2D,
  colour: Colour,
  x: number,
  y: number,
  radius: number,
  corners: number,
): void {
  context.beginPath();
  if (corners === 0) context.arc(x, y, radius, 0, 2 * Math.PI);
  for (let corner = 0; corner < corners; corner++) {
    const angle = (2 * Math.PI * corner) / corners;
    context.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  context.fillStyle = css(colour);
  context.fill();
}

export function paintPieces(
  context: CanvasRenderingContext2D,
  layout: Layout,
  shown: Shown,
  theme: Theme,
): void {
  const { cell, ratio } = layout;
  const { attacks = [], faulty = [], supposed = [], ghost, dragged } = shown;
  const isCrowned = cell >= CROWNED_FROM * ratio;
  const atFault = new Set(attacks.flat().concat(faulty));
  const radius = Math.max(cell * 0.36, clamp(layout.side / 170, 1.6 * ratio, 3.75 * ratio));
  const centre = (square: number): [number, number] => layout.centre(square, isCrowned ? 0 : radius);

  const paint = (look: Look, [x, y]: [number, number], isAtFault = false): void => {
    if (isCrowned) {
      const plate = isAtFault ? RED : look.plate;
      if (plate) fillShape(context, plate, x, y, cell * (isAtFault ? 0.53 : 0.45), isAtFault ? 4 : 0);
      paintCrown(context, look, x, y, cell * (plate ? 0.72 : 0.98));
      return;
    }
    const corners = isAtFault ? 4 : look.corners;
    const size = radius * (isAtFault ? 1.7 : corners > 0 ? 1.35 : 1);
    fillShape(context, WHITE, x, y, size + Math.min(size / 3, 1.25 * ratio), corners);
    fillShape(context, isAtFault ? RED : (look.plate ?? look.body), x, y, size, corners);
  };

  context.strokeStyle = css(RED, 0.85);
  context.lineWidth = Math.max(1.25 * ratio, Math.min(cell * 0.07, 4 * ratio));
  for (const [first, second] of attacks) {
    context.beginPath();
    context.moveTo(...layout.centre(first));
    context.lineTo(...layout.centre(second));
    context.stroke();
  }

  const groups = [
    [GIVEN, shown.given],
    [FOUND, shown.found ?? []],
    [MINE, shown.queens],
  ] as const;
  for (const [look, squares] of groups) {
    for (const square of squares) if (layout.isNear(square)) paint(look, centre(square), atFault.has(square));
  }
  const movable = shown.movesGiven ? GIVEN : MINE;
  context.globalAlpha = 0.45;
  for (const square of supposed.concat(ghost ?? [])) paint(movable, centre(square));
  context.globalAlpha = 1;
  if (dragged)
    paint(movable, [layout.origin + dragged.x * layout.side, layout.origin + dragged.y * layout.side]);

  context.font = `700 ${Math.round(cell * 0.42)}px ${theme.typeface}`;
  context.fillStyle = css(BLUE);
  for (const [index, square] of supposed.entries()) context.fillText(String(index + 1), ...centre(square));
}
