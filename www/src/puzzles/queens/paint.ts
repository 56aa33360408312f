// Paints one frame of a board: ground, highlights, queens, cursor and rulers.
import { paintedImage } from "../../ui/transfer.ts";
import { type Camera, clamp, wholeBoard } from "./camera.ts";
import { type Drawing, Layout } from "./drawing.ts";
import { Ground, paintMarks } from "./ground.ts";
import { css, ON_PAPER, type Palette } from "./palette.ts";
import { paintPieces } from "./pieces.ts";

/** Squares narrower than this, in CSS pixels, need more than an outline to be found. */
const SMALL_SQUARE = 13;
const RULER_STRIDES = [1, 2, 5, 10, 20, 50, 100];

export class Painter {
  private readonly ground = new Ground();

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** `ratio` is the number of the canvas's pixels to a CSS pixel. */
  paint(drawing: Drawing, camera: Camera, palette: Palette, ratio: number): void {
    const { context } = this;
    const layout = new Layout(camera, context.canvas.width, ratio);
    const { origin, side } = layout;
    context.textAlign = "center";
    context.textBaseline = "middle";
    this.ground.paint(context, layout, drawing, palette);
    this.paintLit(layout, drawing, palette);
    paintMarks(context, layout, drawing, palette);
    this.paintFrame(layout, drawing, palette);
    paintPieces(context, layout, drawing, palette);
    for (const square of drawing.faulty ?? []) this.paintRing(layout, square, css(palette.danger));
    if (typeof drawing.cursor === "number") this.paintCursor(layout, drawing.cursor, palette);
    // Cheaper than clipping: whatever spilled onto the rulers is wiped.
    context.clearRect(0, 0, origin + side, origin);
    context.clearRect(0, 0, origin, origin + side);
    if (origin > 0) this.paintRulers(layout, palette);
  }

  /** Tints the squares, and draws a line around each group of them. */
  private paintLit(layout: Layout, { n, lit = [] }: Drawing, palette: Palette): void {
    const { context } = this;
    const squares = new Set(lit);
    const line = layout.px(clamp(layout.cell / layout.ratio / 8, 1, 3));
    for (const square of squares) {
      const [x, y, width, height] = layout.box(square);
      context.fillStyle = css(palette.highlight, 0.6);
      context.fillRect(x, y, width, height);
      const joins = (step: number): boolean =>
        squares.has(square + step) && Math.abs(((square + step) % n) - (square % n)) <= 1;
      context.fillStyle = css(palette.ink);
      if (!joins(-n)) context.fillRect(x, y, width, line);
      if (!joins(n)) context.fillRect(x, y + height - line, width, line);
      if (!joins(-1)) context.fillRect(x, y, line, height);
      if (!joins(1)) context.fillRect(x + width - line, y, line, height);
      if (![-n, n, -1, 1].some(joins)) this.paintRing(layout, square, css(palette.ink));
    }
  }

  /** Draws the eye to a small square. */
  private paintRing(layout: Layout, square: number, colour: string): void {
    const { context } = this;
    if (layout.cell >= SMALL_SQUARE * layout.ratio) return;
    context.strokeStyle = colour;
    context.lineWidth = layout.px(2);
    context.beginPath();
    context.arc(...layout.centre(square), layout.px(SMALL_SQUARE - 2), 0, 2 * Math.PI);
    context.stroke();
  }

  private paintCursor(layout: Layout, square: number, palette: Palette): void {
    const { context } = this;
    const [x, y, width, height] = layout.box(square);
    if (layout.camera.n > 20) {
      context.fillStyle = css(palette.ink, 0.14);
      context.fillRect(layout.origin, y, layout.side, height);
      context.fillRect(x, layout.origin, width, layout.side);
    }
    const line = layout.px(3);
    const grow = Math.max(-line / 2, (layout.px(SMALL_SQUARE) - width) / 2);
    for (const [colour, lineWidth] of [
      [palette.surface, line + 2 * layout.px(1)],
      [palette.accent, line],
    ] as const) {
      context.strokeStyle = css(colour);
      context.lineWidth = lineWidth;
      context.strokeRect(x - grow, y - grow, width + 2 * grow, height + 2 * grow);
    }
  }

  /** The frame, and when zoomed in, bars along it that show which part is in view. */
  private paintFrame(layout: Layout, { solved }: Drawing, palette: Palette): void {
    const { context } = this;
    const { origin, side, camera } = layout;
    const line = layout.px(solved ? 4 : 1.25);
    context.strokeStyle = css(solved ? palette.accent : palette.frame);
    context.lineWidth = line;
    context.strokeRect(origin + line / 2, origin + line / 2, side - line, side - line);
    if (camera.span >= camera.n) return;
    const [scale, thick] = [side / camera.n, layout.px(4)];
    context.fillStyle = css(palette.frame);
    context.fillRect(origin + camera.left * scale, origin + side - thick, camera.span * scale, thick);
    context.fillRect(origin + side - thick, origin + camera.top * scale, thick, camera.span * scale);
  }

  private paintRulers(layout: Layout, palette: Palette): void {
    const { context } = this;
    const { origin, side, cell, ratio } = layout;
    const room = origin * (layout.camera.n < 100 ? 1.15 : 1.5);
    const stride = RULER_STRIDES.find((squares) => squares * cell >= room) ?? 100;
    context.font = `${11 * ratio}px system-ui, sans-serif`;
    context.fillStyle = css(palette.muted);
    const middle = origin / 2 - ratio;
    for (const edge of ["left", "top"] as const) {
      const [first, end] = layout.range(edge);
      for (let label = Math.ceil((first + 1) / stride) * stride; label <= end; label += stride) {
        const place = edge === "left" ? layout.x(label - 0.5) : layout.y(label - 0.5);
        if (place < origin || place > origin + side) continue;
        const along = Math.min(place, origin + side - middle);
        if (edge === "left") context.fillText(String(label), along, origin - 8 * ratio);
        else context.fillText(String(label), middle, along);
      }
    }
  }
}

/** The width in pixels of a board for print or export, and its pixels to a CSS pixel. */
export function paperSize(n: number): [width: number, ratio: number] {
  return n <= 50 ? [1280, 2] : [2560, 3];
}

/** The board without the aids to play. */
export function forPaper(drawing: Drawing): Drawing {
  const { n, terrain, given, queens, attacks, faulty } = drawing;
  return drawing.graded ? drawing : { n, terrain, given, queens, attacks, faulty };
}

export function imageOf(drawing: Drawing): Promise<Blob> {
  const [width, ratio] = paperSize(drawing.n);
  const board = Object.assign(document.createElement("canvas"), { width, height: width });
  const context = board.getContext("2d");
  if (context) new Painter(context).paint(forPaper(drawing), wholeBoard(drawing.n), ON_PAPER, ratio);
  const margin = 16 * ratio;
  return paintedImage(width + 3 * margin, width + 3 * margin, (page) =>
    page.drawImage(board, margin, margin),
  );
}
