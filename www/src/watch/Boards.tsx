// The solver's board and sentence; in a race, those of both sides.
import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { figure } from "../ui/figures.ts";
import { download, imageOf } from "../ui/transfer.ts";
import type { Highlight, Scene } from "../worker/protocol.ts";
import { arrangementOf } from "./arrangement.ts";
import type { Player } from "./player.ts";
import type { OpenRun, RunProps } from "./session.ts";
import { decisionText, reading, sideName } from "./wording.ts";

function boardOf(run: OpenRun, side: number, scene: Scene | undefined): JSX.Element {
  const { SceneBoard, Picture, gameOf, title } = run.owner.puzzle;
  const label = `${title}: ${sideName(run, side)}`;
  return scene ? (
    <SceneBoard puzzle={run.plan.clues} scene={scene} label={label} />
  ) : (
    <Picture game={gameOf(run.plan.clues)} label={label} />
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

/** Pressing it makes the code, the tree and the marks follow that side. */
function SideHeading({ session, run, side }: RunProps & { side: number }): JSX.Element {
  const hasWon = run.player.decision.value?.winner === side;
  const badge = hasWon ? "winner" : run.player.finished.value[side] && "finished";
  return (
    <h2>
      <button
        type="button"
        class="side-name"
        aria-pressed={side === session.side.value}
        onClick={() => session.chooseSide(side)}
      >
        <i class={`series series-${side}`} />
        {sideName(run, side)}
      </button>
      {badge && (
        <span class="badge">
          {hasWon && <Trophy size="1em" aria-hidden="true" />} {badge}
        </span>
      )}
    </h2>
  );
}

function Sentence({ run: { player }, text = "" }: { run: OpenRun; text?: string }): JSX.Element {
  return (
    <p
      class="watch-sentence"
      // Read out when stepping; a running solver would drown everything else.
      aria-live={player.playing.value ? "off" : "polite"}
      style={{ "--letters": text.length }}
    >
      <span>{text}</span>
    </p>
  );
}

function SideSentence({ run, side }: { run: OpenRun; side: number }): JSX.Element {
  return <Sentence run={run} text={run.player.shown.value?.frames[side]?.sentence} />;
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
  const { run } = props;
  const isRace = run.sides.length > 1;
  return (
    <div class="watch-boards">
      {run.sides.map((_, side) => (
        <div key={side} class="watch-side">
          {isRace && <SideHeading {...props} side={side} />}
          <Board run={run} side={side} />
          {isRace && <SideSentence run={run} side={side} />}
        </div>
      ))}
      <Key highlights={run.sides.flatMap(({ key }) => key)} />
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

/** "Best error: Hill climbing 40, Annealing 22." */
function standingText({ charts, shown }: Player, names: readonly string[]): string {
  const label = charts.value[0]?.series[0]?.[0];
  const figures = shown.value?.frames.map(({ charted }, side) => `${names[side]} ${reading(charted[0])}`);
  return label && figures ? `${label}: ${figures.join(", ")}.` : "";
}

/** The line under the boards: the step's sentence, or how a race stands. */
export function Line({ session, run }: RunProps): JSX.Element {
  const { player } = run;
  if (player.isSlow.value) return <SeekProgress run={run} />;
  if (run.sides.length === 1) return <SideSentence run={run} side={session.side.value} />;
  const decision = player.decision.value;
  const names = run.sides.map((_, side) => sideName(run, side));
  if (decision) return <Sentence run={run} text={decisionText(decision, names, player.sides.value)} />;
  // On a phone, one side's code or tree takes the place of the boards, their names and their sentences.
  const showsOneSide = session.isPhone.value && ["code", "tree"].includes(arrangementOf(session).chosen);
  const side = session.side.value;
  const step = `${names[side]}: ${player.shown.value?.frames[side]?.sentence ?? ""}`;
  return <Sentence run={run} text={showsOneSide ? step : standingText(player, names)} />;
}
