// The controls that move along the timeline.
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  StepBack,
  StepForward,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { capitalised, figure } from "../ui/figures.ts";
import { type Jump, SPEEDS, type Way } from "./player.ts";
import type { RunProps } from "./session.ts";
import { JUMPS, short, speedText } from "./wording.ts";

/** The slider counts steps. In a race it counts work, the only measure that both sides have. */
function Timeline({ run: { player, sides } }: RunProps): JSX.Element {
  const statuses = player.sides.value;
  const sought = player.sought.value;
  const isRace = sides.length > 1;
  const length = Math.max(0, ...statuses.map(({ known }) => (isRace ? known.work : known.steps)));
  const shown = isRace ? player.work.value : (player.shown.value?.moment.step ?? 0);
  let thumb = shown;
  if (sought && "work" in sought && isRace) thumb = sought.work;
  if (sought && "moment" in sought && !isRace) thumb = sought.moment.step;
  const isWhole = statuses.every(({ result }) => result);
  const end = `${length < 1e6 ? figure(length) : short(length)}${isWhole ? "" : "+"}`;
  const where = `${isRace ? "Work" : "Step"} ${figure(shown)} of ${end}`;
  // In a race the arrow keys move by a step, because one unit of work seldom reaches the next step.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (/Right|Up/.test(event.key)) player.stepForward();
    else player.stepBack();
  };
  return (
    <div class="transport-timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={where}
        min={0}
        max={length}
        value={thumb}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { valueAsNumber: to } }) =>
          player.go(isRace ? { work: to } : { moment: { side: 0, step: to } })
        }
      />
      <span>{where}</span>
    </div>
  );
}

function Speed({ session: { speed } }: RunProps): JSX.Element {
  return (
    <div class="transport-speed">
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={speedText(speed.value)}
        min={0}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed.value)}
        onInput={(event) => {
          speed.value = SPEEDS[event.currentTarget.valueAsNumber] ?? 1;
        }}
      />
      <span>{Number.isFinite(speed.value) ? `Speed ${short(speed.value)}/s` : "Flat out"}</span>
    </div>
  );
}

function Jumps({ session, run: { player } }: RunProps): JSX.Element {
  const side = session.side.value;
  const pressing = (measure: Jump, way: Way, label: string): JSX.IntrinsicElements["button"] => ({
    class: "button",
    title: label,
    "aria-label": label,
    "aria-disabled": !player.canJump(side, measure, way) || undefined,
    onClick: () => player.jump(side, measure, way),
  });
  return (
    <div class="transport-jumps">
      {JUMPS.map(([measure, name]) => (
        <div key={measure}>
          <button type="button" {...pressing(measure, "previous", `Previous ${name}`)}>
            <ChevronLeft size={16} aria-hidden="true" />
          </button>
          <button type="button" {...pressing(measure, "next", `Next ${name}`)}>
            {capitalised(name)}
            <ChevronRight size={16} aria-hidden="true" />
          </button>
        </div>
      ))}
    </div>
  );
}

export function Transport(props: RunProps): JSX.Element {
  const { player } = props.run;
  const [label, icon] = player.playing.value
    ? ["Pause", Pause]
    : [player.atEnd.value ? "Replay" : "Resume", Play];
  return (
    <fieldset class="transport" aria-label="Transport">
      <Timeline {...props} />
      <div class="transport-steps">
        <Button label="Go to the start" icon={ChevronFirst} iconOnly onClick={() => player.rewind()} />
        <Button label="Step back" icon={StepBack} iconOnly onClick={() => player.stepBack()} />
        <Button label={label} icon={icon} look="primary" onClick={() => player.toggle()} />
        <Button label="Step forward" icon={StepForward} iconOnly onClick={() => player.stepForward()} />
        <Button label="Go to the end" icon={ChevronLast} iconOnly onClick={() => player.goToEnd()} />
      </div>
      <Jumps {...props} />
      <Speed {...props} />
    </fieldset>
  );
}
