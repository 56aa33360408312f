// Watch's top row. A phone has one button there, which opens all the settings and commands.
import { ChevronDown, Hand, Image, Presentation, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import { saveImage } from "./Boards.tsx";
import { FigureSwitch } from "./Panel.tsx";
import { demonstrationOf } from "./plan.ts";
import type { Jump } from "./player.ts";
import { present, stopPresenting } from "./present.ts";
import { ProgramPoint } from "./program/ProgramPoint.tsx";
import { DemonstrationField, RunFields, titleOf } from "./Settings.tsx";
import type { RunProps } from "./session.ts";
import { Speed } from "./Transport.tsx";
import { programSide, sideName } from "./wording.ts";

function commandsOf(props: RunProps): MenuItem[] {
  return [
    { label: "Play from here", icon: Hand, run: () => props.session.playFromHere() },
    { label: "Save this step as an image", icon: Image, run: () => saveImage(props) },
  ];
}

/** What the step buttons can be set to go to: the way to the next mark without a keyboard. */
function stridesOf({ session }: RunProps): (readonly [Jump, string])[] {
  return session.markedKinds.value.map(([measure, name]) => [measure, `Step by ${name}`]);
}

export function SettingsDialog(props: RunProps): JSX.Element {
  const { session, run } = props;
  const close = (): void => {
    session.showsSettings.value = false;
  };
  const presenting = { label: "Present", icon: Presentation, run: () => present(session) };
  return (
    <Dialog title="What to watch" onClose={close}>
      <DemonstrationField session={session} plan={run.plan} />
      <div class="watch-settings">
        <RunFields {...props} />
        <Select<Jump | "">
          label="Step buttons"
          options={[["", "Every step"], ...stridesOf(props)]}
          value={session.stride.value ?? ""}
          onChange={(stride) => {
            session.chosenStride.value = stride || null;
          }}
        />
        <Speed {...props} />
      </div>
      <div class="watch-settings">
        {[presenting, ...commandsOf(props)].map(({ label, icon, run: command }) => (
          <Button
            key={label}
            label={label}
            icon={icon}
            onClick={() => {
              close();
              command();
            }}
          />
        ))}
      </div>
      <Button label="Watch it" look="primary" onClick={close} />
    </Dialog>
  );
}

function PresentingRow(props: RunProps): JSX.Element {
  const { session, run } = props;
  const names = run.sides.map((_, side) => sideName(run, side)).join(" against ");
  const name = demonstrationOf(run.plan)?.name ?? names;
  return (
    <>
      <h2>{session.isPhone.value ? name : `${run.owner.puzzle.title}: ${name}`}</h2>
      {!run.plan.run.growth && <FigureSwitch {...props} />}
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

function Row(props: RunProps): JSX.Element {
  const { session, run } = props;
  const { stride, chosenStride } = session;
  const isGrowth = run.plan.run.growth;
  if (session.isPresenting.value) return <PresentingRow {...props} />;
  if (session.isPhone.value && !isGrowth) {
    const open = (): void => {
      session.showsSettings.value = true;
    };
    return (
      <>
        <button type="button" class="button watch-title" aria-haspopup="dialog" onClick={open}>
          <span>{titleOf(run.plan)}</span>
          <ChevronDown size={18} aria-hidden="true" />
        </button>
        <FigureSwitch {...props} />
      </>
    );
  }
  const strides = stridesOf(props).map(([measure, label]) => ({
    label,
    checked: stride.value === measure,
    run: (): void => {
      chosenStride.value = stride.peek() === measure ? null : measure;
    },
  }));
  return (
    <>
      <DemonstrationField session={session} plan={run.plan} isBare />
      {!isGrowth && <RunFields {...props} />}
      <div class="watch-commands">
        {!isGrowth && <FigureSwitch {...props} />}
        <Button label="Present" icon={Presentation} iconOnly look="quiet" onClick={() => present(session)} />
        {!isGrowth && <Menu label="More" iconOnly items={[...commandsOf(props), ...strides]} />}
      </div>
    </>
  );
}

export function Toolbar(props: RunProps): JSX.Element {
  const { plan, sides } = props.run;
  const about = sides.length > 1 ? "Both sides get the same amount of work." : sides[0]?.about;
  return (
    <>
      <div class="watch-toolbar">
        <Row {...props} />
      </div>
      <p class="watch-point">
        {programSide(props.run) ? <ProgramPoint {...props} /> : (demonstrationOf(plan)?.point ?? about)}
      </p>
    </>
  );
}
