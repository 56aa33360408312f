// Sum-grid's play state, against the real wasm.
import { expect, test, vi } from "vitest";
import { PlaySession } from "../../www/src/play/session.ts";
import { saveBest } from "../../www/src/puzzles/sumgrid/best.ts";
import { commitList } from "../../www/src/puzzles/sumgrid/editor.ts";
import { CONTEST_SAMPLE } from "../../www/src/puzzles/sumgrid/examples.ts";
import { FIRST_GAME, format, freshGame, placedValue } from "../../www/src/puzzles/sumgrid/game.ts";
import { sumgrid } from "../../www/src/puzzles/sumgrid/index.ts";
import { layoutOf } from "../../www/src/puzzles/sumgrid/parts/layout.ts";
import {
  amount,
  DIGIT_EM,
  notationOf,
  widthOf,
  written,
} from "../../www/src/puzzles/sumgrid/parts/numbers.ts";
import { createPlay } from "../../www/src/puzzles/sumgrid/play.ts";
import { settled } from "../../www/src/puzzles/sumgrid/queue.ts";
import { improve } from "../../www/src/puzzles/sumgrid/solutions.ts";
import { Notices } from "../../www/src/state/notices.ts";
import { Settings } from "../../www/src/state/settings.ts";
import { pressKey } from "../../www/src/ui/keys.ts";
import { memoryStore } from "./memory-store.ts";
import { newBrowser } from "./page.ts";
import { testWorkers } from "./workers.ts";

const SAMPLE = freshGame(CONTEST_SAMPLE);
const PUBLISHED = [0, 3, -1, 1, -1, 2, 4, -1, 5, 6, 7, 8, -1, 9, -1, 10];
const workers = testWorkers();
const series = (length, value) => Array.from({ length }, (_, index) => value(index));
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });

function playing(first = SAMPLE, store = memoryStore(format, first)) {
  const page = {
    workers,
    notices: new Notices(),
    settings: new Settings(),
  };
  const session = new PlaySession(page, { puzzle: sumgrid, store }, { createPlay });
  const { state, keys } = session.play;
  /** Presses keys, each a name or a whole event, and waits for their moves. */
  const press = (...presses) => {
    for (const key of presses) {
      const event = typeof key === "string" ? { key, code: key } : key;
      pressKey(keys, { getModifierState: () => false, ...event });
    }
    return settled(state);
  };
  const at = (cell) => placedValue(store.game.value, cell);
  return { ...state, state, session, press, at };
}

test("a first visit is an Easy game that hints win, and they are counted", async () => {
  const { session, store, advisor } = playing(FIRST_GAME);
  await session.hint();
  expect(advisor.step.value.text).toBe("Row 2 needs 7 more, and R2C4 is its last empty cell.");
  await Promise.all(series(15, () => session.hint()));
  await until(() => expect(session.isWon.value).toBe(true));
  expect(store.facts.value).toMatchObject({ hints: 8, helped: false, won: true });
});

test("a level's seed gives the same game everywhere", async () => {
  const game = await sumgrid.newGame("medium", 0, { workers });
  expect(game.givens).toEqual([0, 0, 13, 0, 2, 12, 0, 0, 5, 0, 0, 0, 0, 0, 3, 0]);
  expect(format.summary(game)).toEqual({ level: "Medium", progress: "0 of 11" });
});

test("a level's target stays whole, and a right row is on it, whatever the tray's average", async () => {
  for (let seed = 0; seed < 12; seed++) {
    let game = await sumgrid.newGame(["easy", "medium", "hard"][seed % 3], seed, { workers });
    for (const _ of game.list) {
      const { target, needs, deviations } = await workers.quick.call("sumgridScore", game);
      expect(target % 1).toBe(0);
      expect(deviations.filter((deviation, unit) => needs[unit] === undefined && deviation !== 0)).toEqual(
        [],
      );
      const { move } = await workers.quick.run("sumgridHint", [game]);
      game = { ...game, placed: (await workers.quick.call("sumgridPlay", game, move)).made.placed };
    }
  }
});

