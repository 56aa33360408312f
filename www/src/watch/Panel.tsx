// The figures beside the board, and the counters under them.
import "./figures.css";
import type { JSX } from "preact";
import { Segmented } from "../ui/fields.tsx";
import { arrangementOf, FIGURE_TITLES } from "./arrangement.ts";
import { Chart } from "./Chart.tsx";
import { SearchTree } from "./SearchTree.tsx";
import type { FigureName, RunProps } from "./session.ts";
import { costText, decisionText, reading, short, sideName, timeText } from "./wording.ts";

export function FigureSwitch({ session }: RunProps): JSX.Element | null {
  const { choices, chosen } = arrangementOf(session);
  if (choices.length < 2) return null;
  return (
    <Segmented
      label="Figure"
      options={choices.map((name) => [name, FIGURE_TITLES[name]] as const)}
      value={chosen}
      onChange={(name) => {
        session.figure.value = name;
      }}
    />
  );
}

export function SideSwitch({ session, run }: RunProps): JSX.Element {
  return (
    <Segmented
      label="Side to follow"
      options={run.sides.map((_, side) => [String(side), sideName(run, side)] as const)}
      value={String(session.side.value)}
      onChange={(side) => session.chooseSide(Number(side))}
    />
  );
}

function PseudoCode({ session, run }: RunProps): JSX.Element {
  const frame = run.player.shown.value?.frames[session.side.value];
  const code = frame?.code ?? [];
  return (
    <figure class="watch-figure pseudo-code" aria-label="Pseudo-code" style={{ "--lines": code.length }}>
      <ol>
        {code.map((line, index) => (
          <li
            key={index}
            aria-current={index === frame?.line ? "true" : undefined}
            style={{ "--indent": line.search(/\S/) }}
          >
            {line.trim()}
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function NamedFigure({ name, ...props }: RunProps & { name: FigureName }): JSX.Element {
  const View = { code: PseudoCode, tree: SearchTree, chart: Chart, board: Chart }[name];
  return <View {...props} />;
}

function Counters({ session, run: { player } }: RunProps): JSX.Element {
  const side = session.side.value;
  const frame = player.shown.value?.frames[side];
  const status = player.sides.value[side];
  const counters = frame && status ? [...frame.counters, [status.workUnit, frame.counts.work] as const] : [];
  // The chart's legend has its own figures.
  const charted = arrangementOf(session).chosen === "chart" ? (player.charts.value[side]?.series ?? []) : [];
  const rest = counters.filter(([label]) => !charted.some(([series]) => series === label));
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

/** What the whole run costs when nobody watches, or how a race stands. */
function Result({ run }: RunProps): JSX.Element {
  const sides = run.player.sides.value;
  const decision = run.player.decision.value;
  const names = sides.map((_, side) => sideName(run, side));
  const costs = sides.map(
    (status, side) => `${names[side]} ${short(status.known.work)} (${timeText(status)})`,
  );
  let text = sides[0] ? `The whole run, unwatched: ${costText(sides[0])}.` : "";
  if (sides.length > 1) text = decision ? decisionText(decision, names, sides) : "No winner yet.";
  return (
    <p class={`watch-result ${decision ? "decided" : ""}`}>
      {text} {decision?.byResult && <span>Work: {costs.join(", ")}.</span>}
    </p>
  );
}

export function Panel(props: RunProps): JSX.Element {
  const { session, run } = props;
  const { fixed, chosen } = arrangementOf(session);
  const isRace = run.sides.length > 1;
  if (session.isPhone.value) {
    return (
      <div class="watch-panel">
        {isRace && <Result {...props} />}
        <FigureSwitch {...props} />
      </div>
    );
  }
  return (
    <div class="watch-panel">
      {fixed && <NamedFigure name={fixed} {...props} />}
      {fixed && isRace && <Result {...props} />}
      {fixed && (
        <div class="watch-switches">
          {isRace && <SideSwitch {...props} />}
          <FigureSwitch {...props} />
        </div>
      )}
      <NamedFigure name={chosen} {...props} />
      {!isRace && <Counters {...props} />}
      {(fixed ? !isRace : isRace) && <Result {...props} />}
    </div>
  );
}
