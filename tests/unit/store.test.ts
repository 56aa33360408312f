import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { MAX_DOCS, pushed } from "../../www/src/state/history.ts";
import { notices } from "../../www/src/state/notices.ts";
import { MemoryStorage, newTab } from "./toy.ts";

vi.useFakeTimers();
beforeEach(() => {
  vi.clearAllTimers();
  notices.value = [];
});

const cells = fc.array(fc.integer({ min: 0, max: 9 }), { maxLength: 6 });
const action = fc.oneof(
  fc.record({ cells }),
  fc.record({ name: fc.string({ unit: "binary" }), cells }),
  fc.constantFrom("undo", "redo", "reload"),
);

test("moves, undo, redo and reloads agree with a plain list of positions", () => {
  const property = fc.property(fc.array(action, { maxLength: 60, size: "max" }), (actions) => {
    const load = newTab(new MemoryStorage());
    let store = load();
    let positions = [store.game.value];
    let index = 0;
    for (const step of actions) {
      if (step === "reload") {
        store.flush();
        store = load();
      } else if (step === "undo" || step === "redo") {
        store[step]();
        index = Math.max(0, Math.min(positions.length - 1, index + (step === "undo" ? -1 : 1)));
      } else {
        const next = { ...positions[index], ...step };
        if ("name" in step) store.start(next);
        else store.move(step);
        if (JSON.stringify(next) !== JSON.stringify(positions[index])) {
          positions = [...positions.slice(0, ++index), next];
        }
      }
      expect(store.game.value).toEqual(positions[index]);
      expect([store.canUndo.value, store.canRedo.value]).toEqual([index > 0, index < positions.length - 1]);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("two tabs that play on from one save each keep their own game", () => {
  const local = new MemoryStorage();
  const [loadLeft, loadRight] = [newTab(local), newTab(local)];
  const left = loadLeft();
  left.move({ cells: [1] });
  left.flush();
  const right = loadRight();
  expect(right.game.value.cells).toEqual([1]);

  right.move({ cells: [1, 2] });
  right.flush();
  left.tick();
  left.flush();
  left.move({ cells: [1, 3] });
  left.flush();
  expect(loadLeft().game.value.cells).toEqual([1, 3]);
  expect(loadRight().game.value.cells).toEqual([1, 2]);

  const third = newTab(local)();
  const [other] = third.savedElsewhere();
  expect(other.games.map((game) => game.summary)).toEqual(["first: 13"]);
  other.games[0].resume();
  expect(third.game.value.cells).toEqual([1, 3]);
});

test("a tab reloads into its own game even after another tab has played on from it", () => {
  const local = new MemoryStorage();
  const loadLeft = newTab(local);
  const left = loadLeft();
  left.move({ cells: [1] });
  left.flush();
  const right = newTab(local)();
  right.undo();
  right.start({ name: "other", cells: [9] });
  right.flush();
  left.flush();
  expect(loadLeft().game.value).toEqual({ name: "first", cells: [1] });
});

test("a later visit takes over the slot of a closed tab, so saves do not pile up", () => {
  const local = new MemoryStorage();
  for (const digit of [1, 2, 3]) {
    const store = newTab(local)();
    store.move({ cells: [...store.game.value.cells, digit] });
    store.flush();
    local.holders.clear();
  }
  const store = newTab(local)();
  expect([store.game.value.cells, store.savedElsewhere()]).toEqual([[1, 2, 3], []]);
});

test("a game that was left stays in the list, with its time", () => {
  const store = newTab(new MemoryStorage())();
  store.move({ cells: [4] });
  store.tick();
  store.start({ name: "second", cells: [] });
  expect(store.seconds.value).toBe(0);
  store.earlierGames()[0].resume();
  expect([store.game.value, store.seconds.value]).toEqual([{ name: "first", cells: [4] }, 1]);
});

test("a full history drops old moves before it drops a game", () => {
  const doc = (id, game) => ({ id, game, source: null });
  const docs = [doc("old", -1), ...Array.from({ length: MAX_DOCS - 1 }, (_, move) => doc("long", move))];
  const after = pushed({ docs, index: MAX_DOCS - 1 }, doc("long", MAX_DOCS));
  expect(after.docs).toHaveLength(MAX_DOCS);
  expect(after.docs.slice(0, 2).map(({ game }) => game)).toEqual([-1, 1]);
});

test("full storage gets a notice, and saving resumes when there is room", () => {
  const local = new MemoryStorage();
  const load = newTab(local);
  const store = load();
  local.full = true;
  store.move({ cells: [5] });
  store.flush();
  expect(notices.value.map((notice) => notice.text)).toEqual([expect.stringContaining("cannot be saved")]);
  local.full = false;
  store.move({ cells: [5, 6] });
  store.flush();
  expect(load().game.value.cells).toEqual([5, 6]);
});

test.each([
  ["cut short", (text) => text.slice(0, -9)],
  ["from a later version", (text) => text.replace('"version":1', '"version":2')],
  ["holding an impossible digit", (text) => text.replace("[5]", "[55]")],
  ["pointing outside its history", (text) => text.replace('"index":1', '"index":2')],
])("a save %s gets a notice and is never overwritten", (_, damage) => {
  const local = new MemoryStorage();
  const load = newTab(local);
  const store = load();
  store.move({ cells: [5] });
  store.flush();
  const [key, text] = [...local.items].find(([key]) => key.includes(":save:"));
  local.setItem(key, damage(text));

  const fresh = load();
  expect(fresh.game.value.cells).toEqual([]);
  expect(notices.value[0].text).toContain("damaged");
  fresh.move({ cells: [1] });
  fresh.flush();
  expect(local.getItem(key)).toBe(damage(text));
});
