// Stands in for a puzzle whose room is not built yet.
import { GameStore } from "../state/store.ts";
import type { Kind } from "../worker/protocol.ts";
import type { Room } from "./room.ts";

export function unbuilt(kind: Kind, title: string): Room {
  const format = {
    fields: {},
    blank: {},
    isConsistent: () => true,
    withoutProgress: () => ({}),
    summary: () => "",
  };
  const nothing = (): null => null;
  return {
    ...{ kind, title, rule: "This puzzle has no board yet.", shortcuts: [], examples: [], chartScale: "log" },
    strategies: [{ id: "annealing", label: "Annealing", about: "Random swaps.", seeded: true }],
    store: new GameStore(kind, format, {}),
    puzzle: () => ({
      sumgrid: { givens: Array(16).fill(0), list: Array.from({ length: 16 }, (_, i) => i ** 1.5) },
    }),
    ...{
      load: nothing,
      applyAnswer: nothing,
      takeOver: nothing,
      hint: nothing,
      image: async () => new Blob(),
    },
    ...{ Board: nothing, Controls: nothing, Picture: nothing, SceneBoard: nothing },
  };
}
