// The score from run to run: the relative score, or else the cases passed, or else the time.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type UPlot from "uplot";
import type { RunHeader } from "../state/schema.ts";
import { type Palette, Plot } from "../ui/Plot.tsx";
import type { Group } from "./history.ts";

/** Ticks are whole numbers, so this much on each side brings one into view. */
const LEAST_MARGIN = 0.6;

function measureOf({ runs, standings, seconds, isTests }: Group): [label: string, values: (number | null)[]] {
  const own = standings.slice(0, runs.length);
  if (own[0]?.relative !== undefined) return ["Relative, %", own.map(({ relative }) => relative ?? null)];
  const isLevel = own.every(({ passed }) => passed === own[0]?.passed);
  const times = runs.map((_, place) => (seconds[place] === undefined ? null : 1000 * seconds[place]));
  if (isLevel && times.some((time) => time !== null)) return ["Time, ms", times];
  return [isTests ? "Tests passed" : "Right answers", own.map(({ passed }) => passed)];
}

/** It need not start at 0, since the steps from run to run are often small. */
function rangeOf(values: readonly (number | null)[]): [number, number] {
  const known = values.filter((value) => value !== null);
  const least = Math.min(...known);
  const most = Math.max(...known);
  const margin = Math.max(LEAST_MARGIN, (most - least) / 10);
  return [Math.max(-LEAST_MARGIN, least - margin), most + margin];
}

export function RunChart({ group, onChoose }: { group: Group; onChoose(run: RunHeader): void }): JSX.Element {
  const { runs, chosen } = group;
  const [measure, values] = useMemo(() => measureOf(group), [group]);
  const range = rangeOf(values);
  const data = useMemo(
    (): UPlot.AlignedData => [
      values.map((_, place) => place + 1),
      values,
      values.map((value, place) => (place === chosen ? value : null)),
    ],
    [values, chosen],
  );
  const options = ({ colour }: Palette): Pick<UPlot.Options, "series"> => {
    const accent = colour("accent");
    return {
      series: [
        { stroke: accent, width: 2, spanGaps: true, points: { show: true, size: 5, fill: accent } },
        { stroke: accent, points: { show: true, size: 12, width: 2, fill: colour("surface") } },
      ],
    };
  };
  const choose = (plot: UPlot, left: number): void => {
    const run = runs[plot.posToIdx(left)];
    if (run) onChoose(run);
  };
  return (
    <figure class="contest-chart outlined">
      <Plot
        key={range.join()}
        label={`${measure}, over ${runs.length} runs`}
        x={{ label: "Runs, oldest first", log: false, range: [0.5, runs.length + 0.5] }}
        y={{ label: measure, log: false, range }}
        data={data}
        options={options}
        onPress={choose}
      />
    </figure>
  );
}
