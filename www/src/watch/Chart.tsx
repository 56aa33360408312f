// A run's figures over its steps. What lies ahead of the current step is faint.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { figure } from "../ui/figures.ts";
import type { Lane } from "./player.ts";

const WIDTH = 1000;
const HEIGHT = 100;

interface Axis {
  low: number;
  high: number;
  y(value: number): number;
}

function axisFor(values: number[], scale: "linear" | "log"): Axis {
  const shown = values.filter((value) => Number.isFinite(value) && (scale === "linear" || value > 0));
  const log = scale === "log" && shown.length > 0;
  const warp = (value: number): number => (log ? Math.log(value) : value);
  const [least, most] = [Math.min(...shown), Math.max(0, ...shown)];
  const [low, high] = log ? [least === most ? least / 10 : least, most] : [0, most || 1];
  // A log scale has no place for 0, which is drawn along its floor.
  const y = (value: number): number =>
    HEIGHT * (1 - (warp(Math.min(high, Math.max(low, value))) - warp(low)) / (warp(high) - warp(low)));
  return { low, high, y };
}

export function Chart({ lane, scale }: { lane: Lane; scale: "linear" | "log" }): JSX.Element {
  const { chart, chartSteps, knownSteps } = lane.report;
  const pastId = useId();
  const axis = axisFor(
    chart.flatMap((series) => series.values),
    scale,
  );
  const x = (step: number): number => (WIDTH * step) / Math.max(1, knownSteps);
  const lines = chart.map(({ values }) =>
    values
      .map((value, index) => `${x(chartSteps[index] ?? 0).toFixed(1)},${axis.y(value).toFixed(1)}`)
      .join(" "),
  );
  const draw = (): JSX.Element[] =>
    lines.map((points, index) => (
      <polyline key={chart[index]?.label} class={`series-${index}`} points={points} />
    ));
  const now = x(lane.frame.step);
  const title = `${chart.map((series) => series.label).join(", ")} over ${figure(knownSteps)} steps`;
  return (
    <figure class="chart">
      <div class="chart-axis" aria-hidden="true">
        <span>{figure(axis.high, 3)}</span>
        <span>{figure(axis.low, 3)}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={title}>
        <clipPath id={pastId}>
          <rect y={-5} width={now} height={HEIGHT + 10} />
        </clipPath>
        <g class="chart-future">{draw()}</g>
        <g clip-path={`url(#${pastId})`}>{draw()}</g>
        <line class="chart-now" x1={now} x2={now} y2={HEIGHT} />
      </svg>
      <figcaption>
        {chart.map(({ label }, index) => (
          <span key={label}>
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <polyline class={`series-${index}`} points="0,2 20,2" />
            </svg>
            {label}
          </span>
        ))}
        {scale === "log" && <span>log scale</span>}
      </figcaption>
    </figure>
  );
}
