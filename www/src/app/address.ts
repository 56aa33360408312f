// Each puzzle and mode has an address and a title, and Back and Forward move between them.
// The address is in the query, since a static host has no other paths and the fragment is for links.
import { batch, effect } from "@preact/signals";
import { MODE_TITLES, type Shell } from "./shell.ts";

/** The state of a history entry that Present has added. */
const PRESENTING = "presenting";

function urlOf(shell: Shell): URL {
  const url = new URL(location.href);
  url.searchParams.set("puzzle", shell.kind.peek());
  url.searchParams.set("mode", shell.mode.peek());
  return url;
}

/** Takes a link out of the address bar, or puts one there. */
export function showFragment(fragment: string): void {
  const url = new URL(location.href);
  url.hash = fragment;
  history.replaceState(history.state, "", url);
}

export function keepAddress(shell: Shell): void {
  // One act of the user adds one entry, though a paste may change the mode and then the puzzle.
  // A frame adds none, because it shares the history of the page around it.
  let mayAddEntry = false;
  for (const type of ["click", "keydown", "change", "paste", "drop"]) {
    const allowEntry = (): void => {
      mayAddEntry = window.top === window;
    };
    addEventListener(type, allowEntry, { capture: true });
  }
  const addEntry = (state: string | null, url: URL): void => {
    mayAddEntry = false;
    history.pushState(state, "", url);
  };

  effect(() => {
    document.title = `${shell.current.value.puzzle.title}: ${MODE_TITLES[shell.mode.value]} · Gridwright`;
    const url = urlOf(shell);
    if (url.href === location.href) return;
    if (!mayAddEntry) return history.replaceState(null, "", url);
    // Coming back must not open a link for a second time.
    showFragment("");
    url.hash = "";
    addEntry(null, url);
  });

  effect(() => {
    const isPresenting = shell.modes.value.watch?.isPresenting.value;
    const hasEntry = history.state === PRESENTING;
    if (isPresenting && !hasEntry && mayAddEntry) addEntry(PRESENTING, urlOf(shell));
    else if (!isPresenting && hasEntry) history.back();
  });

  addEventListener("popstate", ({ state }) => {
    mayAddEntry = false;
    batch(() => {
      shell.showDialog(null);
      shell.notices.dropStale();
      shell.goTo(location.search);
      const watch = shell.modes.peek().watch;
      if (watch) watch.isPresenting.value = state === PRESENTING;
    });
  });
}
