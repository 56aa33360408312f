// One game's history and facts, and how games are kept.
import { effect } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Browser, historyOf, TOY, toyFormat } from "./browser-storage.ts";
import { memoryStore } from "./memory-store.ts";

const cellsOf = (store) => historyOf(store).positions.map(({ cells }) => cells.join(""));

test("moves with one merge key are one step, and a move that changes nothing is none", () => {
  const store = memoryStore(toyFormat, TOY.first);
  store.move({ cells: [] });
  for (const cells of [[1], [1, 2]]) store.move({ cells }, { merge: "drag" });
  for (const cells of [[3], [1, 2], [4]]) store.move({ cells }, { merge: "another drag" });
  expect(cellsOf(store)).toEqual(["", "12", "4"]);
  store.undo();
  store.move({ cells: [5] }, { merge: "another drag" });
  expect(cellsOf(store)).toEqual(["", "12", "5"]);
});

test("Undo takes back a restart, and neither changes the clock or the help", () => {
  const store = memoryStore(toyFormat, TOY.first);
  const id = store.id.value;
  const seen = [];
  effect(() => void seen.push(store.facts.value.hints));
  store.move({ cells: [1] });
  store.note({ hints: 1, helped: true });
  store.tick();
  store.restart();
  expect([store.game.value.cells, store.seconds.value]).toEqual([[], 1]);
  store.tick();
  store.undo();
  expect([store.game.value.cells, store.seconds.value, store.facts.value.helped]).toEqual([[1], 2, true]);
  expect([store.id.value, seen]).toEqual([id, [0, 1]]);
});

test("Undo never leaves a game, and the way back brings the last one with its own moves", async () => {
  const { store, notices, listed } = await new Browser().open();
  store.move({ cells: [1] });
  store.move({ cells: [1, 2] });
  store.tick();
  await store.start({ name: "second", cells: [] });
  store.move({ cells: [7] });
  for (let undo = 0; undo < 3; undo++) store.undo();
  store.move({ cells: [8] });
  expect([await listed(), store.seconds.value]).toEqual([["second:8", "first:12"], 0]);
  notices.shown.value.action.run();
  await vi.waitFor(() => expect(store.game.value.name).toBe("first"));
  expect([cellsOf(store), store.seconds.value]).toEqual([["", "1", "12"], 1]);
});

test("an untouched first game is not listed", async () => {
  const tab = await new Browser().open();
  const { store, notices, listed, lastKind } = await tab.reload();
  await store.start({ name: "second", cells: [] });
  expect([await listed(), notices.shown.value, lastKind]).toEqual([["second:"], undefined, null]);
});

test("a reload straight after a move keeps the move, the clock and the facts", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  tab.store.move({ cells: [1] });
  tab.store.tick();
  tab.store.note({ hints: 2 });
  const { store, listed, lastKind } = await tab.reload();
  expect([cellsOf(store), store.seconds.value, store.facts.value.hints]).toEqual([["", "1"], 1, 2]);
  expect([await listed(), lastKind, browser.local.size]).toEqual([["first:1"], "toy", 0]);
});

test("an origin or a day that was seen before resumes its game, also from another tab", async () => {
  const browser = new Browser();
  const one = await browser.open();
  const other = await browser.open();
  for (const [game, options] of [
    [TOY.first, { origin: "a link to the game on the board" }],
    [{ name: "linked", cells: [] }, { origin: "a link" }],
    [{ name: "daily", cells: [] }, { daily: "2026-03-01" }],
  ]) {
    await one.store.start(game, options);
    one.store.move({ cells: [4] });
    await one.flush();
    await other.store.start(game, options);
    expect(other.store.game.value).toEqual({ ...game, cells: [4] });
  }
  expect(other.store.facts.value.daily).toBe("2026-03-01");
  expect(await other.listed()).toHaveLength(3);
});

async function twoTabs() {
  const browser = new Browser();
  const left = await browser.open();
  left.store.move({ cells: [1] });
  await left.flush();
  return [left, await browser.open()];
}

