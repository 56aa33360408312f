// The controls that move along the timeline.
import { ChevronFirst, ChevronLast, Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { short } from "../ui/figures.ts";
import { step } from "./keys.ts";
import type { RunProps } from "./session.ts";
import { SPEEDS } from "./speed.ts";
import { Timeline } from "./Timeline.tsx";
import { speedText } from "./wording.ts";

export function Speed({ session: { speed, chosenSpeed } }: RunProps): JSX.Element {
  return (
    <div class="watch-speed">
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={speedText(speed.value)}
        min={0}
        max={SPEEDS.length - 1}
        value={SPEEDS.indexOf(speed.value)}
        onInput={(event) => {
          chosenSpeed.value = SPEEDS[event.currentTarget.valueAsNumber];
        }}
      />
      <span>{Number.isFinite(speed.value) ? `Speed ${short(speed.value)}/s` : "Flat out"}</span>
    </div>
  );
}

export function Transport(props: RunProps): JSX.Element {
  const { session, run } = props;
  const { player } = run;
  const isPhone = session.isPhone.value;
  const stopped = player.atEnd.value ? (["Replay", RotateCcw] as const) : (["Resume", Play] as const);
  const [label, icon] = player.playing.value ? (["Pause", Pause] as const) : stopped;
  return (
    <fieldset class="transport" aria-label="Transport">
      <div class="transport-steps">
        {!isPhone && (
          <Button label="Go to the start" icon={ChevronFirst} iconOnly onClick={() => player.rewind()} />
        )}
        <Button label="Step back" icon={StepBack} iconOnly onClick={() => step(session, "previous")} />
        <Button label={label} icon={icon} iconOnly={isPhone} look="primary" onClick={() => player.toggle()} />
        <Button label="Step forward" icon={StepForward} iconOnly onClick={() => step(session, "next")} />
        {!isPhone && (
          <Button label="Go to the end" icon={ChevronLast} iconOnly onClick={() => player.goToEnd()} />
        )}
      </div>
      <Timeline {...props} />
      {!isPhone && <Speed {...props} />}
    </fieldset>
  );
}
