// The choice of demonstration, strategy, race and board.
import type { JSX } from "preact";
import { DEMONSTRATIONS } from "../puzzles/demonstrations.ts";
import { NumberField, Select } from "../ui/fields.tsx";
import { demonstrationOf, type Plan, planOf } from "./plan.ts";
import type { RunProps, WatchSession } from "./session.ts";

export function titleOf(plan: Plan): string {
  return demonstrationOf(plan)?.name ?? plan.origin ?? "Your own run";
}

interface DemonstrationProps {
  session: WatchSession;
  plan: Plan;
  isBare?: boolean;
}

/** A run that is no demonstration is listed too, for as long as it is on show. */
export function DemonstrationField({ session, plan, isBare }: DemonstrationProps): JSX.Element {
  const all = DEMONSTRATIONS[session.page.kind.value];
  const title = titleOf(plan);
  const names = new Set([...all.map(({ name }) => name), title]);
  const choose = (chosen: string): void => {
    const demonstration = all.find(({ name }) => name === chosen);
    session.showsSettings.value = false;
    if (demonstration) session.open(planOf(demonstration));
  };
  const options = [...names].map((name) => [name, name] as const);
  return <Select label="Demonstration" isBare={isBare} options={options} value={title} onChange={choose} />;
}

export function RunFields({ session, run }: RunProps): JSX.Element {
  const { guide, rivals } = run.lineup;
  const { growth } = guide;
  const { source } = run.plan;
  const { strategies, seed, temperature } = run.plan.run;
  const [first = "", rival = ""] = strategies;
  const offered = guide.strategies.filter(({ id, isHidden }) => !isHidden || strategies.includes(id));
  const allowed = rivals[guide.strategies.findIndex(({ id }) => id === first)] ?? [];
  const opponents = offered
    .filter(({ id }) => allowed.includes(id))
    .map(({ id, label }) => [id, id === first ? "Another seed" : label] as const);
  const ownTemperature = run.sides.find((side) => side.temperature !== undefined)?.temperature;
  return (
    <>
      <Select
        label="Strategy"
        options={offered.map(({ id, label }) => [id, label] as const)}
        value={first}
        onChange={(id) => session.change({ strategies: [id, ...strategies.slice(1)] })}
      />
      <Select
        label="Race against"
        options={[["", "No race"], ...opponents]}
        value={rival}
        onChange={(id) => session.change({ strategies: id ? [first, id] : [first] })}
      />
      {growth && (!source || source.isProgram) && (
        <NumberField
          label={`Board size ${growth.sizeLabel}`}
          min={Math.min(growth.size, ...growth.sizes)}
          max={Math.max(...growth.sizes)}
          value={growth.size}
          onChange={(size) => session.openSize(size)}
        />
      )}
      {run.sides.some(({ seeded }) => seeded) && (
        <NumberField
          label="Seed"
          min={0}
          max={2 ** 32 - 1}
          value={seed}
          onChange={(chosen) => session.change({ seed: chosen })}
        />
      )}
      {ownTemperature !== undefined && (
        <NumberField
          label="Temperature"
          min={Math.min(1e-6, ownTemperature / 1000)}
          max={Math.max(1e9, ownTemperature * 1000)}
          allowsFractions
          value={temperature ?? Number(ownTemperature.toPrecision(4))}
          onChange={(chosen) => session.change({ temperature: chosen })}
        />
      )}
    </>
  );
}
