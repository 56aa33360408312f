// Queens at any size. Too small for a crown, each kind keeps a shape of its own and a least size:
// the player's a disc, the puzzle's a square, one at fault a diamond.
import { clamp } from "./camera.ts";
import type { Drawing, Layout } from "./drawing.ts";
import { css, type Palette } from "./palette.ts";

type Kind = "mine" | "given" | "faulty";

/** On a square of 100, centred on the origin. */
const CROWN =
  "M-24 18-33-17-17 0-15-26-5-3 0-31 5-3 15-26 17 0 33-17 24 18ZM-25 23h50l2 10h-54Z" +
  ["-33-20", "-15-29", "0-34", "15-29", "33-20"]
    .map((tip) => `M${tip}m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0`)
    .join("");
/** The smallest square, in CSS pixels, on which a crown can be made out. */
const CROWNED_FROM = 11;

let crown: Path2D | undefined;

function paintCrown(context: CanvasRenderingContext2D, x: number, y: number, size: number): void {
  crown ??= new Path2D(CROWN);
  context.setTransform(size / 100, 0, 0, size / 100, x, y + size * 0.02);
  context.fill(crown);
  context.resetTransform();
}

function outline(context: CanvasRenderingContext2D, kind: Kind, x: number, y: number, radius: number): void {
  context.beginPath();
  if (kind === "mine") context.arc(x, y, radius, 0, 2 * Math.PI);
  else if (kind === "given") context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else {
    context.moveTo(x - radius, y);
    context.lineTo(x, y - radius);
    context.lineTo(x + radius, y);
    context.lineTo(x, y + radius);
    context.closePath();
  }
}

export function paintPieces(
  context: CanvasRenderingContext2D,
  layout: Layout,
  drawing: Drawing,
  palette: Palette,
): void {
  const { cell, ratio } = layout;
  const { attacks = [], faulty = [], ghost, carried } = drawing;
  const crowned = cell >= CROWNED_FROM * ratio;
  const atFault = new Set(attacks.flat().concat(faulty));
  const leastRadius = Math.min(3.25 * ratio, layout.side / 140);
  const paper = css(palette.surface);

  // A queen that is wider than her square is kept from being cut off by the board's edge.
  const [near, far] = [layout.origin + leastRadius, layout.origin + layout.side - leastRadius];
  const inward = (place: number): number =>
    !crowned && place > near - leastRadius && place < far + leastRadius ? clamp(place, near, far) : place;
  const placeOf = (square: number): [number, number] => {
    const [x, y] = layout.centre(square);
    return [inward(x), inward(y)];
  };

  const paintPiece = (kind: Kind, colour: string, [x, y]: [number, number]): void => {
    context.fillStyle = colour;
    if (crowned && kind === "mine") {
      paintCrown(context, x, y, cell);
      return;
    }
    const radius = Math.max(cell * 0.42, leastRadius) * (kind === "faulty" ? (crowned ? 1.25 : 1.6) : 1);
    outline(context, kind, x, y, kind === "given" ? Math.round(radius) : radius);
    context.stroke();
    context.fill();
    context.fillStyle = paper;
    if (crowned) paintCrown(context, x, y, cell * (kind === "given" ? 0.85 : 0.62));
  };

  context.strokeStyle = css(palette.danger, 0.85);
  context.lineWidth = Math.max(1.25 * ratio, Math.min(cell * 0.07, 4 * ratio));
  for (const [first, second] of attacks) {
    context.beginPath();
    context.moveTo(...layout.centre(first));
    context.lineTo(...layout.centre(second));
    context.stroke();
  }

  context.strokeStyle = paper;
  context.lineWidth = 1.5 * ratio;
  const [accent, ink, danger] = [css(palette.accent), css(palette.ink), css(palette.danger)];
  const groups: [Kind, string, readonly number[]][] = [
    ["given", ink, drawing.given],
    ["mine", accent, drawing.queens.filter((square) => !atFault.has(square))],
    ["faulty", danger, drawing.given.concat(drawing.queens).filter((square) => atFault.has(square))],
  ];
  for (const [kind, colour, squares] of groups) {
    for (const square of squares) if (layout.isNear(square)) paintPiece(kind, colour, placeOf(square));
  }
  if (typeof ghost === "number") paintPiece("mine", css(palette.accent, 0.35), layout.centre(ghost));
  if (carried) {
    paintPiece("mine", accent, [
      layout.origin + carried.x * layout.side,
      layout.origin + carried.y * layout.side,
    ]);
  }
}
