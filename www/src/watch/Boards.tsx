// The solver's board and sentence; in a race, those of both sides.
import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { figure } from "../ui/figures.ts";
import { download, imageOf } from "../ui/transfer.ts";
import type { Highlight, Scene } from "../worker/protocol.ts";
import type { OpenRun, RunProps } from "./session.ts";
import { sideName } from "./wording.ts";

function sidesOnShow({ session, run }: RunProps): number[] {
  return session.isPhone.value ? [session.side.value] : run.sides.map((_, side) => side);
}

function boardOf(run: OpenRun, side: number, scene: Scene | undefined): JSX.Element {
  const { SceneBoard, Picture, gameOf, title } = run.owner.puzzle;
  const label = `${title}: ${sideName(run, side)}`;
  return scene ? (
    <SceneBoard puzzle={run.clues} scene={scene} label={label} />
  ) : (
    <Picture game={gameOf(run.clues)} label={label} />
  );
}

export async function saveImage({ session, run }: RunProps): Promise<void> {
  run.player.pause();
  const frames = run.player.shown.peek()?.frames;
  if (!frames) return;
  const pictures = frames.map(({ scene, counts, sentence }, side) => ({
    board: boardOf(run, side, scene),
    caption: `${sideName(run, side)}, step ${figure(counts.steps)}. ${sentence}`,
  }));
  const names = frames.map(({ counts }, side) => `${run.sides[side]?.id}-step-${counts.steps}`);
  await imageOf(pictures).then(
    (image) => download(`${run.owner.puzzle.kind}-${names.join("-")}.png`, image),
    () => session.page.notices.show("The image could not be made.", { problem: true }),
  );
}

function Board({ run, side }: { run: OpenRun; side: number }): JSX.Element {
  const frame = run.player.shown.value?.frames[side];
  const step = frame?.counts.steps;
  // In a race most steps move only one of the boards.
  const board = useMemo(() => boardOf(run, side, frame?.scene), [run, side, step]);
  return (
    <div class="board-box" data-step={step}>
      {board}
    </div>
  );
}

function SideHeading({ run, side }: { run: OpenRun; side: number }): JSX.Element {
  const hasWon = run.player.decision.value?.winner === side;
  const badge = hasWon ? "winner" : run.player.finished.value[side] && "finished";
  return (
    <h2>
      <i class={`series series-${side}`} />
      {sideName(run, side)}
      {badge && (
        <span class="badge">
          {hasWon && <Trophy size="1em" aria-hidden="true" />} {badge}
        </span>
      )}
    </h2>
  );
}

function Key({ highlights }: { highlights: Highlight[] }): JSX.Element {
  const entries = new Map(highlights.map(({ swatch, label }) => [swatch, label]));
  return (
    <ul class="watch-key" aria-label="Key to the highlights">
      {[...entries].map(([swatch, label]) => (
        <li key={swatch}>
          <span class={`swatch swatch-${swatch}`} aria-hidden="true" />
          {label}
        </li>
      ))}
    </ul>
  );
}

export function Boards(props: RunProps): JSX.Element {
  const { session, run } = props;
  const sides = sidesOnShow(props);
  return (
    <div class="watch-boards">
      {sides.map((side) => (
        <div key={side} class="watch-side">
          {run.sides.length > 1 && !session.isPhone.value && <SideHeading run={run} side={side} />}
          <Board run={run} side={side} />
        </div>
      ))}
      <Key highlights={sides.flatMap((side) => run.sides[side]?.key ?? [])} />
    </div>
  );
}

function SeekProgress({ run: { player } }: { run: OpenRun }): JSX.Element {
  const goal = player.sought.value;
  const moment = goal && "moment" in goal ? goal.moment : undefined;
  const explored = player.sides.value[moment?.side ?? 0]?.known.steps ?? 0;
  return (
    <div class="progress">
      <span>{moment ? `Running the solver to step ${figure(moment.step)}…` : "Running the solver…"}</span>
      <progress aria-label="Progress" max={1} value={moment && Math.min(1, explored / (moment.step || 1))} />
      <Button label="Cancel" onClick={() => player.stay()} />
    </div>
  );
}

export function Sentences(props: RunProps): JSX.Element {
  const { player } = props.run;
  if (player.isSlow.value) return <SeekProgress run={props.run} />;
  const sentences = sidesOnShow(props).map((side) => player.shown.value?.frames[side]?.sentence ?? "");
  return (
    <div
      class="watch-sentences"
      // Read out when stepping; a running solver would drown everything else.
      aria-live={player.playing.value ? "off" : "polite"}
      style={{ "--letters": Math.max(...sentences.map(({ length }) => length)) }}
    >
      {sentences.map((sentence, side) => (
        <p key={side} class="watch-sentence">
          <span>{sentence}</span>
        </p>
      ))}
    </div>
  );
}
