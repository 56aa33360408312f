import type { JSX } from "preact";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox, OptionalNumber, Select } from "../ui/fields.tsx";
import type { PuzzleInfo } from "../worker/protocol.ts";
import type { Workbench } from "./workbench.ts";

export const MAX_SEED = 2 ** 32 - 1;

type TimeLimit = "seconds" | "totalSeconds";

interface Props {
  bench: Workbench;
  info: PuzzleInfo;
  onClose: () => void;
}

function Scoring({ bench }: Pick<Props, "bench">): JSX.Element {
  const { weights, theirSeconds } = bench.choices.value;
  return (
    <>
      <h3>Score</h3>
      <p class="muted">The contest's score is k1 × average error + k2 × exp(k3 × seconds).</p>
      <div class="row">
        {(["k1", "k2", "k3"] as const).map((name) => (
          <OptionalNumber
            key={name}
            label={name}
            value={weights?.[name]}
            unset="0"
            allowsFractions
            onChange={(weight) => bench.choose({ weights: { ...weights, [name]: weight } })}
          />
        ))}
      </div>
      <OptionalNumber
        label="Seconds that my program took, on one core"
        value={theirSeconds}
        min={0}
        allowsFractions
        unset="Not timed"
        onChange={(seconds) => bench.choose({ theirSeconds: seconds })}
      />
    </>
  );
}

export function OptionsDialog({ bench, info, onClose }: Props): JSX.Element {
  const choices = bench.choices.value;
  const [usual] = info.strategies;
  const strategy = info.strategies.find(({ id }) => id === choices.strategy) ?? usual;
  const timeLimit = (label: string, name: TimeLimit, other: TimeLimit): JSX.Element => (
    <OptionalNumber
      label={label}
      value={choices[name]}
      min={0}
      allowsFractions
      unset="Fixed work"
      disabled={choices[other] !== undefined}
      onChange={(seconds) => bench.choose({ [name]: seconds })}
    />
  );
  return (
    <Dialog title="Options" onClose={onClose}>
      <Select
        label="Strategy"
        options={info.strategies.map(({ id, label }) => [id, label] as const)}
        value={strategy?.id ?? ""}
        onChange={(id) => bench.choose({ strategy: id === usual?.id ? undefined : id })}
      />
      <p class="muted contest-about">{strategy?.about}</p>
      <div class="row contest-limits">
        <OptionalNumber
          label="Seed"
          value={choices.seed}
          min={0}
          max={MAX_SEED}
          unset="0"
          onChange={(seed) => bench.choose({ seed: seed || undefined })}
        />
        {timeLimit("Seconds for each case", "seconds", "totalSeconds")}
        {timeLimit("Seconds for all cases", "totalSeconds", "seconds")}
      </div>
      <p class="muted">
        Give one time or neither. Seconds for all cases go where they gain most. With fixed work, a seed gives
        the same output as on the command line. Answers are kept under the options that gave them.
      </p>
      {info.wantsSmallest && (
        <Checkbox
          label="Accept any valid solution, not only the smallest"
          checked={choices.any ?? false}
          onChange={(any) => bench.choose({ any: any || undefined })}
        />
      )}
      {info.isScored && <Scoring bench={bench} />}
    </Dialog>
  );
}
