// The figures beside the board or in its place, and the counters under them.
import "./figures.css";
import { ChartSpline, Code, Grid3x3, type LucideIcon, Network } from "lucide-preact";
import type { JSX } from "preact";
import { arrangementOf } from "./arrangement.ts";
import { Chart } from "./Chart.tsx";
import { CodeFigure } from "./program/CodeFigure.tsx";
import { SearchTree } from "./SearchTree.tsx";
import type { FigureName, RunProps } from "./session.ts";
import { programSide, reading, timeText } from "./wording.ts";

const FIGURES: Readonly<Record<FigureName, [title: string, icon: LucideIcon]>> = {
  board: ["Board", Grid3x3],
  code: ["Code", Code],
  tree: ["Tree", Network],
  chart: ["Chart", ChartSpline],
};

export function FigureSwitch({ session }: RunProps): JSX.Element | null {
  const { choices, chosen } = arrangementOf(session);
  if (choices.length < 2) return null;
  return (
    <fieldset class="segmented figure-switch" aria-label="Figure">
      {choices.map((name) => {
        const [title, Icon] = FIGURES[name];
        const choose = (): void => {
          session.figure.value = name;
        };
        return (
          <button key={name} type="button" aria-label={title} aria-pressed={name === chosen} onClick={choose}>
            {session.isPhone.value ? <Icon size={18} aria-hidden="true" /> : title}
          </button>
        );
      })}
    </fieldset>
  );
}

function NamedFigure({ name, ...props }: RunProps & { name: FigureName }): JSX.Element {
  const View = { code: CodeFigure, tree: SearchTree, chart: Chart, board: Chart }[name];
  return <View {...props} />;
}

function Counters({ session, run: { player } }: RunProps): JSX.Element {
  const side = session.side.value;
  const frame = player.shown.value?.frames[side];
  const status = player.sides.value[side];
  // Against a program, the work is every queen that was placed, and not those on the board.
  const own = frame?.counters.filter(([label]) => label.toLowerCase() !== status?.workUnit) ?? [];
  const counters = frame && status ? [...own, [status.workUnit, frame.counts.work] as const] : [];
  // The chart's legend has its own figures.
  const series = arrangementOf(session).chosen === "chart" ? (player.charts.value[side]?.series ?? []) : [];
  const charted = player.sides.value.length > 1 ? series.slice(0, 1) : series;
  const rest = counters.filter(([label]) => !charted.some(([name]) => name === label));
  return (
    <dl class="figures watch-counters">
      {rest.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{reading(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the work counts, and how long the run takes when nobody watches. */
function WorkNote({ session, run }: RunProps): JSX.Element {
  const side = session.side.value;
  const status = run.player.sides.value[side];
  return (
    <p class="watch-note">
      {(programSide(run) ?? run.sides[side])?.workNote}{" "}
      {!!status?.seconds && `Unwatched, the run takes ${timeText(status)}.`}
    </p>
  );
}

export function Panel(props: RunProps): JSX.Element {
  const { hasFixedCode, chosen } = arrangementOf(props.session);
  const isPresenting = props.session.isPresenting.value;
  return (
    <div class="watch-panel">
      {hasFixedCode && <NamedFigure name="code" {...props} />}
      <NamedFigure name={chosen} {...props} />
      <Counters {...props} />
      {!isPresenting && <WorkNote {...props} />}
    </div>
  );
}
