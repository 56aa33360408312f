// The board as a picture to keep.
import { paintedImage } from "../../ui/transfer.ts";
import { digitAt, type Game, isGiven } from "./game.ts";
import {
  BOX_LINES,
  CELL_LINES,
  CELLS,
  centreLines,
  columnOf,
  cornerGroups,
  EDGES,
  GLYPH_RADIUS,
  GLYPH_STROKE,
  GLYPHS,
  rowOf,
} from "./geometry.ts";
import { shownCentre } from "./session.ts";

const CELL = 120;
const MARGIN = 40;
const [INK, PENCIL, RULING] = ["#1d1f24", "#1f5fbf", "#a9a69d"];
const LEGEND = "Two neighbours sum to:    <  below 10     =  exactly 10     >  above 10";

export function image(game: Game): Promise<Blob> {
  const side = 9 * CELL + 2 * MARGIN;
  return paintedImage(side, side + MARGIN, (context) => {
    const stroke = (
      path: string,
      x: number,
      y: number,
      width: number,
      colour: string,
      fill?: string,
    ): void => {
      context.setTransform(CELL, 0, 0, CELL, MARGIN + x * CELL, MARGIN + y * CELL);
      Object.assign(context, { lineWidth: width, strokeStyle: colour, lineCap: "round", lineJoin: "round" });
      if (fill) Object.assign(context, { fillStyle: fill }).fill(new Path2D(path));
      context.stroke(new Path2D(path));
      context.resetTransform();
    };
    const write = (text: string, x: number, y: number, size: number, colour: string, weight = 400): void => {
      context.font = `${weight} ${size * CELL}px ${getComputedStyle(document.body).fontFamily}`;
      Object.assign(context, { fillStyle: colour, textAlign: "center" });
      // Digits are about 0.72 em tall, and are centred by that height.
      context.fillText(text, MARGIN + x * CELL, MARGIN + (y + 0.36 * size) * CELL);
    };

    stroke(CELL_LINES, 0, 0, 0.015, RULING);
    stroke(BOX_LINES, 0, 0, 0.04, INK);
    const disc = `M0 ${GLYPH_RADIUS}a${GLYPH_RADIUS} ${GLYPH_RADIUS} 0 1 0-.001 0z`;
    for (const { index, x, y } of EDGES) {
      const glyph = GLYPHS[game.glyphs.charAt(index)];
      if (!glyph) continue;
      stroke(disc, x, y, 0.015, RULING, "#fff");
      stroke(glyph.path, x, y, GLYPH_STROKE, INK);
    }
    for (const cell of CELLS) {
      const [x, y, digit] = [columnOf(cell) + 0.5, rowOf(cell) + 0.5, digitAt(game, cell)];
      if (digit) {
        if (isGiven(game, cell)) write(String(digit), x, y, 0.5, INK, 700);
        else write(String(digit), x, y, 0.5, PENCIL);
        continue;
      }
      for (const [place, group] of cornerGroups(game.corner[cell] ?? 0).entries()) {
        write(group, x + (place % 2 ? 0.32 : -0.32), y + (place < 2 ? -0.35 : 0.35), 0.17, PENCIL);
      }
      const lines = centreLines(shownCentre(game, cell));
      for (const [place, line] of lines.entries()) {
        write(line, x, y + (place - (lines.length - 1) / 2) * 0.21, 0.2, PENCIL);
      }
    }
    write(LEGEND, 4.5, 9.35, 0.2, INK);
  });
}
