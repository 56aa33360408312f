// Random work in several tabs, against a plain model of what must survive it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "../../www/src/state/history.ts";
import { Browser, historyOf, TOY } from "./browser-storage.ts";

const TABS = 3;
const WEIGHTS = {
  move: 10,
  undo: 5,
  redo: 2,
  tick: 2,
  wait: 6,
  start: 2,
  resume: 3,
  reload: 2,
  newTab: 1,
  fill: 2,
};
const actions = [...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name)), "remove"];
const step = fc.record({
  action: fc.constantFrom(...actions),
  tab: fc.nat(TABS - 1),
  pick: fc.nat(1000),
  cells: fc.array(fc.nat(9), { maxLength: 6 }),
});

/** As `historyOf`, without the undoing and redoing that would count as a change. */
function peekHistory(store) {
  const { game, moves, index } = store.board.peek().history;
  const copy = new History(game, moves, index);
  copy.goTo(moves.length);
  return { positions: copy.past(), index };
}

async function play(steps) {
  const browser = new Browser();
  const untouched = JSON.stringify({ positions: [TOY.first], index: 0 });
  /** Every history that there has been, and those that nobody has played on from. */
  const ever = new Set([untouched]);
  const latest = new Set<string>();
  /** For each game, the pages that changed it. */
  const authors = new Map<string, Set<object>>();
  const adopt = (page) => {
    const history = peekHistory(page.store);
    expect(ever).toContain(JSON.stringify(history));
    return { page, ...history };
  };
  const tabs = [];
  for (let tab = 0; tab < TABS; tab++) tabs.push(adopt(await browser.open()));

  for (const [time, { action, tab, pick, cells }] of steps.entries()) {
    const { page, positions, index } = tabs[tab];
    const { store, saved } = page;
    const become = (next, isSameGame = true) => {
      if (isSameGame) latest.delete(JSON.stringify({ positions, index }));
      for (const set of [ever, latest]) set.add(JSON.stringify(next));
      const { name } = next.positions[0];
      authors.set(name, (authors.get(name) ?? new Set()).add(page));
      tabs[tab] = { page, ...next };
    };
    if (action === "move" && cells.join() !== positions[index].cells.join()) {
      store.move({ cells });
      become({
        positions: [...positions.slice(0, index + 1), { ...positions[index], cells }],
        index: index + 1,
      });
    } else if (action === "undo" || action === "redo") {
      store[action]();
      const next = index + (action === "undo" ? -1 : 1);
      if (next in positions) become({ positions, index: next });
    } else if (action === "start") {
      await store.start({ name: `game ${time}`, cells });
      become({ positions: [{ name: `game ${time}`, cells }], index: 0 }, false);
    } else if (action === "resume" || action === "remove") {
      const entries = await saved.list();
      const entry = entries[pick % entries.length];
      if (entry) await saved[action](entry);
      for (const history of action === "remove" ? latest : []) {
        if (JSON.parse(history).positions[0].name === entry?.level) latest.delete(history);
      }
      tabs[tab] = adopt(page);
    } else if (action === "reload") {
      tabs[tab] = adopt(await page.reload());
    } else if (action === "newTab") {
      page.close();
      tabs[tab] = adopt(await browser.open());
    } else if (action === "tick") {
      store.tick();
    } else if (action === "fill") {
      browser.isFull = pick % 3 === 0;
    } else if (action === "wait") {
      // Long enough for a write to begin, but not always to end.
      for (let turn = 0; turn < pick % 8; turn++) await new Promise(setImmediate);
    }
    const now = tabs[tab];
    expect(now.page.store.past()).toEqual(now.positions.slice(0, now.index + 1));
    expect(now.page.store.canRedo.value).toBe(now.index < now.positions.length - 1);
  }

  for (const { page } of tabs) page.close();
  browser.isFull = false;
  const { store, saved, failure } = await browser.open();
  const entries = await saved.list();
  const found = [];
  for (const entry of entries) {
    expect(await saved.resume(entry)).toBe(true);
    found.push(JSON.stringify(historyOf(store)));
  }
  expect([...latest].filter((history) => !found.includes(history))).toEqual([]);
  expect(found.filter((history) => !ever.has(history))).toEqual([]);
  const copied = entries.filter((entry) =>
    entries.some((other) => other !== entry && other.level === entry.level),
  );
  expect(copied.filter(({ level }) => level !== "first" && authors.get(level).size < 2)).toEqual([]);
  expect(failure.value).toBeNull();
  return { games: latest.size, copies: copied.length };
}

test("every game that was not deleted is there at the end, with its last position and history", async () => {
  const totals = { games: 0, copies: 0 };
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 300, size: "max" }),
    async (steps) => {
      const { games, copies } = await play(steps);
      totals.games += games;
      totals.copies += copies;
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 30 });
  // The walk does reach what it is meant to test.
  expect(totals.games).toBeGreaterThan(150);
  expect(totals.copies).toBeGreaterThan(50);
});
