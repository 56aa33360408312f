// What one solver just did, its counters, its chart, and what it truly costs.
import type { JSX } from "preact";
import type { Room } from "../puzzles/room.ts";
import { duration, figure } from "../ui/figures.ts";
import { Chart } from "./Chart.tsx";
import type { Lane, Player } from "./player.ts";

export function laneName(room: Room, player: Player, index: number): string {
  return room.strategies.find(({ id }) => id === player.settings.strategies[index])?.label ?? "";
}

export function Sentence({ player, lane }: { player: Player; lane: Lane }): JSX.Element {
  // Read out when stepping; a running solver would drown everything else.
  return (
    <p class="card sentence" aria-live={player.playing.value ? "off" : "polite"}>
      {lane.frame.sentence}
    </p>
  );
}

export function LaneFigures({ room, lane, name }: { room: Room; lane: Lane; name?: string }): JSX.Element {
  const { cost } = lane.report;
  return (
    <div class="stack lane-figures" data-step={lane.frame.step}>
      {name && <h2>{name}</h2>}
      <dl class="figures">
        {lane.frame.counters.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure(value, 4)}</dd>
          </div>
        ))}
      </dl>
      <Chart lane={lane} scale={room.chartScale} />
      <p class="muted true-time">
        True solving time: <strong>{`${cost.finished ? "" : "over "}${duration(cost.seconds)}`}</strong>, for{" "}
        {figure(cost.work)} {cost.unit}
      </p>
    </div>
  );
}
