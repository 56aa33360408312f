// Builds the page's state, hands it to the shell, and connects that to the browser.
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { createPlayMode } from "../play/index.tsx";
import { PUZZLES } from "../puzzles/registry.ts";
import { Notices } from "../state/notices.ts";
import { Settings, THEMES } from "../state/settings.ts";
import { openStorage } from "../state/storage.ts";
import { WebStorage } from "../state/web-storage.ts";
import { Connection, type FailureKind } from "../worker/connection.ts";
import { Workers } from "../worker/workers.ts";
import { App } from "./App.tsx";
import { keepAddress } from "./address.ts";
import { receive } from "./arrivals.ts";
import { listenForKeys } from "./keys.ts";
import { mendLanguage } from "./language.ts";
import { followLinks, isFramedPresentation } from "./links.ts";
import type { Arrival } from "./paste-and-drop.ts";
import { type DialogName, type ModeLoaders, Shell } from "./shell.ts";
import { followTranslation } from "./translation.ts";
import { workOffline } from "./updates.ts";

const MIN_POOL_SIZE = 2;
const MAX_POOL_SIZE = 8;

const FAILURES: Record<FailureKind, string> = {
  load: "The solver could not be loaded. Your work is safe. Check the connection, then try again.",
  trap: "The solver crashed and was restarted. Your work is safe.",
  hang: "The solver stopped answering and was restarted. Your work is safe.",
};

const LOADERS = {
  play: createPlayMode,
  watch: async (page) => (await import("../watch/index.tsx")).createWatch(page),
  contest: async (page) => (await import("../contest/index.tsx")).createContest(page),
} as ModeLoaders;

function startWorkers(notices: Notices): Workers {
  const onFailure = (kind: FailureKind): void => {
    // A failure to load is shown until a worker does load.
    const whileUnloaded = { lasting: true, action: { label: "Reload", run: (): void => location.reload() } };
    notices.show(FAILURES[kind], { problem: true, ...(kind === "load" && whileUnloaded) });
  };
  const poolSize = Math.min(MAX_POOL_SIZE, Math.max(MIN_POOL_SIZE, navigator.hardwareConcurrency || 0));
  const workers = new Workers(
    () => new Connection(onFailure, () => notices.dismiss(FAILURES.load)),
    poolSize,
    (error) => notices.showError(error),
  );
  // One after the other, so that the second finds the wasm in the browser's cache.
  workers.task().run("Loading…", () => workers.quick.warmUp().then(() => workers.background().warmUp()));
  return workers;
}

function followTheme(settings: Settings): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(prefersDark.matches);
  prefersDark.addEventListener("change", ({ matches }) => {
    systemIsDark.value = matches;
  });
  effect(() => {
    const chosen = settings.choice("theme", THEMES);
    const system = systemIsDark.value ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "system" ? system : chosen;
  });
}

/** Resolves with the function that takes what is pasted or dropped. */
export async function start(root: HTMLElement): Promise<(given: Arrival) => void> {
  mendLanguage(navigator);
  const notices = new Notices();
  const workers = startWorkers(notices);
  const settings = new Settings(new WebStorage(() => localStorage));
  followTheme(settings);

  const inMemory = await isFramedPresentation();
  const dialog = signal<DialogName | null>(null);
  const storage = await openStorage({
    puzzles: PUZZLES.map(({ kind, format, firstGame }) => ({ kind, format, first: firstGame })),
    notices,
    settings,
    inMemory,
    openSavedGames: (): void => {
      dialog.value = "games";
    },
    reload: () => location.reload(),
  });
  addEventListener("pagehide", storage.flush);
  document.addEventListener("visibilitychange", storage.flush);

  const shell = new Shell({
    puzzles: PUZZLES,
    loaders: LOADERS,
    workers,
    notices,
    settings,
    storage,
    dialog,
    address: location.search,
  });
  await followLinks(shell);
  keepAddress(shell);
  followTranslation(root);
  listenForKeys(shell);
  render(<App shell={shell} />, root);
  workOffline(notices);
  return (given) => receive(shell, given);
}
