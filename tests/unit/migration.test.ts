// What each released version stored opens whole.
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { format as queens } from "../../www/src/puzzles/queens/game.ts";
import { format as sumdoku } from "../../www/src/puzzles/sumdoku/game.ts";
import { format as sumgrid } from "../../www/src/puzzles/sumgrid/game.ts";
import { readLink } from "../../www/src/state/link.ts";
import { bestTime } from "../../www/src/state/result.ts";
import { fromJson } from "../../www/src/state/schema.ts";
import { Settings } from "../../www/src/state/settings.ts";
import { outputWith, SUITE } from "../contest.ts";
import { Browser, historyOf, storedFixture, TOY, toyFormat } from "./browser-storage.ts";

const PUZZLES = Object.entries({ sumdoku, sumgrid, queens }).map(([kind, format]) => ({
  kind,
  format,
  first: kind === "sumgrid" ? { ...format.blank, givens: Array(16).fill(1) } : format.blank,
}));
const v1 = storedFixture("v1");
const v2 = storedFixture("v2");
/** A file that the page exported. */
const v3 = readFileSync("tests/fixtures/stored/v3.json", "utf8");

function browserWith(local: Record<string, string>, puzzles?: object[]) {
  const browser = new Browser(puzzles);
  for (const [key, value] of Object.entries(local)) browser.local.set(key, value);
  return browser;
}

async function fillDatabases(databases) {
  for (const { name, store, records } of databases) {
    const database = await openDB(name, 1, { upgrade: (made) => void made.createObjectStore(store) });
    for (const [key, value] of Object.entries(records)) await database.put(store, value, key);
    database.close();
  }
}

const oldSaves = (browser: Browser) =>
  [...browser.local.keys()].filter((key) => key.startsWith("gridwright:save:"));
const slot = (index: number, changes: object[], clocks = {}) =>
  JSON.stringify({ version: 1, savedAt: 1000 + changes.length, index, clocks, changes });
const cells = (...cells: number[]) => ({ set: { cells } });

/** Each saved game's name, positions and present position, the last used first. */
async function allGames({ saved, store }) {
  const games = [];
  for (const entry of await saved.list()) {
    await saved.resume(entry);
    const { positions, index } = historyOf(store);
    games.push([positions[0].name, positions.map(({ cells }) => cells.join("")), index]);
  }
  return games;
}

test.each(v1.games)(
  "version 1: a $title game keeps its position, moves and clock",
  async ({ storage, fields }) => {
    const browser = browserWith(storage, PUZZLES);
    const first = await browser.open();
    expect([first.lastKind, oldSaves(browser)]).toEqual([storage["gridwright:puzzle"], []]);
    const { stores, saved, notices } = await browser.open();
    const store = stores.get(first.lastKind);
    expect(store.game.value).toMatchObject(fields);
    const { positions, index } = historyOf(store);
    const [moves, seconds] = { sumdoku: [4, 3], sumgrid: [3, 3], queens: [4, 0] }[first.lastKind];
    expect([index, positions.length, store.seconds.value]).toEqual([moves, moves + 2, seconds]);
    expect([(await saved.list()).length, notices.shown.value]).toEqual([1, undefined]);
  },
);

test("version 1: every game of every slot is kept once, with resumed and undone moves", async () => {
  const shared = [
    { id: "a", set: { name: "first" } },
    { id: "b", set: { name: "left" } },
    cells(1),
    { id: "c", set: { name: "between", cells: [5] } },
  ];
  const resumed = [{ id: "b", set: { name: "left", cells: [1] } }, { splice: { cells: [1, 0, [2]] } }];
  const undone = [cells(3), { id: "d", set: { name: "undone", cells: [] } }, cells(4)];
  const browser = browserWith({
    "gridwright:save:toy:1": slot(5, [...shared, ...resumed, ...undone]),
    "gridwright:save:toy:2": slot(3, shared),
  });
  expect(await allGames(await browser.open())).toEqual([
    ["left", ["", "1", "12", "3"], 2],
    ["between", ["5"], 0],
    ["undone", ["", "4"], 1],
    ["left", ["", "1"], 1],
  ]);
});