test("a game that two tabs change is copied, and each reloads into its own", async () => {
  const [left, right] = await twoTabs();
  const id = left.store.id.value;
  right.store.move({ cells: [1, 2] });
  await right.flush();
  left.store.move({ cells: [1, 3] });
  await left.flush();
  left.store.move({ cells: [1, 3, 4] });
  expect([left.store.id.value, left.notices.shown.value.text]).toEqual([
    id,
    expect.stringMatching(/Another tab/),
  ]);
  expect((await left.listed()).sort()).toEqual(["first:12", "first:134"]);
  expect(cellsOf((await left.reload()).store)).toEqual(["", "1", "13", "134"]);
  expect(cellsOf((await right.reload()).store)).toEqual(["", "1", "12"]);
});

test("a clock, a hint or a new name in a second tab copies nothing and undoes nothing", async () => {
  const [left, right] = await twoTabs();
  for (let second = 0; second < 5; second++) right.store.tick();
  right.store.move({ cells: [1, 2] });
  await right.flush();
  left.store.tick();
  left.store.note({ helped: true });
  await left.saved.rename((await left.saved.list())[0], "Mine");
  await left.flush();
  right.store.move({ cells: [1, 2, 3] });
  expect(await right.saved.list()).toMatchObject([
    { name: "Mine", progress: "123", seconds: 5, helped: true },
  ]);
});

test("deleting the game on the board brings back the one before; another tab can still save it", async () => {
  const [left, right] = await twoTabs();
  await left.store.start({ name: "second", cells: [] });
  for (const next of [{ name: "first", cells: [1] }, TOY.first]) {
    await left.saved.remove((await left.saved.list())[0]);
    expect(left.store.game.value).toEqual(next);
  }
  right.store.tick();
  await right.flush();
  expect(await left.listed()).toEqual([]);
  right.store.move({ cells: [1, 2] });
  expect(cellsOf((await right.reload()).store)).toEqual(["", "1", "12"]);
});

test("while saving fails it says so, games stay in reach, and freeing space saves them", async () => {
  const browser = new Browser();
  const { store, saved, notices, failure, listed } = await browser.open({ openSavedGames() {} });
  store.move({ cells: [1] });
  await listed();
  browser.isFull = true;
  for (const name of ["second", "third"]) await store.start({ name, cells: [2] });
  expect(await listed()).toEqual(["third:2", "second:2", "first:1"]);
  notices.dropStale();
  expect(notices.shown.value).toMatchObject({ lasting: true, action: { label: "Free space" } });
  expect(await (await saved.export()).text()).toContain("second");

  browser.isFull = false;
  await saved.remove((await saved.list())[2]);
  expect([failure.value, notices.shown.value, browser.local.size]).toEqual([null, undefined, 0]);
  expect(await (await browser.open()).listed()).toEqual(["third:2", "second:2"]);
});

test("a lost connection offers a reload, which loses nothing", async () => {
  const browser = new Browser();
  const reload = vi.fn();
  const tab = await browser.open({ reload, openSavedGames() {} });
  tab.store.move({ cells: [1] });
  await tab.flush();
  browser.isLost = true;
  tab.store.move({ cells: [1, 2] });
  await tab.flush();
  expect(tab.notices.shown.value).toMatchObject({ lasting: true, action: { label: "Reload" } });
  tab.notices.shown.value.action.run();
  expect(reload).toHaveBeenCalledOnce();
  await tab.flush();
  browser.isLost = false;
  const { store, failure } = await tab.reload();
  expect([cellsOf(store), failure.value]).toEqual([["", "1", "12"], null]);
});

test("a lost connection is not taken for damage or lack of room, and a reload spares a huge text", async () => {
  const browser = new Browser();
  const reload = vi.fn();
  const { store, saved, inputs, notices } = await browser.open({ reload });
  store.move({ cells: [1] });
  await store.start({ name: "second", cells: [2] });
  const [, first] = await saved.list();
  const exported = await (await saved.export()).text();
  browser.isLost = true;
  expect(await saved.resume(first)).toBe(false);
  expect(notices.shown.value.action.label).toBe("Reload");
  await expect(saved.import(exported)).rejects.toThrow("Reload");

  inputs.create({ kind: "toy", draft: "8".repeat(6_000_000) });
  notices.shown.value.action.run();
  await saved.list();
  expect(reload).not.toHaveBeenCalled();
  expect(notices.shown.value.action.label).toBe("Reload anyway");
});

