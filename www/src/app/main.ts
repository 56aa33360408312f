// The page's entry point. It loads the rest only in a browser that can run it.
import "../styles/theme.css";
import "../styles/controls.css";
import "../styles/layout.css";
import "../styles/print.css";
import { preparedMonth } from "../play/prepared.ts";
import { localDay } from "../state/days.ts";
import { listenForArrivals } from "./paste-and-drop.ts";
import { missingFeature, OLDEST_BROWSERS } from "./support.ts";

const root = document.getElementById("app") as HTMLElement;

function showFailure(title: string, reason: string): undefined {
  const message = Object.assign(document.createElement("p"), { textContent: reason });
  message.setAttribute("role", "alert");
  const main = Object.assign(document.createElement("main"), { className: "unsupported stack" });
  main.append(Object.assign(document.createElement("h1"), { textContent: title }), message);
  root.append(main);
}

const missing = missingFeature();
if (missing) {
  showFailure(
    "Gridwright cannot run in this browser",
    `It needs ${missing}, which this browser lacks or has switched off. ${OLDEST_BROWSERS} will do, or any later one.`,
  );
} else {
  // Today's puzzle loads beside the page's scripts, not after them.
  preparedMonth(localDay());
  const starting = import("./start.tsx").then(
    ({ start }) => start(root),
    () =>
      showFailure("Gridwright could not be loaded", "Your work is safe. Check the connection, then reload."),
  );
  // Listens at once, so that a paste while the page loads is not lost.
  listenForArrivals(async (given) => (await starting)?.(given));
}
