// Seeded input, for testing one's own program.
import { type Signal, signal } from "@preact/signals";
import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { activeKind } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { Checkbox, NumberField, Select } from "../ui/fields.tsx";
import { Progress } from "../ui/Progress.tsx";
import { showProblem } from "../ui/problems.ts";
import { copyAndTell, download } from "../ui/transfer.ts";
import { background, quick, SLICE_SECONDS } from "../worker/engine.ts";
import type { GenerateOptions, Kind } from "../worker/protocol.ts";
import { Fold } from "./Fold.tsx";
import { receive } from "./intake.ts";
import { MAX_SEED } from "./OutputSection.tsx";
import { useAnswer } from "./useAnswer.ts";

const MAX_COUNT = 1_000_000;
const MAX_SIZE = 10_000_000;

type Recipe = GenerateOptions & { count: number; seed: number };

const recipes: Record<Kind, Signal<Recipe>> = {
  sumdoku: signal({ count: 100, seed: 0 }),
  sumgrid: signal({ count: 5, seed: 0 }),
  queens: signal({ count: 20, seed: 0 }),
};

/** The share that is done, or null when nothing is being generated. */
const progress: Signal<number | null> = signal(null);
let running: AbortController | null = null;

function stop(): void {
  running?.abort();
  progress.value = null;
}

async function generate(kind: Kind, recipe: Recipe, use: (text: string) => void): Promise<void> {
  stop();
  running = new AbortController();
  const { signal: cancel } = running;
  progress.value = 0;
  try {
    const generator = await background().open("ContestGenerator", kind, recipe);
    let text = "";
    try {
      for (let done = 0; done < recipe.count && !cancel.aborted; ) {
        progress.value = done / recipe.count;
        const piece = await generator.invoke("print", done, SLICE_SECONDS);
        [text, done] = [text + piece.text, piece.next];
      }
    } finally {
      generator.close();
    }
    if (!cancel.aborted) use(text);
  } finally {
    if (!cancel.aborted) stop();
  }
}

interface Props {
  recipe: Recipe;
  change: (changes: GenerateOptions) => void;
}

function SumdokuRecipe({ recipe, change }: Props): JSX.Element {
  return (
    <Checkbox
      label="Only sets with one solution"
      checked={recipe.unique ?? false}
      onChange={(unique) => change({ unique })}
    />
  );
}

function SumgridRecipe({ recipe, change }: Props): JSX.Element {
  const families = useAnswer(() => quick.call("contestFamilies"), []) ?? [];
  return (
    <Select
      label="Family"
      options={families.map((family) => [family, family] as const)}
      value={recipe.family ?? families[0] ?? ""}
      onChange={(family) => change({ family })}
    />
  );
}

function QueensRecipe({ recipe, change }: Props): JSX.Element {
  const [least, most] = recipe.sizes ?? [4, 300];
  return (
    <div class="row">
      <NumberField
        label="Smallest N"
        value={least}
        min={1}
        max={MAX_SIZE}
        onChange={(n) => change({ sizes: [n, Math.max(n, most)] })}
      />
      <NumberField
        label="Largest N"
        value={most}
        min={1}
        max={MAX_SIZE}
        onChange={(n) => change({ sizes: [Math.min(n, least), n] })}
      />
    </div>
  );
}

export function GenerateSection(): JSX.Element {
  const kind = activeKind.value;
  const recipe = recipes[kind].value;
  const change = (changes: GenerateOptions): void => {
    recipes[kind].value = { ...recipes[kind].peek(), ...changes } as Recipe;
  };
  const maker = (use: (text: string, name: string) => void) => (): void => {
    const current = recipes[kind].peek();
    generate(kind, current, (text) => use(text, `${kind}-seed-${current.seed}.in`)).catch(showProblem);
  };
  const Details = { sumdoku: SumdokuRecipe, sumgrid: SumgridRecipe, queens: QueensRecipe }[kind];
  return (
    <Fold title="Generate input">
      <div class="row">
        <NumberField
          label="How many cases"
          value={recipe.count}
          min={1}
          max={MAX_COUNT}
          onChange={(count) => change({ count })}
        />
        <NumberField
          label="From seed"
          value={recipe.seed}
          min={0}
          max={MAX_SEED}
          onChange={(seed) => change({ seed })}
        />
      </div>
      <Details recipe={recipe} change={change} />
      <div class="row">
        <Button label="Generate and load" onClick={maker((text, name) => receive(text, name, "input"))} />
        <Button
          label="Copy generated input"
          icon={Copy}
          iconOnly
          onClick={maker((text) => copyAndTell("Input", text))}
        />
        <Button
          label="Download generated input"
          icon={Download}
          iconOnly
          onClick={maker((text, name) => download(name, new Blob([text])))}
        />
      </div>
      {progress.value !== null && <Progress text="Generating…" share={progress.value} onCancel={stop} />}
    </Fold>
  );
}
