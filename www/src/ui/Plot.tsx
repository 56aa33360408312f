// A uPlot chart that fills its box and follows the theme.
import "uplot/dist/uPlot.min.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import UPlot from "uplot";
import { short } from "./figures.ts";
import { useSize } from "./useSize.ts";
import "./plot.css";

/** Series differ in their dashes as well as their colours; `.series-N` draws the same in a legend. */
const DASHES = [[], [7, 3], [2, 3], [10, 3, 2, 3]];

export interface PlotAxis {
  label: string;
  log: boolean;
  /** Without it, the axis spans the data. */
  range?: [number, number];
  ticks?: number[];
  /** On a log scale, the value below all others that stands for 0. */
  zeroAt?: number;
}

export interface Palette {
  series(index: number): Pick<UPlot.Series, "stroke" | "dash" | "width">;
  colour(name: string): string;
  font: string;
  em: number;
}

interface Props {
  label: string;
  x: PlotAxis;
  y: PlotAxis;
  data: UPlot.AlignedData;
  /** The chart is built anew when `label` changes, and not when only these do. */
  options(palette: Palette): Pick<UPlot.Options, "series" | "hooks" | "cursor">;
  /** A place on the x axis. What lies beyond it is faint. */
  now?: number;
  onPress(plot: UPlot, left: number, top: number): void;
}

function useTheme(): string | undefined {
  const [theme, setTheme] = useState(document.documentElement.dataset.theme);
  useEffect(() => {
    const observer = new MutationObserver(() => setTheme(document.documentElement.dataset.theme));
    observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => observer.disconnect();
  }, []);
  return theme;
}

function paletteOf(element: HTMLElement, em: number): Palette {
  // A canvas cannot read `light-dark()`, so the element resolves each colour.
  const colour = (name: string): string => {
    element.style.color = `var(--${name})`;
    return getComputedStyle(element).color;
  };
  const series: Palette["series"] = (index) => ({
    stroke: colour(`series-${index % DASHES.length}`),
    dash: DASHES[index % DASHES.length]?.map((length) => (length * devicePixelRatio * em) / 12),
    width: em / (index === 0 ? 5 : 7),
  });
  return { colour, series, em, font: `${Math.round(em)}px ${getComputedStyle(element).fontFamily}` };
}

function scaleOf({ log, range }: PlotAxis, isX: boolean): UPlot.Scale {
  const fitted: UPlot.Range.Function = (_, least, most) => {
    if (!log) return [0, Math.max(1, most ?? 1) * (isX ? 1 : 1.05)];
    return isX ? [1, Math.max(10, most ?? 10)] : [(least ?? 1) / 1.5, (most ?? 10) * 1.5];
  };
  return { time: false, distr: log ? 3 : 1, range: range ?? fitted };
}

/** Powers of ten, with 2 and 5 between them if there are few, and thinned if there are many. */
function logTicks(least: number, most: number, room: number): number[] {
  const low = Math.floor(Math.log10(least));
  const high = Math.ceil(Math.log10(most));
  const stride = Math.ceil(Math.log10(most / least) / Math.max(1, room)) || 1;
  const powers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return powers
    .filter((power) => power % stride === 0)
    .flatMap((power) => (3 * Math.log10(most / least) <= room ? [1, 2, 5] : [1]).map((m) => m * 10 ** power))
    .filter((tick) => tick >= least && tick <= most);
}

/** `current` gives the axis as it is now, since its data goes on arriving. */
function axisOf(current: () => PlotAxis, isX: boolean, { colour, font, em }: Palette): UPlot.Axis {
  const { label, log, ticks } = current();
  const space = em * (isX ? 5 : 2);
  const splits: UPlot.Axis.Splits = (plot, _, least, most) => {
    const { zeroAt } = current();
    const room = (isX ? plot.bbox.width : plot.bbox.height) / devicePixelRatio / space;
    return ticks ?? (zeroAt ? [zeroAt, ...logTicks(4 * zeroAt, most, room)] : logTicks(least, most, room));
  };
  const lines = { stroke: colour("line"), width: 1 };
  return {
    label: log ? `${label} (log scale)` : label,
    stroke: colour("muted"),
    font,
    labelFont: font,
    labelSize: 1.4 * em,
    size: em * (isX ? 1.9 : 3.8),
    gap: 2,
    space,
    grid: lines,
    ticks: { ...lines, size: 4 },
    values: (_, values) => values.map((value) => (value === current().zeroAt ? "0" : short(value))),
    filter: (_, values) => values,
    // Linear axes count things, so their ticks are whole.
    ...(log
      ? { splits }
      : { incrs: Array.from({ length: 39 }, (_, i) => ([1, 2, 5][i % 3] ?? 1) * 10 ** Math.floor(i / 3)) }),
  };
}

export function Plot(props: Props): JSX.Element {
  const { label, x, y, data, now } = props;
  const [box, { width, height, em }] = useSize();
  const theme = useTheme();
  const plot = useRef<UPlot | null>(null);
  const latest = useRef(props);
  latest.current = props;

  const placeNow = (chart: UPlot): void => {
    const { now } = latest.current;
    if (now !== undefined) chart.over.style.setProperty("--now", `${chart.valToPos(now, "x")}px`);
  };
  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    const element = box.current as HTMLElement;
    const palette = paletteOf(element, em);
    const { series, hooks, cursor } = props.options(palette);
    const chart = new UPlot(
      {
        width,
        height,
        padding: [em / 2, 1.5 * em, 0, 0],
        series: [{}, ...series],
        scales: { x: scaleOf(x, true), y: scaleOf(y, false) },
        axes: [axisOf(() => latest.current.x, true, palette), axisOf(() => latest.current.y, false, palette)],
        legend: { show: false },
        cursor: { y: false, drag: { x: false, y: false }, points: { show: false }, ...cursor },
        hooks: { ...hooks, draw: [placeNow, ...(hooks?.draw ?? [])] },
      },
      data,
      element,
    );
    chart.over.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top } = chart.over.getBoundingClientRect();
      latest.current.onPress(chart, clientX - left, clientY - top);
    });
    plot.current = chart;
    return () => {
      plot.current = null;
      chart.destroy();
    };
  }, [label, width, height, em, theme]);
  useLayoutEffect(() => plot.current?.setData(data), [data]);
  useLayoutEffect(() => {
    if (plot.current) placeNow(plot.current);
  }, [now]);

  return (
    <div ref={box} class={`plot ${now === undefined ? "" : "with-now"}`} role="img" aria-label={label} />
  );
}
