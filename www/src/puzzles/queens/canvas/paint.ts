// Paints one frame of a board: ground, highlights, queens, cursor and rulers.
import { BLOCKED, FREE } from "../game.ts";
import { clamp, type View } from "./camera.ts";
import { Ground, paintMarks, traceCross } from "./ground.ts";
import { Layout, type Shown } from "./layout.ts";
import { BLUE, type Colour, css, RED, type Theme, WHITE, YELLOW } from "./palette.ts";
import { paintPieces } from "./pieces.ts";

/** Squares narrower than this, in CSS pixels, need more than an outline to be found. */
const SMALL_SQUARE = 13;
/** On larger boards, the cursor's row and column are tinted. */
const CROSSHAIR_ABOVE = 20;
const RULER_STRIDES = [1, 2, 5, 10, 20, 50, 100];

export class Painter {
  private readonly ground = new Ground();

  constructor(private readonly context: CanvasRenderingContext2D) {}

  /** `ratio` is the number of the canvas's pixels to a CSS pixel. */
  paint(shown: Shown, view: View, theme: Theme, ratio: number): void {
    const { context } = this;
    const layout = new Layout(view, context.canvas.width, ratio, theme.rulerScale);
    const { origin, side } = layout;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineCap = "round";
    this.ground.paint(context, layout, shown, theme.squares);
    this.paintLit(layout, shown);
    paintMarks(context, layout, shown, theme);
    this.paintFrame(layout, theme);
    paintPieces(context, layout, shown, theme);
    for (const square of shown.ruledOut ?? []) this.paintRuledOut(layout, square);
    for (const square of shown.ringed ?? []) this.paintRing(layout, square, BLUE);
    if (layout.cell < SMALL_SQUARE * ratio) {
      for (const square of shown.faulty ?? []) this.paintRing(layout, square, RED);
    }
    if (typeof shown.cursor === "number") this.paintCursor(layout, shown.cursor);
    // Cheaper than clipping: whatever spilled onto the rulers is wiped.
    context.clearRect(0, 0, origin + side, origin);
    context.clearRect(0, 0, origin, origin + side);
    if (origin > 0) this.paintRulers(layout, theme);
  }

  /** Tints the squares, and draws a line around each group of them. */
  private paintLit(layout: Layout, { n, terrain, heat, lit = [], isDeadEnd }: Shown): void {
    const { context } = this;
    const squares = new Set(lit);
    const line = layout.px(clamp(layout.cell / layout.ratio / 12, 1, 3));
    const tint = isDeadEnd ? RED : YELLOW;
    const edge = isDeadEnd ? RED : BLUE;
    const tintStyle = css(tint, 0.33);
    const edgeStyle = css(edge);
    for (const square of squares) {
      const [x, y, width, height] = layout.box(square);
      context.fillStyle = tintStyle;
      // Yellow would muddy a closed square, and make it look more open.
      const isOpen = terrain[square] === FREE && !heat?.[square];
      if (isDeadEnd ? terrain[square] !== BLOCKED : isOpen) context.fillRect(x, y, width, height);
      const joins = (step: number): boolean =>
        squares.has(square + step) && Math.abs(((square + step) % n) - (square % n)) <= 1;
      context.fillStyle = edgeStyle;
      if (!joins(-n)) context.fillRect(x, y, width, line);
      if (!joins(n)) context.fillRect(x, y + height - line, width, line);
      if (!joins(-1)) context.fillRect(x, y, line, height);
      if (!joins(1)) context.fillRect(x + width - line, y, line, height);
      const isSmall = layout.cell < SMALL_SQUARE * layout.ratio;
      if (isSmall && ![-n, n, -1, 1].some(joins)) this.paintRing(layout, square, edge);
    }
  }

  /** Strokes the path over a white edge, which sets it off from any square. */
  private strokeOnWhite(layout: Layout, colour: Colour): void {
    const { context } = this;
    const line = layout.px(clamp(layout.cell / layout.ratio / 12, 2, 5));
    context.strokeStyle = css(WHITE);
    context.lineWidth = line + layout.px(2);
    context.stroke();
    context.strokeStyle = css(colour);
    context.lineWidth = line;
    context.stroke();
  }

  /** Inside a large square, and around a small one. */
  private paintRing(layout: Layout, square: number, colour: Colour): void {
    this.context.beginPath();
    this.context.arc(...layout.centre(square), Math.max(layout.cell * 0.3, layout.px(9)), 0, 2 * Math.PI);
    this.strokeOnWhite(layout, colour);
  }

  private paintRuledOut(layout: Layout, square: number): void {
    this.context.beginPath();
    traceCross(this.context, ...layout.centre(square), layout.cell * 0.22);
    this.strokeOnWhite(layout, RED);
  }

  private paintCursor(layout: Layout, square: number): void {
    const { context } = this;
    const [x, y, width, height] = layout.box(square);
    if (layout.view.n > CROSSHAIR_ABOVE) {
      context.fillStyle = css(BLUE, 0.16);
      context.fillRect(layout.origin, y, layout.side, height);
      context.fillRect(x, layout.origin, width, layout.side);
    }
    // The outline lies outside a small square, so that it does not hide the queen.
    const gap = layout.cell < 2 * layout.px(SMALL_SQUARE) ? layout.px(2) : -layout.cell / 30;
    const grow = Math.max(gap, (layout.px(SMALL_SQUARE + 2) - width) / 2);
    context.beginPath();
    context.rect(x - grow, y - grow, width + 2 * grow, height + 2 * grow);
    this.strokeOnWhite(layout, BLUE);
  }

  /** The frame, and when zoomed in, bars along it that show which part is in view. */
  private paintFrame(layout: Layout, theme: Theme): void {
    const { context } = this;
    const { origin, side, view } = layout;
    const line = layout.px(origin > 0 ? 2 : 1);
    context.strokeStyle = css(theme.squares.frame);
    context.fillStyle = css(BLUE);
    context.lineWidth = line;
    context.strokeRect(origin + line / 2, origin + line / 2, side - line, side - line);
    if (view.span >= view.n) return;
    const scale = side / view.n;
    const thick = layout.px(4);
    context.fillRect(origin + view.left * scale, origin + side - thick, view.span * scale, thick);
    context.fillRect(origin + side - thick, origin + view.top * scale, thick, view.span * scale);
  }

  private paintRulers(layout: Layout, theme: Theme): void {
    const { context } = this;
    const { origin, side, cell } = layout;
    const ratio = layout.ratio * theme.rulerScale;
    const room = origin * (layout.view.n < 100 ? 0.95 : 1.5);
    const stride = RULER_STRIDES.find((squares) => squares * cell >= room) ?? 100;
    context.font = `${11 * ratio}px ${theme.typeface}`;
    context.fillStyle = theme.numbers;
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
