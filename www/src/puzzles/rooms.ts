import { computed, type ReadonlySignal } from "@preact/signals";
import { activeKind } from "../state/view.ts";
import type { Kind } from "../worker/protocol.ts";
import { queens } from "./queens/index.ts";
import type { Room } from "./room.ts";
import { sumdoku } from "./sumdoku/index.ts";
import { sumgrid } from "./sumgrid/index.ts";

export const rooms: Record<Kind, Room> = { sumdoku, sumgrid, queens };

export const activeRoom: ReadonlySignal<Room> = computed(() => rooms[activeKind.value]);
