// The one set of controls for watching any solver.
import { Hand, StepBack, StepForward, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Room } from "../puzzles/room.ts";
import { activePanel } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, Select } from "../ui/fields.tsx";
import { counted, figure } from "../ui/figures.ts";
import { LaneFigures, laneName, Sentence } from "./LaneFigures.tsx";
import { type Player, type RunSettings, SPEEDS } from "./player.ts";
import { openRun, speed, stopWatching } from "./session.ts";
import "./watch.css";

interface Props {
  room: Room;
  player: Player;
}

/** A run with more than this many seconds to go is offered a speed that ends it in half as many. */
const PATIENCE_SECONDS = 90;

function restart(player: Player, changes: Partial<RunSettings>): void {
  openRun({ ...player.settings, ...changes }).play();
}

/** What a learner may want next: a race once a run is over, or a speed at which its end is in sight. */
function invitation({ room, player }: Props): [label: string, accept: () => void] | null {
  const { strategies } = player.settings;
  if (player.atEnd.value) {
    const others = room.strategies.filter(({ id }) => id !== strategies[0]);
    const rival = others.find(({ naive }) => naive) ?? others[0];
    if (!rival || strategies.length > 1) return null;
    return [`Race ${rival.label}`, () => restart(player, { strategies: [...strategies, rival.id] })];
  }
  const needed = (player.knownSteps.value - player.position.value) / PATIENCE_SECONDS;
  if (speed.value >= needed) return null;
  const hurry = (): void => {
    speed.value = SPEEDS.find((pace) => pace >= 2 * needed) ?? 1;
    player.play();
  };
  return ["Go faster", hurry];
}

function Transport({ room, player }: Props): JSX.Element {
  const speedSlider = useRef<HTMLInputElement>(null);
  const [offer, accept] = invitation({ room, player }) ?? [];
  const onAccept = (): void => {
    // The button is about to go, and would take the focus with it.
    speedSlider.current?.focus();
    accept?.();
  };
  const [position, known] = [player.position.value, player.knownSteps.value];
  const where = `Step ${figure(position)} of ${figure(known)}${player.complete.value ? "" : " so far"}`;
  const pace = Number.isFinite(speed.value) ? `${counted(speed.value, "step")} a second` : "Flat out";
  return (
    <div class="transport">
      <Button label="Step back" icon={StepBack} iconOnly onClick={() => player.stepBack()} />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={where}
        min={0}
        max={known}
        value={position}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <Button label="Step forward" icon={StepForward} iconOnly onClick={() => player.stepForward()} />
      <div class="transport-where">
        <p class="muted">{where}</p>
        {offer && <Button label={offer} look="primary" onClick={onAccept} />}
      </div>
      <div class="transport-speed">
        <span class="muted">Speed</span>
        <input
          ref={speedSlider}
          type="range"
          aria-label="Speed"
          aria-valuetext={pace}
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed.value)}
          onInput={(event) => {
            speed.value = SPEEDS[event.currentTarget.valueAsNumber] ?? 1;
          }}
        />
        <span>{pace}</span>
      </div>
    </div>
  );
}

function Settings({ room, player }: Props): JSX.Element {
  const [first = "", rival = ""] = player.settings.strategies;
  const options = room.strategies.map(({ id, label }) => [id, label] as const);
  const choose = (...ids: string[]): void => restart(player, { strategies: ids.filter((id) => id !== "") });
  return (
    <div class="stack">
      <div class="row">
        <Select label="Strategy" options={options} value={first} onChange={(id) => choose(id, rival)} />
        <Select
          label="Race against"
          options={[["", "No race"], ...options]}
          value={rival}
          onChange={(id) => choose(first, id)}
        />
      </div>
      <div class="watch-about">
        <p class="muted">
          {rival
            ? "Steps differ in size, so judge a race by the true solving time."
            : room.strategies.find(({ id }) => id === first)?.about}
        </p>
        {room.strategies.some(({ id, seeded }) => seeded && (id === first || id === rival)) && (
          <NumberField
            label="Seed"
            min={0}
            max={2 ** 32 - 1}
            value={player.settings.seed}
            onChange={(seed) => restart(player, { seed })}
          />
        )}
      </div>
    </div>
  );
}

/** In a race the sentences stand under their boards, and only the figures are here. */
function Lanes({ room, player }: Props): JSX.Element | null {
  const lanes = player.lanes.value;
  const [lane, rival] = lanes;
  if (!lane) return null;
  return rival ? (
    <div class="race-figures">
      {lanes.map((each, index) => (
        <LaneFigures key={index} room={room} lane={each} name={laneName(room, player, index)} />
      ))}
    </div>
  ) : (
    <>
      <Sentence player={player} lane={lane} />
      <LaneFigures room={room} lane={lane} />
    </>
  );
}

export function WatchPanel({ room, player }: Props): JSX.Element {
  const takeOver = (): void => {
    const scene = player.lanes.peek()[0]?.frame.scene;
    stopWatching();
    if (scene) room.takeOver(scene);
    activePanel.value = "play";
  };
  return (
    <section class="stack watch-panel" aria-label="Solver">
      <Transport room={room} player={player} />
      <Lanes room={room} player={player} />
      <Settings room={room} player={player} />
      <div class="row">
        <Button label="Play from here" icon={Hand} onClick={takeOver} />
        <Button label="Back to my board" icon={X} onClick={stopWatching} />
      </div>
    </section>
  );
}
