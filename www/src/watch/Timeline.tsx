// The timeline: a slider, under marks for the guesses, dead ends and improvements.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { capitalised, figure, short } from "../ui/figures.ts";
import { useSize } from "../ui/useSize.ts";
import { amountAt, axisOf, placeOf } from "./axis.ts";
import { marksOf } from "./marks.ts";
import { nearest, pressedPoint } from "./nearest.ts";
import type { Jump } from "./player.ts";
import type { RunProps } from "./session.ts";

/** Each kind has a shape and a lane of its own. In pixels, like the constants below. */
const SHAPES: Readonly<Record<Jump, string>> = {
  guesses: "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  deadEnds: "m-2.5-2.5l5 5m0-5l-5 5",
  improvements: "m0-3l3 5.5h-6z",
};
const MARK_ROOM = 9;
/** How far from a mark a press may be. */
const REACH = 24;

function Marks(props: RunProps): JSX.Element {
  const { player } = props.run;
  const [box, { width, height }] = useSize();
  const side = props.session.side.value;
  const chart = player.charts.value[side];
  const axis = axisOf(player.sides.value);
  const kinds = props.session.markedKinds.value.map(([measure]) => measure);
  const lanes = useMemo(
    () => (chart ? kinds.map((measure) => marksOf(chart, measure, axis, width / MARK_ROOM)) : []),
    [chart, kinds.length, axis.length, axis.middle, width],
  );
  const placed = lanes.map((marks, lane) =>
    marks.map((mark) => ({ ...mark, x: mark.place * width, y: height - (lane + 0.5) * MARK_ROOM })),
  );
  const goToNearest = (event: MouseEvent): void => {
    const mark = nearest(placed.flat(), pressedPoint(event), REACH);
    if (mark) player.go({ count: { side, measure: mark.measure, count: mark.count } });
  };
  return (
    <div class="timeline-marks" ref={box}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each kind of mark has its key */}
      <svg role="img" aria-label="Marks on the timeline" onClick={goToNearest}>
        {placed.map((marks, lane) => (
          <path
            key={kinds[lane]}
            class={`mark-${kinds[lane]}`}
            d={marks.map(({ x, y, measure }) => `M${x.toFixed(1)} ${y}${SHAPES[measure]}`).join("")}
          />
        ))}
      </svg>
    </div>
  );
}

function Legend({ session }: RunProps): JSX.Element {
  const stride = session.stride.value;
  return (
    <ul class="timeline-legend" aria-label="Key to the marks">
      {session.markedKinds.value.map(([measure, name, key]) => (
        <li
          key={measure}
          class={measure === stride ? "chosen" : ""}
          title={`Press a mark, or ${key} for the next`}
        >
          <svg viewBox="-4 -4 8 8" aria-hidden="true">
            <path class={`mark-${measure}`} d={`M0 0${SHAPES[measure]}`} />
          </svg>
          {capitalised(name)}
          <kbd>{key}</kbd>
        </li>
      ))}
    </ul>
  );
}

export function Timeline(props: RunProps): JSX.Element {
  const { player } = props.run;
  const sought = player.sought.value;
  const axis = axisOf(player.sides.value);
  const { length } = axis;
  const isRace = axis.measure === "work";
  const shown = isRace ? player.work.value : (player.shown.value?.moment.step ?? 0);
  let thumb = shown;
  if (sought && "work" in sought && isRace) thumb = sought.work;
  if (sought && "moment" in sought && !isRace) thumb = sought.moment.step;
  const isWhole = player.shown.value && player.sides.value.every(({ result }) => result);
  const end = `${length < 1e6 ? figure(length) : short(length)}${isWhole ? "" : "+"}`;
  const where = `${isRace ? "Work" : "Step"} ${figure(shown)} of ${end}`;
  // In a race the arrow keys move by a step, because one unit of work seldom reaches the next step.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (/Right|Up/.test(event.key)) player.stepForward();
    else player.stepBack();
  };
  const seek = (value: number): void => {
    const to = amountAt(axis, value / Math.max(1, length));
    player.go(isRace ? { work: to } : { moment: { side: 0, step: to } });
  };
  return (
    <div class="timeline">
      <Marks {...props} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={where}
        min={0}
        max={length}
        value={Math.round(placeOf(axis, thumb) * length)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="timeline-place">{where}</span>
      <Legend {...props} />
    </div>
  );
}