test("an arrow places what was typed, and a number that has run out never turns into another", async () => {
  const { press, at, refusal } = playing();
  await press("1", "ArrowRight", "1", "ArrowRight", "ArrowRight", "1", "Enter");
  expect([at(0), at(1), at(3)]).toEqual([1, 1, undefined]);
  expect(refusal.value).toBe("No 1 is left in the tray.");
  await press("4", ".", "9", "Enter");
  expect([at(3), refusal.value]).toEqual([undefined, "The tray has no 4.9."]);
  await press(",", "5", "Enter");
  expect(at(3)).toBe(0.5);
  await press("7");
  await until(() => expect(at(3)).toBe(7));
});

test("keys step through the tray, swap, lock and take back", async () => {
  const { press, at, refusal, store } = playing();
  await press("7", "ArrowRight", "PageUp", "PageUp", "Enter");
  await press(" ", "ArrowLeft", " ");
  expect([at(0), at(1)]).toEqual([1, 7]);
  await press("l", "Delete");
  expect([at(0), store.game.value.locked, refusal.value]).toEqual([1, [0], "R1C1 is locked."]);
  await press("l", "Delete");
  expect(at(0)).toBeUndefined();
});

test("on a French keyboard the minus sign is no 6", async () => {
  const { press, at } = playing({ ...SAMPLE, list: [-2, 62, 6, ...SAMPLE.list] });
  await press({ key: "-", code: "Digit6" }, { key: "é", code: "Digit2" }, "ArrowRight");
  await press({ key: "6", code: "Digit6", shiftKey: true }, "Enter");
  expect([at(0), at(1)]).toEqual([-2, 6]);
});

test("long numbers can be typed as they are shown, or with their decimals cut short", async () => {
  const long = playing(
    freshGame({ givens: Array(16).fill(0), list: series(16, (index) => 1e9 + 1 + index) }),
  );
  await long.press("1", "2", "Enter");
  expect(long.at(0)).toBe(1_000_000_012);
  const decimals = playing({ ...SAMPLE, list: [31.4159, ...SAMPLE.list] });
  await decimals.press("3", "1", "ArrowRight", "3", "1", ".", "4", "Enter");
  expect([decimals.at(0), decimals.at(1)]).toEqual([undefined, 31.4159]);
});

test("the editor keeps a sign, ends a number at an arrow, and stays open over a refusal", async () => {
  const { session, press, store, refusedGivens, cursor } = playing();
  await session.edit();
  await press("-", " ", "2", "ArrowRight", "7", "ArrowRight", "8", "Enter");
  expect(store.game.value.givens.slice(0, 3)).toEqual([-2, 7, 8]);
  await press("1", "e", "e", "ArrowDown");
  await session.finishEditing();
  expect([session.editing.value, cursor.value]).toEqual([true, 2]);
  expect(refusedGivens.value.get(2).text).toBe("1ee");
  await press("9");
  await session.finishEditing();
  expect([session.editing.value, store.game.value.givens[2]]).toEqual([false, 9]);
});

test("a list typed for one puzzle never overwrites another's", async () => {
  const { session, store, state } = playing();
  await session.edit();
  state.listDraft.value = { text: "[1:30]" };
  commitList(state);
  await session.newGame("easy");
  const { list } = store.game.value;
  await session.edit();
  await session.finishEditing();
  expect([session.editing.value, store.game.value.list]).toEqual([false, list]);
});

test("the solution keeps the locks, is one move, and is remembered as help", async () => {
  const { session, store, press, at, advisor } = playing();
  await press("7", "l");
  await session.showSolution();
  expect([at(0), store.game.value.locked]).toEqual([7, [0]]);
  expect(advisor.step.value.text).toBe("No grid that keeps your locks does better.");
  store.undo();
  expect([at(0), at(1), store.facts.value.helped]).toEqual([7, undefined, true]);
});

test("the solver leaves alone a grid that it cannot beat", async () => {
  const { session, store, score, advisor } = playing({ ...SAMPLE, placed: PUBLISHED });
  await session.showSolution();
  await until(() => expect(session.isWon.value).toBe(true));
  expect(score.value.error).toBe(1.25);
  const optimal = playing({ ...store.game.value, helped: false });
  await optimal.session.showSolution();
  expect(optimal.advisor.advice.value.title).toBe("The solver found nothing better");
  expect([optimal.store.canUndo.value, optimal.store.facts.value.helped]).toEqual([false, false]);
  expect(advisor.advice.value).toBeNull();
});

