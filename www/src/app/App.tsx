// The page: the header, the mode that is chosen, and a dialog over both.
import type { JSX } from "preact";
import { SettingsContext } from "../puzzles/assists.ts";
import { NoticeLine } from "../ui/NoticeLine.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { receive } from "./arrivals.ts";
import { Header } from "./Header.tsx";
import { type DialogName, type DialogProps, MODE_TITLES, type Shell } from "./shell.ts";

type DialogView = (props: DialogProps) => JSX.Element;

const DIALOGS: Record<DialogName, () => Promise<DialogView>> = {
  games: async () => (await import("./GamesDialog.tsx")).GamesDialog,
  share: async () => (await import("./ShareDialog.tsx")).ShareDialog,
  print: async () => (await import("./PrintDialog.tsx")).PrintDialog,
  settings: async () => (await import("./SettingsDialog.tsx")).SettingsDialog,
  help: async () => (await import("./HelpDialog.tsx")).HelpDialog,
};

function OpenDialog({ shell, name }: { shell: Shell; name: DialogName }): JSX.Element | null {
  const close = (): void => {
    if (shell.dialog.peek() === name) shell.showDialog(null);
  };
  const View = useLoaded(DIALOGS[name], shell.notices, close);
  return View ? <View shell={shell} onClose={close} /> : null;
}

function Announcement({ shell }: { shell: Shell }): JSX.Element {
  return (
    <p class="visually-hidden" aria-live="polite">
      {shell.notices.announcement.value}
    </p>
  );
}

export function App({ shell }: { shell: Shell }): JSX.Element {
  const mode = shell.modes.value[shell.mode.value];
  const dialog = shell.dialog.value;
  const takeFiles = (input: HTMLInputElement): void => {
    if (input.files?.length) receive(shell, [...input.files]);
    input.value = "";
  };
  return (
    <SettingsContext.Provider value={shell.settings}>
      <Header shell={shell} />
      <main class="main" aria-label={`${shell.current.value.puzzle.title}: ${MODE_TITLES[shell.mode.value]}`}>
        {mode ? <mode.View /> : <NoticeLine notices={shell.notices} />}
        <input id="files" type="file" multiple hidden onChange={(event) => takeFiles(event.currentTarget)} />
        <Announcement shell={shell} />
      </main>
      {dialog && <OpenDialog key={dialog} shell={shell} name={dialog} />}
    </SettingsContext.Provider>
  );
}