test("a text that is too long for the database is not taken for a lost connection", async () => {
  const browser = new Browser();
  const { inputs, saved, failure } = await browser.open();
  browser.onPut = (name) => {
    if (name === "text") throw new DOMException("Too large", "UnknownError");
  };
  const input = inputs.create({ kind: "toy", text: "8".repeat(140_000_000) });
  await saved.list();
  expect(failure.value).toBe("too-long");
  await saved.remove(input);
  expect(failure.value).toBeNull();
});

test("without IndexedDB games live in memory, with a lasting notice", async () => {
  const browser = new Browser();
  vi.stubGlobal("indexedDB", undefined);
  const { store, saved, notices, listed } = await browser.open();
  store.move({ cells: [1] });
  await store.start({ name: "second", cells: [] });
  await saved.resume((await saved.list())[1]);
  await saved.remove((await saved.list())[1]);
  notices.dropStale();
  expect([await listed(), cellsOf(store)]).toEqual([["first:1"], ["", "1"]]);
  expect(notices.shown.value).toMatchObject({ lasting: true, text: expect.stringMatching(/switched off/) });
});

test("the browser is asked to keep its storage, once there is something in it", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const { store, flush } = await new Browser().open();
  expect(persist).not.toHaveBeenCalled();
  for (const cells of [[1], [2]]) {
    store.move({ cells });
    await flush();
  }
  expect(persist).toHaveBeenCalledOnce();
});

test("storage in memory reads and writes nothing, and says nothing", async () => {
  const browser = new Browser();
  const own = await browser.open();
  own.store.move({ cells: [1] });
  await own.flush();
  const session = new Map();
  const framed = await browser.open({ inMemory: true }, session);
  expect(framed.store.game.value).toEqual(TOY.first);
  framed.store.move({ cells: [2] });
  await framed.flush();
  expect([browser.local.size, session.size, framed.notices.shown.value]).toEqual([0, 0, undefined]);
  expect(await own.listed()).toEqual(["first:1"]);
});

test("a game that this version cannot read is reported and left as it is", async () => {
  const browser = new Browser();
  const newer = await browser.open();
  newer.store.move({ cells: [55] });
  const { store, notices, listed } = await newer.reload();
  expect([store.game.value, notices.shown.value.text]).toEqual([TOY.first, expect.stringMatching(/damaged/)]);
  store.move({ cells: [1] });
  expect(await listed()).toEqual(["first:1", "first:55"]);
});

test("a move writes little, after 10,000 moves and beside a list of 100,000 numbers", async () => {
  const fields = { ...toyFormat.fields, list: toyFormat.fields.cells };
  const format = { ...toyFormat, fields, blank: { ...toyFormat.blank, list: [] } };
  const browser = new Browser([{ kind: "toy", format, first: format.blank }]);
  const tab = await browser.open();
  const list = Array.from({ length: 100_000 }, (_, at) => at % 9);
  await tab.store.start({ name: "large", cells: [], list });
  for (let move = 0; move < 10_000; move++) tab.store.move({ cells: [move % 10] });
  await tab.flush();
  let written = {};
  browser.onPut = (name, value) => Object.assign(written, { [name]: JSON.stringify(value).length });
  tab.store.move({ cells: [] });
  await tab.flush();
  expect(Object.keys(written).sort()).toEqual(["field:cells", "index", "moves:100"]);

  // A change in a long list is one item in the history.
  written = {};
  tab.store.move({ list: list.with(50_000, 9) });
  const { store } = await tab.reload();
  expect(written["moves:100"]).toBeLessThan(100);
  store.goBackTo(1);
  expect(store.game.value).toEqual({ name: "large", cells: [0], list });
});
