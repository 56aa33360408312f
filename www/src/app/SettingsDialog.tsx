import { Fragment, type JSX } from "preact";
import { type Assist, THEMES, TIMER } from "../state/settings.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox, Segmented } from "../ui/fields.tsx";
import { capitalised } from "../ui/figures.ts";
import type { DialogProps } from "./shell.ts";

export function SettingsDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { settings } = shell;
  const toggle = (assist: Assist): JSX.Element => (
    <Checkbox
      key={assist.id}
      label={assist.label}
      checked={settings.isOn(assist)}
      onChange={(on) => settings.turn(assist, on)}
    />
  );
  const currentFirst = new Set([shell.current.value, ...Object.values(shell.puzzles)]);
  return (
    <Dialog title="Settings" onClose={onClose}>
      <h3>Theme</h3>
      <Segmented
        label="Theme"
        options={THEMES.map((theme) => [theme, capitalised(theme)] as const)}
        value={settings.choice("theme", THEMES)}
        onChange={(theme) => settings.choose("theme", theme)}
      />
      {toggle(TIMER)}
      {[...currentFirst].map(({ puzzle }) => (
        <Fragment key={puzzle.kind}>
          <h3>{puzzle.title}</h3>
          <fieldset class="assists" aria-label={puzzle.title}>
            {puzzle.assists.map(toggle)}
          </fieldset>
        </Fragment>
      ))}
    </Dialog>
  );
}
