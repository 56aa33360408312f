// The contest workbench, as the shell sees it.
import "./contest.css";
import { listenForArrivals } from "./arrivals.ts";
import { followDrafts } from "./intake.ts";
import { flushTexts } from "./library.ts";
import { followBoard } from "./session.ts";

export { ContestPanel } from "./ContestPanel.tsx";
export { ContestStage } from "./ContestStage.tsx";
export { ContestStatus } from "./ContestStatus.tsx";
export { solve } from "./solve.ts";

export function openWorkbench(): void {
  followBoard();
  followDrafts();
  listenForArrivals();
  addEventListener("pagehide", flushTexts);
  document.addEventListener("visibilitychange", flushTexts);
}
