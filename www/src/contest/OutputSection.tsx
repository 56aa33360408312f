// Our output as text, a sum-grid suite's summary, and the options that decide both.
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { activeRoom } from "../puzzles/rooms.ts";
import { NumberField, Select } from "../ui/fields.tsx";
import type { Options, Weights } from "../worker/protocol.ts";
import { Fold } from "./Fold.tsx";
import { OptionalNumber } from "./OptionalNumber.tsx";
import { Pager } from "./Pager.tsx";
import { openBench } from "./session.ts";
import { type Solution, settings } from "./solution.ts";
import { type TextWindow, windowFrom } from "./text-window.ts";
import { useAnswer } from "./useAnswer.ts";
import { capitalised } from "./wording.ts";

export const MAX_SEED = 2 ** 32 - 1;

const weights: Signal<Partial<Weights>> = signal({});

function SuiteSummary({ solution }: { solution: Solution }): JSX.Element {
  const given = weights.value;
  const { k1 = 0, k2 = 0, k3 = 0 } = given;
  const isWeighted = Object.values(given).some((weight) => weight !== undefined);
  const summary = useAnswer(
    () => solution.summary(isWeighted ? { k1, k2, k3 } : undefined),
    [solution, given],
  );
  return (
    <Fold title="Contest summary" open={solution.input.count > 1}>
      <p class="contest-summary">{summary && `${capitalised(summary.sentence)}.`}</p>
      <p class="muted">Give weights for the score, k1 × average error + k2 × exp(k3 × seconds).</p>
      <div class="row">
        {(["k1", "k2", "k3"] as const).map((name) => (
          <OptionalNumber
            key={name}
            label={name}
            value={given[name]}
            placeholder="0"
            onChange={(weight) => {
              weights.value = { ...given, [name]: weight };
            }}
          />
        ))}
      </div>
    </Fold>
  );
}

function OutputText({ text, wraps }: { text: string; wraps: boolean }): JSX.Element {
  const [chosen, setChosen] = useState<TextWindow & { text: string }>();
  const opening = useMemo(() => windowFrom(text, 0), [text]);
  const shown = chosen?.text === text ? chosen : opening;
  return (
    <>
      <section
        key={shown.from}
        class="contest-text"
        aria-label="Output"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls needs the focus
        tabIndex={0}
      >
        <pre class={wraps ? "contest-wrapped" : undefined}>{text.slice(shown.from, shown.to)}</pre>
      </section>
      <Pager text={text} shown={shown} onMove={(moved) => setChosen({ ...moved, text })} />
    </>
  );
}

export function OutputSection({ solution }: { solution: Solution }): JSX.Element | null {
  const output = solution.output.value;
  if (!output) return null;
  const { kind } = solution.input;
  return (
    <>
      {kind === "sumgrid" && <SuiteSummary solution={solution} />}
      <Fold title="Output" open>
        {output.text === null ? (
          <p class="muted">It is too long to show or copy, but it can be downloaded.</p>
        ) : (
          <OutputText text={output.text} wraps={kind === "queens"} />
        )}
      </Fold>
    </>
  );
}

export function SolverOptions(): JSX.Element {
  const { kind, strategies } = activeRoom.value;
  const options = settings[kind].value;
  const change = (changes: Options): void => {
    const running = openBench.peek()?.solution.peek();
    settings[kind].value = { ...options, ...changes };
    running?.sweep.cancel();
  };
  const isChanged = Object.values(options).some((value) => value !== undefined);
  return (
    <Fold title={isChanged ? "Options (changed)" : "Options"}>
      <Select
        label="Strategy"
        options={[["", "Default"], ...strategies.map(({ id, label }) => [id, label] as const)]}
        value={options.strategy ?? ""}
        onChange={(id) => change({ strategy: id || undefined })}
      />
      <div class="row">
        <NumberField
          label="Seed"
          value={options.seed ?? 0}
          min={0}
          max={MAX_SEED}
          onChange={(seed) => change({ seed: seed || undefined })}
        />
        <OptionalNumber
          label="Seconds for each case"
          value={options.seconds}
          min={0}
          placeholder="Fixed work"
          onChange={(seconds) => change({ seconds })}
        />
      </div>
      <p class="muted">With fixed work, a seed gives the same output here as on the command line.</p>
    </Fold>
  );
}