test.each(["helped", "revealed"])("version 1: a game that was ever %s counts as helped", async (field) => {
  const fields = { ...toyFormat.fields, [field]: sumgrid.fields.helped };
  const format = { ...toyFormat, fields, blank: { ...toyFormat.blank, [field]: false } };
  const changes = [{ id: "a" }, cells(1), { id: "b" }, { set: { [field]: true } }];
  const browser = browserWith({ "gridwright:save:toy:1": slot(2, changes) }, [{ ...TOY, format }]);
  expect(await (await browser.open()).saved.list()).toMatchObject([{ helped: true }, { helped: false }]);
});

test("version 1: the old copy stays until the new one is committed", async () => {
  const browser = browserWith({ "gridwright:save:toy:1": slot(1, [{ id: "a" }, cells(1)]) });
  browser.isFull = true;
  const tab = await browser.open();
  expect([tab.store.game.value.cells, tab.failure.value, oldSaves(browser).length]).toEqual([[1], "full", 1]);
  tab.store.move({ cells: [1, 2] });
  browser.isFull = false;
  expect(await allGames(await tab.reload())).toEqual([["", ["", "1", "12"], 2]]);
  expect(oldSaves(browser)).toEqual([]);
});

test.each([
  ["cut short", slot(0, [cells(5)]).slice(0, -9)],
  ["holding an impossible digit", slot(0, [cells(55)])],
  ["pointing outside its history", slot(1, [cells(5)])],
])("version 1: a save %s is reported once and left as it is", async (_, text) => {
  const browser = browserWith({
    "gridwright:save:toy:1": text,
    "gridwright:save:toy:2": slot(0, [cells(7)]),
  });
  const tab = await browser.open();
  expect([tab.notices.shown.value.text, await tab.listed()]).toEqual([
    expect.stringMatching(/cannot be read/),
    [":7"],
  ]);
  expect([(await tab.reload()).notices.shown.value, browser.local.get("gridwright:save:toy:1")]).toEqual([
    undefined,
    text,
  ]);
});

test("version 1: inputs keep their outputs, and no draft or other output is lost", async () => {
  const browser = browserWith(v1.contest.storage, PUZZLES);
  const [texts, about] = structuredClone(v1.contest.databases);
  const labels = { version: 1, name: "", savedAt: 5 };
  Object.assign(texts.records, { draft: "1\n8x", earlier: "4\n0 0 0 0", orphan: "9\n1 2", unlabelled: "3" });
  Object.assign(about.records, {
    draft: { ...labels, role: "draft" },
    earlier: { ...labels, role: "output", answers: "56kiy2nucr5n" },
    orphan: { ...labels, role: "output", answers: "gone" },
  });
  await fillDatabases([texts, about]);
  const tab = await browser.open();
  expect([tab.lastKind, tab.endedOnInput]).toEqual(["queens", true]);

  const { inputs, saved } = await tab.reload();
  const input = {
    kind: "queens",
    name: "boards.in",
    text: "2\n4\n5\n",
    reading: { puzzle: "queens", goOn: false },
  };
  expect((await inputs.last("queens")).fields.value).toMatchObject({
    ...input,
    output: v1.contest.expected.output,
  });
  const all = [];
  for (const { type, id } of await saved.list()) {
    if (type !== "input") continue;
    const { text, draft, output } = (await inputs.open(id)).fields.value;
    all.push(`${text}|${draft ?? ""}|${output}`);
  }
  const expected = [
    `${input.text}||${v1.contest.expected.output}`,
    `${input.text}||4\n0 0 0 0`,
    "|1\n8x|",
    "||9\n1 2",
    "|3|",
  ];
  expect(all.sort()).toEqual(expected.sort());
  expect(await (await openDB(texts.name)).count(texts.store)).toBe(0);
});

