// Watch's toolbar: the choice of strategy, race and board, and its menu.
import { ChartSpline, Hand, Image, Presentation, SlidersHorizontal, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NumberField, Select } from "../ui/fields.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import { saveImage } from "./Boards.tsx";
import { FigureSwitch, SideSwitch } from "./Panel.tsx";
import { present, stopPresenting } from "./present.ts";
import type { RunProps } from "./session.ts";
import { sideName } from "./wording.ts";

function StrategyField({ session, run }: RunProps): JSX.Element {
  const [first = "", ...rival] = run.choice.strategies;
  return (
    <Select
      label="Strategy"
      options={run.lineup.guide.strategies.map(({ id, label }) => [id, label] as const)}
      value={first}
      onChange={(id) => session.change({ strategies: [id, ...rival] })}
    />
  );
}

function Fields({ session, run }: RunProps): JSX.Element {
  const { guide, rivals } = run.lineup;
  const { growth } = guide;
  const [first = "", rival = ""] = run.choice.strategies;
  const allowed = rivals[guide.strategies.findIndex(({ id }) => id === first)] ?? [];
  const options = guide.strategies
    .filter(({ id }) => allowed.includes(id))
    .map(({ id, label }) => [id, id === first ? "Another seed" : label] as const);
  const ownTemperature = run.sides.find(({ temperature }) => temperature !== undefined)?.temperature;
  return (
    <>
      <StrategyField session={session} run={run} />
      <Select
        label="Race against"
        options={[["", "No race"], ...options]}
        value={rival}
        onChange={(id) => session.change({ strategies: id ? [first, id] : [first] })}
      />
      {growth && (
        <Select
          label="Board"
          options={[
            ["", "This puzzle"],
            ...growth.sizes.map((n) => [String(n), `${growth.sizeLabel} = ${n}`] as const),
          ]}
          value={String(session.size.value ?? "")}
          onChange={(size) => session.openSize(size ? Number(size) : null)}
        />
      )}
      {run.sides.some(({ seeded }) => seeded) && (
        <NumberField
          label="Seed"
          min={0}
          max={2 ** 32 - 1}
          value={run.choice.seed}
          onChange={(seed) => session.change({ seed })}
        />
      )}
      {ownTemperature !== undefined && (
        <NumberField
          label="Starting temperature"
          min={Math.min(1e-6, ownTemperature / 1000)}
          max={Math.max(1e9, ownTemperature * 1000)}
          allowsFractions
          value={run.choice.temperature ?? Number(ownTemperature.toPrecision(4))}
          onChange={(temperature) => session.change({ temperature })}
        />
      )}
    </>
  );
}

export function SettingsDialog(props: RunProps): JSX.Element {
  const close = (): void => {
    props.session.dialog.value = null;
  };
  return (
    <Dialog title="Strategy and race" onClose={close}>
      <Fields {...props} />
      <p class="muted">{props.run.sides[0]?.about}</p>
      <Button label="Watch it" look="primary" onClick={close} />
    </Dialog>
  );
}

export function Toolbar(props: RunProps): JSX.Element {
  const { session, run } = props;
  const isRace = run.sides.length > 1;
  const isPhone = session.isPhone.value;
  const open = (dialog: "settings" | "growth") => (): void => {
    if (dialog === "growth") run.player.pause();
    session.dialog.value = dialog;
  };
  const views: MenuItem[] = [
    ...(run.lineup.guide.growth ? [{ label: "Growth", icon: ChartSpline, run: open("growth") }] : []),
    { label: "Present", icon: Presentation, run: () => present(session) },
  ];
  const more: MenuItem[] = [
    { label: "Save this step as an image", icon: Image, run: () => saveImage(props) },
    { label: "Play from here", icon: Hand, run: () => session.playFromHere() },
  ];

  const about = isRace ? "Both sides get the same amount of work." : run.sides[0]?.about;

  if (session.presenting.value) {
    const names = run.sides.map((_, side) => sideName(run, side)).join(" against ");
    return (
      <>
        {!(isPhone && isRace) && <h2 class="watch-title">{`${run.owner.puzzle.title}: ${names}`}</h2>}
        {isRace && <SideSwitch {...props} />}
        {!isPhone && <FigureSwitch {...props} />}
        {run.lineup.guide.growth && (
          <Button label="Growth" icon={ChartSpline} iconOnly onClick={open("growth")} />
        )}
        <Button
          label="Stop presenting"
          icon={X}
          iconOnly
          look="quiet"
          onClick={() => stopPresenting(session)}
        />
      </>
    );
  }
  if (isPhone) {
    const settings = { label: "Strategy and race", icon: SlidersHorizontal, run: open("settings") };
    return (
      <>
        {isRace ? (
          <SideSwitch {...props} />
        ) : (
          session.dialog.value !== "settings" && <StrategyField {...props} />
        )}
        <Menu label="More" iconOnly items={[settings, ...views, ...more]} />
      </>
    );
  }
  return (
    <>
      <Fields {...props} />
      <p class="muted" title={about}>
        {about}
      </p>
      <div class="watch-commands">
        {views.map(({ label, icon, run: onClick }) => (
          <Button key={label} label={label} icon={icon} onClick={onClick} />
        ))}
        <Menu label="More" iconOnly items={more} />
      </div>
    </>
  );
}
