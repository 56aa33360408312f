// Which puzzle and which side panel are showing. Neither is part of any history.
import { effect, type Signal, signal } from "@preact/signals";
import type { Kind } from "../worker/protocol.ts";
import { recall, remember } from "./shelf.ts";

export type Panel = "play" | "contest";

export const KINDS: readonly Kind[] = ["sumdoku", "sumgrid", "queens"];

export const activeKind: Signal<Kind> = signal(KINDS.find((kind) => kind === recall("puzzle")) ?? "sumdoku");
export const activePanel: Signal<Panel> = signal(recall("panel") === "contest" ? "contest" : "play");

effect(() => remember("puzzle", activeKind.value));
effect(() => remember("panel", activePanel.value));
