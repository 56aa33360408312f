// How the work of each strategy grows with the board. Each point opens its run.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type UPlot from "uplot";
import { Dialog } from "../ui/Dialog.tsx";
import { figure } from "../ui/figures.ts";
import type { GrowthPlan, GrowthPoint } from "../worker/protocol.ts";
import type { Curve } from "./growth.ts";
import { type Palette, Plot } from "./Plot.tsx";
import type { RunProps } from "./session.ts";
import { short } from "./wording.ts";

/** How far from a point a press may be, in pixels. */
const REACH = 30;

type Curves = readonly Curve[];

interface Choice {
  curve: number;
  point: GrowthPoint;
}

function nearest(curves: Curves, plot: UPlot, left: number, top: number): Choice | undefined {
  const distance = ({ point }: Choice): number =>
    Math.hypot(plot.valToPos(point.size, "x") - left, plot.valToPos(point.work, "y") - top);
  const all = curves.flatMap((each, curve) => [...each.values()].map((point) => ({ curve, point })));
  return all.filter((choice) => distance(choice) < REACH).sort((a, b) => distance(a) - distance(b))[0];
}

/** The budget as a line, and crosses for the runs that did not finish, as many as fit side by side. */
function drawBudget(plot: UPlot, plan: GrowthPlan, curves: Curves, { colour, font, em }: Palette): void {
  const { ctx, bbox } = plot;
  const y = plot.valToPos(plan.budget, "y", true);
  const r = 0.35 * em * devicePixelRatio;
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = colour("danger");
  ctx.setLineDash([]);
  ctx.fillRect(bbox.left, y, bbox.width, devicePixelRatio);
  Object.assign(ctx, { textAlign: "left", textBaseline: "bottom", lineWidth: 2 * devicePixelRatio });
  ctx.font = font.replace(/^\d+/, (size) => String(Number(size) * devicePixelRatio));
  ctx.fillText(`Budget: ${short(plan.budget)}`, bbox.left + r, y - r);
  ctx.beginPath();
  let last = Number.NEGATIVE_INFINITY;
  for (const size of plan.sizes.filter((size) => curves.some((it) => it.get(size)?.isSolved === false))) {
    const x = plot.valToPos(size, "x", true);
    if (x - last < 2.4 * r) continue;
    last = x;
    for (const slope of [-r, r]) {
      ctx.moveTo(x - r, y - slope);
      ctx.lineTo(x + r, y + slope);
    }
  }
  ctx.stroke();
  ctx.restore();
}

export function GrowthDialog({ session, run }: RunProps): JSX.Element {
  const { growth } = session;
  const { strategies, growth: given } = run.lineup.guide;
  const plan = given as GrowthPlan;
  useEffect(() => {
    growth.measure(run.clues, plan, run.choice.seed);
    return () => growth.stop();
  }, []);
  const [pointed, setPointed] = useState<Choice>();
  // The table has about a thousand buttons, so it is made only when it is opened.
  const [hasTable, setHasTable] = useState(false);

  const curves = (): Curves => growth.curves.peek();
  const data = useMemo(
    (): UPlot.AlignedData => [
      plan.sizes,
      ...plan.strategies.map((_, index) =>
        plan.sizes.map((size) => curves()[index]?.get(size)?.work ?? null),
      ),
    ],
    [growth.curves.value],
  );
  const names = plan.strategies.map((id) => strategies.find((each) => each.id === id)?.label ?? id);
  const unit = run.player.sides.value[0]?.workUnit ?? "";
  const done = curves().reduce((sum, curve) => sum + curve.size, 0);
  const least = plan.sizes[0] ?? 1;
  const most = plan.sizes.at(-1) ?? 10;
  const ticks = [least, ...[10, 30, 100, 300, 1000].filter((tick) => tick > least && tick < most), most];
  const told = ({ curve, point: { size, work, isSolved } }: Choice): string =>
    `${names[curve]}, ${plan.sizeLabel} = ${size}: ${isSolved ? "" : "unsolved after "}${figure(work)} ${unit}`;
  const open = ({ curve, point }: Choice): unknown =>
    session.openSize(point.size, plan.strategies.slice(curve, curve + 1));
  const close = (): void => {
    session.dialog.value = null;
  };

  return (
    <Dialog title="Growth" onClose={close}>
      <figure class="watch-figure growth" aria-label="Growth">
        <Plot
          label={`Work in ${unit} by ${plan.sizeLabel}, for ${names.join(", ")}`}
          x={{ label: plan.sizeLabel, log: true, range: [least / 1.08, most * 1.08], ticks }}
          y={{ label: `Work: ${unit}`, log: true, range: [1, plan.budget * 8] }}
          data={data}
          options={(palette) => ({
            series: names.map((_, index) => {
              const line = palette.series(index);
              const points = { show: true, size: palette.em / 3, fill: line.stroke };
              return { ...line, width: palette.em / 10, points, spanGaps: true };
            }),
            cursor: { x: false },
            hooks: {
              draw: [(plot) => drawBudget(plot, plan, curves(), palette)],
              setCursor: [
                (plot) =>
                  setPointed(nearest(curves(), plot, plot.cursor.left ?? -99, plot.cursor.top ?? -99)),
              ],
            },
          })}
          onPress={(plot, left, top) => {
            const choice = nearest(curves(), plot, left, top);
            if (choice) open(choice);
          }}
        />
        <figcaption>
          {names.map((name, index) => (
            <span key={name}>
              <i class={`series series-${index}`} />
              {name}
            </span>
          ))}
          <span>
            <b class="growth-cross">✕</b> Budget ran out
          </span>
        </figcaption>
      </figure>
      <div class="growth-status">
        <p>{pointed ? `${told(pointed)}. Press to watch it.` : "Press any point to watch its run."}</p>
        {growth.task.isRunning.value && (
          <progress aria-label="Runs finished" max={plan.sizes.length * names.length} value={done} />
        )}
      </div>
      <details class="growth-table" onToggle={({ currentTarget }) => setHasTable(currentTarget.open)}>
        <summary>The same as a table</summary>
        <table>
          <tr>
            {[plan.sizeLabel, ...names].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
          {(hasTable ? plan.sizes : []).map((size) => (
            <tr key={size}>
              <th scope="row">{size}</th>
              {curves().map((each, curve) => {
                const point = each.get(size);
                return (
                  <td key={curve}>
                    {point && (
                      <button
                        type="button"
                        aria-label={told({ curve, point })}
                        onClick={() => open({ curve, point })}
                      >
                        {point.isSolved ? figure(point.work) : "ran out"}
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </table>
      </details>
    </Dialog>
  );
}
