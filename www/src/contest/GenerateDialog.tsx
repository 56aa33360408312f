// Seeded input and ready-made tests, for testing one's own program.
import { Copy, Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox, NumberField, OptionalNumber, Select } from "../ui/fields.tsx";
import { capitalised, figure } from "../ui/figures.ts";
import { Progress } from "../ui/Progress.tsx";
import { copy, copyOutcome, download } from "../ui/transfer.ts";
import type { ContestTest, GenerateField, PuzzleInfo } from "../worker/protocol.ts";
import type { Contest } from "./contest.ts";
import { generated, type Recipe, testInput, zipOfTests } from "./generate.ts";
import { MAX_SEED } from "./OptionsDialog.tsx";

export const FIRST_RECIPE: Recipe = { count: 10, seed: 0 };

function Field(props: { field: GenerateField; value: unknown; onChange(value: unknown): void }): JSX.Element {
  const { field, value, onChange } = props;
  const { label, control } = field;
  switch (control.type) {
    case "switch":
      return <Checkbox label={label} checked={value === true} onChange={onChange} />;
    case "choice": {
      const options = [
        ["", control.unset] as const,
        ...control.choices.filter((it) => it !== control.unset).map((it) => [it, it] as const),
      ];
      return (
        <Select
          label={label}
          options={options}
          value={(value as string) ?? ""}
          onChange={(choice) => onChange(choice || undefined)}
        />
      );
    }
    case "number": {
      const { min, max, unset } = control;
      return <OptionalNumber {...{ label, min, max, unset, onChange }} value={value as number | undefined} />;
    }
    case "range": {
      const [least, most] = (value as [number, number] | undefined) ?? control.default;
      const end = (name: string, value: number, range: (n: number) => number[]): JSX.Element => (
        <NumberField
          label={`${label}, ${name}`}
          value={value}
          min={control.min}
          max={control.max}
          onChange={(n) => onChange(range(n))}
        />
      );
      return (
        <div class="row">
          {end("from", least, (n) => [n, Math.max(n, most)])}
          {end("to", most, (n) => [Math.min(n, least), n])}
        </div>
      );
    }
  }
}

interface Props {
  contest: Contest;
  info: PuzzleInfo;
  recipe: Recipe;
  onChange(recipe: Recipe): void;
  onClose: () => void;
}

export function GenerateDialog({ contest, info, recipe, onChange, onClose }: Props): JSX.Element {
  const kind = contest.page.kind.value;
  const name = `${kind}-seed-${recipe.seed}.in`;
  const [task] = useState(() => contest.page.workers.task());
  const [status, setStatus] = useState("");
  const [testName, setTestName] = useState("");
  const test = (info.tests.find(({ name }) => name === testName) ?? info.tests[0]) as ContestTest;
  useEffect(() => () => task.drop(), []);

  const make = async (): Promise<string | undefined> => {
    setStatus("");
    const fields = [...document.querySelectorAll<HTMLInputElement>("dialog input")];
    if (!fields.every((field) => field.reportValidity())) return undefined;
    // Options that do not go together are said here, since the dialog hides the page's notices.
    const explain = (error: Error): undefined =>
      void (error.name !== "AbortError" && setStatus(`${capitalised(error.message)}.`));
    return task.run("Generating…", (job) => generated(kind, recipe, job).catch(explain));
  };
  const load = (text: string | undefined, name: string): void => {
    if (!text) return;
    onClose();
    contest.receive({ text, name }, "input");
  };
  const loadTest = async (): Promise<void> =>
    load(await task.run("Generating…", (job) => testInput(kind, test, job)), `${kind}-${test.name}.in`);
  const downloadTests = async (): Promise<void> => {
    const zip = await task.run("Generating…", (job) => zipOfTests(kind, info.tests, job));
    if (zip) download(`${kind}-tests.zip`, zip);
  };
  const copyText = async (): Promise<void> => {
    const text = make();
    const isCopied = await copy(text.then((made) => made ?? Promise.reject()));
    if (await text) setStatus(copyOutcome("Input", isCopied));
  };
  return (
    <Dialog title="Generate input" onClose={onClose}>
      <div class="row">
        <NumberField
          label="How many cases"
          value={recipe.count}
          min={1}
          max={info.maxCases}
          onChange={(count) => onChange({ ...recipe, count })}
        />
        <NumberField
          label="From seed"
          value={recipe.seed}
          min={0}
          max={MAX_SEED}
          onChange={(seed) => onChange({ ...recipe, seed })}
        />
      </div>
      {info.generate.map((field) => (
        <Field
          key={field.name}
          field={field}
          value={recipe[field.name]}
          onChange={(value) => onChange({ ...recipe, [field.name]: value })}
        />
      ))}
      <div class="row">
        <Button
          label="Generate and load"
          look="primary"
          onClick={() => make().then((text) => load(text, name))}
        />
        <Button label="Copy generated input" icon={Copy} iconOnly onClick={copyText} />
        <Button
          label="Download generated input"
          icon={Download}
          iconOnly
          onClick={() => make().then((text) => text && download(name, new Blob([text])))}
        />
      </div>
      <h3>Tests that catch mistakes</h3>
      <Select
        label="Test"
        options={info.tests.map(({ name, about, count }) => [
          name,
          `${capitalised(about)} (${figure(count)})`,
        ])}
        value={test.name}
        onChange={setTestName}
      />
      <div class="row">
        <Button label="Load this test" onClick={loadTest} />
        <Button label="Download all, with answers" icon={Download} onClick={downloadTests} />
      </div>
      <div class="progress-room" role="status">
        {task.progress.value ? <Progress task={task} /> : status}
      </div>
    </Dialog>
  );
}