test("Cancel keeps the grid that the solver had, however early it comes", async () => {
  const puzzle = await workers.quick.run("libraryGenerateOne", ["sumgrid", { seed: 1 }]);
  const { state, store, advisor } = playing(sumgrid.gameOf({ sumgrid: puzzle }));
  const search = improve(state);
  advisor.task.cancel();
  expect((await search).title).toMatch(/^The solver reached/);
  expect(store.game.value.placed.filter((entry) => entry >= 0)).toHaveLength(61);
});

test("a long search runs on every worker, and what it finds is saved while it runs", async () => {
  const { state, store, advisor } = playing(
    sumgrid.gameOf({ sumgrid: await workers.quick.run("libraryGenerateOne", ["sumgrid", { seed: 1 }]) }),
  );
  const runs = workers.pool.map((worker) => vi.spyOn(worker, "run"));
  const search = improve(state, { unlimited: true });
  await until(() => expect(store.game.value.placed.filter((entry) => entry >= 0)).toHaveLength(61));
  expect(advisor.task.isRunning.value).toBe(true);
  const seeds = runs.map(({ mock }) => mock.calls.find(([, [, , , unlimited]]) => unlimited)[1][2]);
  expect(new Set(seeds).size).toBe(workers.pool.length);
  advisor.task.cancel();
  expect((await search).action.label).toBe("Keep searching");
  store.undo();
  expect(store.game.value.placed).toEqual([]);
}, 60_000);

test("a saved game is taken for consistent exactly when Rust accepts it", async () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  const verdicts = new Set();
  for (let round = 0; round < 500; round++) {
    const game = {
      ...SAMPLE,
      givens: series([16, 16, 16, 15, 9, 1][below(6)], () => Number(below(5) === 0)),
      list: series(11 + below(8), (index) => index),
      placed: series([0, 2, 4, 17][below(4)], () => (below(2) ? -1 : below(18))),
      locked: series(below(2), () => below(3)),
    };
    const isAccepted = await workers.quick.call("sumgridScore", game).then(
      () => true,
      () => false,
    );
    expect(format.isConsistent(game), JSON.stringify(game)).toBe(isAccepted);
    verdicts.add(isAccepted);
  }
  expect(verdicts.size).toBe(2);
});

test.each([
  ["long integers", 16, (index) => 1e9 + 1 + index, "Add 1000000000 to each number."],
  ["long integers around a round one", 16, (index) => 1e9 - 8 + index, "Add 999999990 to each number."],
  [
    "close decimals",
    16,
    (index) => Number(`1.00000${10 + index}`),
    "Multiply each number by 1e-7 and add 1.000001.",
  ],
  ["tiny numbers", 16, (index) => (index + 10) * 1e-300, "Multiply each number by 1e-299."],
  ["tiny numbers and a huge one", 9, (index) => (index ? index * 1e-300 : 1e300), ""],
  ["one huge number", 81, (index) => (index ? index : 2.9e307), ""],
  ["signed numbers", 625, (index) => index - 300, ""],
])("%s stay apart and within their cells", async (_, count, value, note) => {
  const cells = Math.max(16, count);
  const list = series(cells, (index) => value(index % count));
  const game = freshGame({ givens: Array(cells).fill(0), list });
  expect(notationOf(game).note).toBe(note);
  const score = await workers.quick.call("sumgridScore", { ...game, placed: [...list.keys()] });
  for (const size of [280, 600]) {
    const layout = layoutOf(game, size, true);
    const labels = list.map(layout.number);
    expect(new Set(labels.map(({ text }) => text)).size).toBe(count);
    for (const { text, font } of labels)
      expect(widthOf(text) * font * DIGIT_EM).toBeLessThan(0.87 * layout.cell);
    const sums = [
      ...score.sums.map((sum) => layout.need(sum, layout.side)),
      ...score.deviations.map((value) =>
        layout.deviation(value, Math.max(...score.deviations.map(Math.abs))),
      ),
    ];
    expect([...labels, ...sums].map(({ text }) => text).join()).not.toMatch(/Inf|NaN/);
  }
});

