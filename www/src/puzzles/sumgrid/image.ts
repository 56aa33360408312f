// The board as a picture to save, always dark on light.
import { paintedImage } from "../../ui/transfer.ts";
import { quick } from "../../worker/engine.ts";
import { sideOf, store, valuesOf } from "./game.ts";
import { barsOf, layoutOf, type Rect } from "./layout.ts";
import { amount } from "./numbers.ts";

const [INK, MUTED, LINE, SUNKEN, ACCENT] = ["#1d1f24", "#5b5f69", "#d5d1c6", "#f1eee6", "#1f5fbf"];
/** As shares of the board's width. */
const [MARGIN, CAPTION] = [0.03, 0.06];

export async function image(): Promise<Blob> {
  const game = store.game.peek();
  const score = await quick.call("sumgridScore", game);
  const size = Math.max(1200, 100 * sideOf(game));
  const layout = layoutOf(game, size);
  const [values, bars] = [valuesOf(game, game.placed), barsOf(score)];
  const scaled = (rect: Rect): Rect => rect.map((length) => length * size) as Rect;

  return paintedImage(size * (1 + 2 * MARGIN), size * (1 + 2 * MARGIN + CAPTION), (context) => {
    context.translate(MARGIN * size, MARGIN * size);
    context.textAlign = "center";
    context.textBaseline = "middle";
    const fill = (rect: Rect, colour: string): void => {
      context.fillStyle = colour;
      context.fillRect(...scaled(rect));
    };
    const outline = (rect: Rect, colour: string, width: number): void => {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.strokeRect(...scaled(rect));
    };
    const write = (text: string, [x, y, width, height]: Rect, font: number, colour = INK): void => {
      context.fillStyle = colour;
      context.font = `${font * size}px ${getComputedStyle(document.body).fontFamily}`;
      context.fillText(text, (x + width / 2) * size, (y + height / 2) * size, 0.95 * width * size);
    };

    layout.cells.forEach((rect, cell) => {
      const [value, isGiven] = [values[cell], game.givens[cell] !== 0];
      if (isGiven) fill(rect, SUNKEN);
      outline(rect, LINE, 1.5);
      if (value !== undefined) write(layout.cellText(value), rect, layout.cellFont, isGiven ? INK : ACCENT);
    });
    layout.gauges.forEach(({ kind, rect: [x, y, width, height], text }, unit) => {
      const [bar, label] = [bars[unit] ?? 0, text(score.deviations[unit] ?? 0)];
      const [thickness, colour] = [layout.gaugeFont / 2, bar < 0 ? MUTED : ACCENT];
      if (kind === "column") {
        const [left, zero] = [x + (width - thickness) / 2, y + 0.66 * height];
        write(label, [x, y, width, 0.32 * height], layout.gaugeFont / (layout.turned ? 1.5 : 1));
        fill([left, zero, thickness, -0.32 * height * bar], colour);
        fill([left - thickness / 2, zero, 2 * thickness, 0.001], INK);
      } else {
        const isBox = kind === "box";
        const [zero, middle] = isBox
          ? [x + 0.68 * width, y + height / 2]
          : [x + width / 2, y + height / 2 + 1.2 * thickness];
        write(
          label,
          isBox ? [x, y, 0.4 * width, height] : [x, y - thickness, width, height],
          layout.gaugeFont,
        );
        fill([zero, middle - thickness / 2, (isBox ? 0.28 : 0.42) * width * bar, thickness], colour);
        fill([zero, middle - 0.8 * thickness, 0.001, 1.6 * thickness], INK);
      }
    });
    for (const box of layout.boxes) outline(box, INK, 4);
    if (layout.power !== 0) write(`×1e${layout.power}`, layout.corner, layout.gaugeFont);
    const error = `${score.holes > 0 ? "Provisional error" : "Error"} ${amount(score.error)}`;
    write(`${error}  ·  Target ${amount(score.target)}`, [0, 1.01, 1, CAPTION], 0.03);
  });
}
