// The page's entry point.
import "../styles/theme.css";
import "../styles/controls.css";
import "../styles/layout.css";
import { render } from "preact";
import { openWorkbench } from "../contest/index.ts";
import { missingFeature } from "../worker/support.ts";
import { App } from "./App.tsx";
import { keepSaving, superviseWorkers, workOffline } from "./lifecycle.ts";
import { followLinks } from "./links.ts";
import { listenForShortcuts } from "./shortcuts.ts";

const root = document.getElementById("app") as HTMLElement;
const missing = missingFeature();

if (missing) {
  render(
    <main class="unsupported stack">
      <h1>Gridwright cannot run in this browser</h1>
      <p role="alert">
        It needs {missing}, which this browser lacks or has switched off. A current Chrome, Edge, Firefox or
        Safari will do.
      </p>
    </main>,
    root,
  );
} else {
  superviseWorkers();
  render(<App />, root);
  openWorkbench();
  listenForShortcuts();
  followLinks();
  keepSaving();
  workOffline();
}