test("a number that is shortened says so, and one long number shrinks no other", () => {
  const labelsOf = (list) => list.map(layoutOf({ givens: Array(81).fill(0), list }, 300, true).number);
  const short = series(80, (index) => index + 1);
  const [exact, cut, long, ...others] = labelsOf([27.8, 27.8949, 123456.789, ...short]);
  expect([exact.text, cut.text, long.text]).toEqual(["27.8", "27.8…", "≈123457"]);
  expect(others).toEqual(labelsOf(short));
});

test("in any room, a number is written exactly, by its first digits, or marked as rounded", () => {
  for (let index = 0; index < 2000; index++) {
    const value = Number((Math.sin(index) * 10 ** ((index % 13) - 6)).toPrecision(1 + (index % 11)));
    const text = written(value, 2 + (index % 17) / 2).replace("−", "-");
    const near = Number(text.slice(1));
    if (text.endsWith("…")) expect(String(value).slice(0, text.length - 1)).toBe(text.slice(0, -1));
    else if (text.startsWith("≈")) expect(Math.abs(near - value)).toBeLessThan(Math.abs(near));
    else expect(Number(text)).toBe(value);
  }
});

test("the small deviations of a good answer are as large in type as any others", () => {
  const layout = layoutOf(
    { givens: Array(81).fill(0), list: series(81, (index) => index + 0.1234) },
    360,
    true,
  );
  const labels = [0.08114, -0.00118, 0.00003].map((value) => layout.deviation(value, 0.08114));
  const { text, font } = layout.deviation(6.0153, 139);
  expect(text).toBe("+6.02");
  expect(labels).toEqual(["+.081", "−.001", "≈0"].map((text) => ({ text, font })));
});

test("an error has four digits, and more only to tell it from its rival", () => {
  expect([amount(23.00936), amount(23.00936, 18.9), amount(23.00936, 23.0081)]).toEqual([
    "23.01",
    "23.01",
    "23.009",
  ]);
});

test("the solver's best survives a reload, though the board no longer holds it", async () => {
  // A sum of sudokus with arbitrary numbers for digits is balanced, but a search does not find it.
  const digit = (cell) => (3 * Math.floor(cell / 9) + Math.floor(cell / 27) + cell) % 9;
  const transposed = (cell) => digit((cell % 9) * 9 + Math.floor(cell / 9));
  const mirrored = (cell) => digit(cell + 8 - 2 * (cell % 9));
  const weight = (digit, seed) => Math.floor(1e6 * Math.abs(Math.sin(seed * (digit + 1))));
  const list = series(
    81,
    (cell) => weight(digit(cell), 1) + weight(transposed(cell), 2.3) + weight(mirrored(cell), 3.7),
  );
  const tab = await newBrowser().open();
  const store = tab.stores.get("sumgrid");
  await store.start(freshGame({ givens: Array(81).fill(0), list }));
  const before = playing(undefined, store);
  await until(() => expect(before.best.value?.error).toBeGreaterThan(0));
  saveBest(store, { placed: [...list.keys()], bound: 0, optimal: true });

  const after = playing(undefined, (await tab.reload()).stores.get("sumgrid"));
  await until(() => expect(after.best.value?.error).toBe(0));
});

test("a hint names the lock that stands in its way, and lifts it", async () => {
  const locked = [...PUBLISHED.keys()].filter((cell) => PUBLISHED[cell] >= 0);
  const { session, advisor, store, state } = playing({ ...SAMPLE, placed: PUBLISHED, locked });
  await session.hint();
  expect(advisor.step.value.text).toMatch(/^Your locks stand in the way.* to 1\.\d+\.$/);
  await session.hint();
  await settled(state);
  expect(store.game.value.locked).toHaveLength(locked.length - 1);
});

test("Undo takes back the latest move, even one that is still typed or at the worker", async () => {
  const { press, at, session, state } = playing();
  await press("7", "ArrowRight");
  press("1", "Enter");
  session.undo();
  await settled(state);
  expect([at(0), at(1)]).toEqual([7, undefined]);
  await press("3");
  session.undo();
  session.redo();
  await settled(state);
  expect([at(0), at(1)]).toEqual([7, 3]);
});
