// The one set of controls for watching any solver.
import { Hand, StepBack, StepForward, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Room } from "../puzzles/room.ts";
import { activePanel } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, Select } from "../ui/fields.tsx";
import { counted, figure } from "../ui/figures.ts";
import { LaneFigures } from "./LaneFigures.tsx";
import { type Player, type RunSettings, SPEEDS } from "./player.ts";
import { openRun, speed, stopWatching } from "./session.ts";
import "./watch.css";

interface Props {
  room: Room;
  player: Player;
}

function Transport({ player }: { player: Player }): JSX.Element {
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
      <p class="transport-where muted">{where}</p>
      <div class="transport-speed">
        <span class="muted">Speed</span>
        <input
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
  const restart = (changes: Partial<RunSettings>): void => openRun({ ...player.settings, ...changes }).play();
  const choose = (...ids: string[]): void => restart({ strategies: ids.filter((id) => id !== "") });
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
      {rival === "" && <p class="muted">{room.strategies.find(({ id }) => id === first)?.about}</p>}
      {room.strategies.some(({ id, seeded }) => seeded && (id === first || id === rival)) && (
        <NumberField
          label="Seed"
          min={0}
          max={2 ** 32 - 1}
          value={player.settings.seed}
          onChange={(seed) => restart({ seed })}
        />
      )}
    </div>
  );
}

function OnlyLane({ room, player }: Props): JSX.Element | null {
  const [lane, rival] = player.lanes.value;
  return lane && !rival ? <LaneFigures room={room} player={player} lane={lane} /> : null;
}

export function WatchPanel({ room, player }: Props): JSX.Element {
  const takeOver = (): void => {
    const scene = player.lanes.peek()[0]?.frame.scene;
    stopWatching();
    if (scene) room.takeOver(scene);
    activePanel.value = "play";
  };
  return (
    <section class="stack" aria-label="Solver">
      <Transport player={player} />
      <OnlyLane room={room} player={player} />
      <Settings room={room} player={player} />
      <div class="row">
        <Button label="Play from here" icon={Hand} onClick={takeOver} />
        <Button label="Back to my board" icon={X} onClick={stopWatching} />
      </div>
    </section>
  );
}