async function expectVersion2({ stores, saved, inputs, runs, results, notices }) {
  for (const [kind, { fields, facts, seconds, index, positions }] of Object.entries(v2.expected.games)) {
    await saved.resume((await saved.list()).find((entry) => entry.type === "game" && entry.kind === kind));
    const store = stores.get(kind);
    expect([store.game.value, store.facts.value, store.seconds.value]).toMatchObject([
      fields,
      facts,
      seconds,
    ]);
    expect(historyOf(store)).toMatchObject({ index, positions: { length: positions } });
  }
  const input = await inputs.last("queens");
  expect(input.fields.value).toMatchObject(v2.expected.input);
  expect(input.fields.value).toMatchObject({ outputCase: null, run: runs.all.value[0].id });
  expect(runs.all.value).toMatchObject([{ kind: "queens", input: input.fingerprint.value, verdict: null }]);
  expect((await runs.content(runs.all.value[0].id)).output).toBe(v2.expected.input.output);
  expect(input.results("answers", { seed: 1, strategy: "exact" })).toEqual([
    { ends: Uint32Array.of(10), best: Infinity },
  ]);
  expect([bestTime(results.ofKind("sumdoku", "easy")), notices.shown.value]).toEqual([200, undefined]);
}

async function fillRecords(version: number, headers, parts) {
  const database = await openDB("gridwright", version, {
    upgrade(database) {
      const headerStore = database.createObjectStore("headers", { keyPath: "id" });
      const partStore = database.createObjectStore("parts");
      for (const header of headers) headerStore.put(header);
      for (const [key, value] of parts) partStore.put(value, key);
    },
  });
  database.close();
}

test("version 2: the database and an unfinished write open whole", async () => {
  const browser = browserWith(v2.storage, PUZZLES);
  const { headers, parts } = fromJson(JSON.stringify(v2.database));
  await fillRecords(2, headers, parts);
  await expectVersion2(await browser.open());
});

test("version 2: an export imports whole, and a run's link keeps how it is shown", async () => {
  const tab = await new Browser(PUZZLES).open();
  await tab.saved.import(v2.export);
  await expectVersion2(tab);
  expect((await readLink(v2.runLink)).run).toEqual(v2.expected.run);
});

async function expectVersion3({ stores, saved, inputs, programs, runs, results, notices }) {
  await saved.resume((await saved.list()).find(({ type }) => type === "game"));
  const { positions, index } = historyOf(stores.get("sumdoku"));
  expect(positions[index].digits.replaceAll("0", "")).toBe("7");
  expect(results.ofKind("sumdoku")).toMatchObject([{ level: "easy", daily: "2026-12-31", hints: 1 }]);

  const input = await inputs.last("sumgrid");
  expect(input.fields.value).toMatchObject({ text: SUITE, output: outputWith(0, 2, 0) });
  expect(input.results("answers", { any: false, version: 2 }).length).toBeGreaterThan(0);
  const named = async (kind: string, name: string) => {
    const header = runs.beside(kind, input.fingerprint.value).find((run) => run.name === name);
    return { ...header, ...(await runs.content(header.id)) };
  };
  expect(await named("sumgrid", "Greedy")).toMatchObject({
    output: outputWith(2, 12, 0),
    scores: { outcomes: [["accepted", 3]], errors: [2, 24, 0] },
  });
  expect((await named("sumgrid", "Run 2")).id).toBe(input.fields.value.run);

  const { id } = (await saved.list()).find(({ name }) => name === "first.py");
  const { language, source, options } = (await programs.open(id)).fields.value;
  expect([language, source, options.seconds]).toEqual(["python", expect.stringContaining("== 33"), 60]);
  const tested = await named("queens", "Run 1");
  expect(tested).toMatchObject({ verdict: "wrong answer", program: { language, source }, options });
  expect(tested.scores.tests[0]).toEqual({
    name: "sample",
    verdict: "accepted",
    seconds: expect.any(Number),
  });
  expect([runs.all.value.length, notices.shown.value]).toEqual([4, undefined]);
}

test("version 3: the records open whole from the database", async () => {
  const browser = new Browser(PUZZLES);
  const { records } = fromJson(v3);
  const partsOf = ({ header, parts }) => Array.from(parts, ([name, value]) => [[header.id, name], value]);
  await fillRecords(
    3,
    records.map(({ header }) => header),
    records.flatMap(partsOf),
  );
  await expectVersion3(await browser.open());
});

test("version 3: an export imports whole, with its settings", async () => {
  const settings = new Settings();
  const tab = await new Browser(PUZZLES).open({ settings });
  expect(await tab.saved.import(v3)).toMatchObject({ added: 8, damaged: 0, results: 1 });
  await expectVersion3(tab);
  expect(["theme", "timer"].map((name) => settings.text(name))).toEqual(["dark", "off"]);
});
