// A run's figures over its steps, or one figure of both sides of a race over their work.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import UPlot from "uplot";
import { capitalised } from "../ui/figures.ts";
import { Plot } from "../ui/Plot.tsx";
import type { ReplayChart, ReplayStatus } from "../worker/protocol.ts";
import type { RunProps } from "./session.ts";
import { reading, sideName } from "./wording.ts";

/**
 * Keeps the last of the steps that have equal work. Work 0 is drawn at 1, for the log scale. The line goes on
 * level as far as `end`, which shows where a side that has finished was left.
 */
function overWork({ work, series }: ReplayChart, end: number): UPlot.AlignedData {
  const values = series[0]?.[1] ?? [];
  const points = new Map(work.map((done, index) => [Math.max(1, done), values[index] ?? 0]));
  if (end > Math.max(1, work.at(-1) ?? 0)) points.set(end, values.at(-1) ?? 0);
  return [[...points.keys()], [...points.values()]];
}

const isLog = (charts: readonly ReplayChart[]): boolean => charts.every(({ axis }) => axis.log);

/** The lines to draw, and the value that stands for 0 on a log scale. */
function dataOf(
  charts: readonly ReplayChart[],
  sides: readonly ReplayStatus[],
): [data: UPlot.AlignedData, zeroAt?: number] {
  const [first, second] = charts;
  if (!first) return [[[]]];
  const end = Math.max(...charts.map(({ work }) => work.at(-1) ?? 0));
  const [x, ...series] = second
    ? UPlot.join(charts.map((chart, side) => overWork(chart, sides[side]?.result ? end : 0)))
    : [first.steps, ...first.series.map(([, values]) => values)];
  // uPlot breaks a line at null, and joins it across the undefined that merging two charts leaves.
  const lines = (series as (number | undefined)[][]).map((line) =>
    line.map((value) => (Number.isNaN(value) ? null : value)),
  );
  const values = lines.flat();
  if (!isLog(charts) || !values.includes(0)) return [[x, ...lines]];
  const positive = values.filter((value): value is number => !!value);
  const zeroAt = (positive.length > 0 ? Math.min(...positive) : 1) / 4;
  return [[x, ...lines.map((line) => line.map((value) => (value === 0 ? zeroAt : value)))], zeroAt];
}

export function Chart({ run }: RunProps): JSX.Element {
  const { player } = run;
  const charts = player.charts.value;
  const frames = player.shown.value?.frames ?? [];
  const [data, zeroAt] = useMemo(() => dataOf(charts, player.sides.peek()), [charts]);
  const [chart] = charts;
  if (!chart) return <figure class="watch-figure" aria-label="Chart" />;

  const isRace = charts.length > 1;
  const legend = isRace
    ? charts.map((_, side) => [sideName(run, side), frames[side]?.charted[0]] as const)
    : chart.series.map(([label], index) => [label, frames[0]?.charted[index]] as const);
  // A run's lines often coincide, and two of one width would blend. So the first is a band under the others.
  const isBand = (index: number): boolean => index === 0 && !isRace && legend.length > 1;
  const [unit, ...others] = new Set(player.sides.peek().map(({ workUnit }) => workUnit));
  const work = others.length > 0 ? "Work" : capitalised(unit ?? "");
  const x = { label: isRace ? work : "Step", log: isRace };
  const y = isRace ? { log: isLog(charts), label: chart.series[0]?.[0] ?? "" } : chart.axis;
  const seek = (plot: UPlot, left: number): void => {
    const to = Math.max(0, Math.round(plot.posToVal(left, "x")));
    player.go(isRace ? { work: to } : { moment: { side: 0, step: to } });
  };
  return (
    <figure class="watch-figure" aria-label="Chart">
      <Plot
        label={`${y.label} by ${x.label.toLowerCase()}, for ${legend.map(([label]) => label).join(", ")}`}
        x={x}
        y={{ ...y, zeroAt }}
        data={data}
        now={isRace ? Math.max(1, player.work.value) : (frames[0]?.counts.steps ?? 0)}
        options={(palette) => ({
          series: legend.map((_, index) => ({
            ...(isBand(index)
              ? { stroke: palette.colour("band"), width: palette.em / 2 }
              : palette.series(index)),
            paths: UPlot.paths.stepped?.({ align: 1 }),
            points: { show: false },
            spanGaps: isRace,
          })),
        })}
        onPress={seek}
      />
      <figcaption>
        {legend.map(([label, value], index) => (
          <span key={label}>
            <i class={`series series-${isBand(index) ? "band" : index}`} />
            {label} <strong>{reading(value)}</strong>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
