// The solver's board, or two side by side in a race.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Room } from "../puzzles/room.ts";
import { revealBoard } from "../ui/reveal.ts";
import { laneName, Sentence } from "./LaneFigures.tsx";
import type { Lane, Player } from "./player.ts";

interface Props {
  room: Room;
  player: Player;
}

function LaneView({ room, player, lane, index }: Props & { lane: Lane; index: number }): JSX.Element {
  const { strategies } = player.settings;
  const label = laneName(room, player, index);
  const { scene, step } = lane.frame;
  const board = useMemo(
    () => <room.SceneBoard puzzle={player.puzzle} scene={scene} label={`${room.title}: ${label}`} />,
    [room, player, scene, label],
  );
  if (strategies.length === 1) return board;
  return (
    <div class="stack">
      <h2>
        {label}
        {lane.report.complete && step === lane.report.knownSteps && <span class="badge">finished</span>}
      </h2>
      {board}
      <Sentence player={player} lane={lane} />
    </div>
  );
}

export function WatchStage({ room, player }: Props): JSX.Element {
  const lanes = player.lanes.value;
  useEffect(revealBoard, [player]);
  if (lanes.length === 0) {
    return (
      <div class="board">
        <room.Picture puzzle={player.puzzle} values={null} marks={[]} label={room.title} />
      </div>
    );
  }
  return (
    <div class={lanes.length === 1 ? "board" : "board-pair race"}>
      {lanes.map((lane, index) => (
        <LaneView key={index} room={room} player={player} lane={lane} index={index} />
      ))}
    </div>
  );
}
