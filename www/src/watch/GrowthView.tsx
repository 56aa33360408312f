// How the work of each strategy grows with the board. Each point opens its run.
import { Table } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type UPlot from "uplot";
import { Button } from "../ui/Button.tsx";
import { Frame } from "../ui/Frame.tsx";
import { figure, short } from "../ui/figures.ts";
import { type Palette, Plot } from "../ui/Plot.tsx";
import type { GrowthPlan, GrowthPoint } from "../worker/protocol.ts";
import type { Curve } from "./growth.ts";
import { nearest } from "./nearest.ts";
import type { RunProps } from "./session.ts";
import { Toolbar } from "./Toolbar.tsx";

/** How far from a point a press may be, in pixels. */
const REACH = 30;

type Curves = readonly Curve[];

interface Choice {
  curve: number;
  point: GrowthPoint;
}

function choiceAt(curves: Curves, plot: UPlot, x: number, y: number): Choice | undefined {
  const all = curves.flatMap((each, curve) =>
    [...each.values()].map((point) => ({
      curve,
      point,
      x: plot.valToPos(point.size, "x"),
      y: plot.valToPos(point.work, "y"),
    })),
  );
  return nearest(all, { x, y }, REACH);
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

interface CurvesProps {
  plan: GrowthPlan;
  /** Of the plan's strategies. */
  names: string[];
  curves: Curves;
  onChoose(choice: Choice): void;
}

function choiceText(
  { plan, names }: CurvesProps,
  { curve, point: { size, work, isSolved } }: Choice,
): string {
  return `${names[curve]}, ${plan.sizeLabel} = ${size}: ${isSolved ? "work" : "unsolved after"} ${figure(work)}`;
}

function GrowthPlot(props: CurvesProps & { onPoint(choice: Choice | undefined): void }): JSX.Element {
  const { plan, names, curves, onChoose, onPoint } = props;
  const data = useMemo(
    (): UPlot.AlignedData => [
      plan.sizes,
      ...names.map((_, index) => plan.sizes.map((size) => curves[index]?.get(size)?.work ?? null)),
    ],
    [curves],
  );
  // The plot's hooks outlive this rendering.
  const latest = useRef(curves);
  latest.current = curves;
  const least = plan.sizes[0] ?? 1;
  const most = plan.sizes.at(-1) ?? 10;
  const ticks = [least, ...[10, 30, 100, 300, 1000].filter((tick) => tick > least && tick < most), most];
  const pointAtCursor = (plot: UPlot): void =>
    onPoint(choiceAt(latest.current, plot, plot.cursor.left ?? -99, plot.cursor.top ?? -99));
  return (
    <figure class="watch-figure" aria-label="Growth">
      <Plot
        label={`Work by ${plan.sizeLabel}, for ${names.join(", ")}`}
        x={{ label: plan.sizeLabel, log: true, range: [least / 1.08, most * 1.08], ticks }}
        y={{ label: "Work", log: true, range: [1, plan.budget * 8] }}
        data={data}
        options={(palette) => ({
          series: names.map((_, index) => {
            const line = palette.series(index);
            const points = { show: true, size: palette.em / 3, fill: line.stroke };
            return { ...line, width: palette.em / 10, points, spanGaps: true };
          }),
          cursor: { x: false },
          hooks: {
            draw: [(plot) => drawBudget(plot, plan, latest.current, palette)],
            setCursor: [pointAtCursor],
          },
        })}
        onPress={(plot, left, top) => {
          const choice = choiceAt(curves, plot, left, top);
          if (choice) onChoose(choice);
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
  );
}

function GrowthTable(props: CurvesProps): JSX.Element {
  const { plan, names, curves, onChoose } = props;
  const cell = (choice: Choice): JSX.Element => (
    <button type="button" aria-label={choiceText(props, choice)} onClick={() => onChoose(choice)}>
      {choice.point.isSolved ? figure(choice.point.work) : "ran out"}
    </button>
  );
  return (
    <div class="growth-table outlined">
      <table aria-label="Growth">
        <tr>
          {[plan.sizeLabel, ...names].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {plan.sizes.map((size) => (
          <tr key={size}>
            <th scope="row">{size}</th>
            {curves.map((each, curve) => {
              const point = each.get(size);
              return <td key={curve}>{point && cell({ curve, point })}</td>;
            })}
          </tr>
        ))}
      </table>
    </div>
  );
}

export function GrowthView(props: RunProps & { class: string; plan: GrowthPlan }): JSX.Element {
  const { session, run, plan } = props;
  const { growth } = session;
  useEffect(() => {
    growth.measure(run.plan.clues, plan, run.plan.run.seed);
    return () => growth.stop();
  }, []);
  const [pointed, setPointed] = useState<Choice>();
  const [isTable, setIsTable] = useState(false);

  const { strategies } = run.lineup.guide;
  const names = plan.strategies.map((id) => strategies.find((each) => each.id === id)?.label ?? id);
  const curves = growth.curves.value;
  const onChoose = ({ curve, point }: Choice): unknown =>
    session.openSize(point.size, plan.strategies.slice(curve, curve + 1));
  const shown = { plan, names, curves, onChoose };
  const done = curves.reduce((sum, curve) => sum + curve.size, 0);
  const all = plan.sizes.length * names.length;
  return (
    <Frame
      class={`${props.class} growth`}
      notices={session.page.notices}
      status={<Toolbar session={session} run={run} />}
      board={isTable ? <GrowthTable {...shown} /> : <GrowthPlot {...shown} onPoint={setPointed} />}
      line={
        <div class="growth-status">
          <p>
            {pointed && !isTable
              ? `${choiceText(shown, pointed)}. Press to watch it.`
              : `Press any ${isTable ? "figure" : "point"} to watch its run.`}
          </p>
          {done < all && <progress aria-label="Runs finished" max={all} value={done} />}
          <Button label="Table" icon={Table} pressed={isTable} onClick={() => setIsTable(!isTable)} />
        </div>
      }
    >
      {null}
    </Frame>
  );
}
