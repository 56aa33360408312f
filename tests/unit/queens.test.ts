// Playing N-Queens without a page: moves, hints and the solver's answers, against the real wasm.
import { effect, signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Advisor } from "../../www/src/puzzles/advisor.ts";
import { toggleMark, toggleQueen } from "../../www/src/puzzles/queens/actions.ts";
import { BLANK, format, fromGaps, toGaps } from "../../www/src/puzzles/queens/game.ts";
import { queens } from "../../www/src/puzzles/queens/index.ts";
import { createPlay } from "../../www/src/puzzles/queens/play.ts";
import { pointerOf } from "../../www/src/puzzles/queens/pointer.ts";
import { check as checkBoard } from "../../www/src/puzzles/queens/solutions.ts";
import { createState } from "../../www/src/puzzles/queens/state.ts";
import { withFields } from "../../www/src/state/format.ts";
import { writeLink } from "../../www/src/state/link.ts";
import { Notices } from "../../www/src/state/notices.ts";
import { memoryStore } from "./memory-store.ts";
import { testWorkers } from "./workers.ts";

vi.stubGlobal("matchMedia", () => ({ matches: true }));
vi.setConfig({ testTimeout: 60_000 });
const until = (check) => vi.waitUntil(check, { interval: 1, timeout: 30_000 });
const workers = testWorkers();
const run = (work) => workers.task().run("", work);

function open(fields) {
  const store = memoryStore(format, withFields(format, BLANK, fields));
  const notices = new Notices();
  const advisor = new Advisor(workers.task(), notices);
  const context = { store, workers, notices, advisor, editing: signal(false), isOn: () => true };
  const play = createPlay(context);
  const state = createState(context);
  effect(() => {
    play.solved.value;
    state.isCurrent.value;
    play.menu();
  });
  store.game.subscribe(() => advisor.gameChanged());
  const settled = () => until(() => state.isCurrent.value);
  const text = () => advisor.advice.value?.steps.at(-1).text;
  const ask = async (work) => {
    await advisor.ask("", work);
    if (state.hasBoard.value) await settled();
    return text();
  };
  const labels = () => play.menu().map(({ label }) => label);
  const choose = async (label: string) => {
    await settled();
    const item = await until(() => play.menu().find((item) => item.label === label));
    await item.run();
    await settled();
    return text();
  };
  return { ...context, state, play, game: () => store.game.value, settled, ask, choose, labels };
}

function expectSolved({ n, given, walls, queens, found }) {
  const squares = [...fromGaps(given), ...queens, ...found];
  const distinct = (down: number, across: number) =>
    new Set(squares.map((square) => down * Math.floor(square / n) + across * (square % n))).size;
  expect([squares.length, distinct(1, 0), distinct(0, 1), distinct(1, 1), distinct(1, -1)]).toEqual(
    Array(5).fill(n),
  );
  expect(fromGaps(walls).filter((square) => squares.includes(square))).toEqual([]);
}

async function followHints({ play, advisor, ask, settled }) {
  const titles = new Set();
  while (!play.solved.value) {
    await ask(play.hint);
    titles.add(advisor.advice.value.title.replace(/ a (row|column)/, ""));
    expect(advisor.advice.value.action).toBeDefined();
    advisor.act();
    await settled();
  }
  return titles;
}

test("the first game is Easy, and hints alone finish it and every level", async () => {
  expect(await followHints(open(queens.firstGame))).toEqual(new Set(["The only square"]));
  for (const [level, hardest] of [
    ["easy", "The only square"],
    ["medium", "It would empty"],
    ["hard", "Look ahead"],
  ]) {
    const game = await run((job) => queens.newGame(level, 202612250, job));
    expect(await run((job) => queens.newGame(level, 202612250, job))).toEqual(game);
    const page = open(game);
    const titles = await followHints(page);
    expect([titles.has(hardest), titles.has("The narrowest choice")]).toEqual([true, false]);
    expectSolved(page.game());
    expectSolved(await run((job) => queens.solvedGame(game, job)));
  }
});

test("hints lead out of a dead end and past a wrong cross", async () => {
  const page = open({ n: 6, queens: [1, 14], crosses: toGaps([9]) });
  expect(await page.ask(page.play.hint)).toBe("Lift the queen in row 3, column 3, and it can be finished.");
  page.advisor.act();
  expect(await page.ask(page.play.hint)).toBe("Erase the cross in row 2, column 4.");
  await followHints(page);
  expectSolved(page.game());
});

test("a hint stays while crosses are added, and goes with any other move", async () => {
  const page = open(queens.firstGame);
  await page.ask(page.play.hint);
  toggleMark(page.state, 0);
  expect(page.advisor.advice.value).not.toBeNull();
  toggleQueen(page.state, 63);
  expect(page.advisor.advice.value).toBeNull();
});

test("crosses are notes: the puzzle ignores them, a queen rubs one out, and a stroke is one move", () => {
  const page = open({ given: [63], walls: [2] });
  const stroke = pointerOf(page.state).grab(0, true);
  for (const x of [0.3, 0.55]) stroke.move({ x, y: 0 });
  stroke.drop();
  expect(fromGaps(page.game().crosses)).toEqual([0, 1, 3, 4]);
  expect(queens.puzzleOf(page.game()).queens.blocked).toEqual([[0, 2]]);
  toggleQueen(page.state, 1);
  expect(fromGaps(page.game().crosses)).toEqual([0, 3, 4]);
  for (const [square, reason] of [
    [2, "blocked"],
    [63, "part of the puzzle"],
  ] as const) {
    toggleQueen(page.state, square);
    expect(page.notices.shown.value.text).toContain(reason);
  }
  expect(page.store.past()).toHaveLength(3);
});

test("the editor sets the puzzle's queens and blocks, and an old game's own blocks can be freed", () => {
  const old = open({ walls: [2], blocked: [5, 0], queens: [20] });
  toggleMark(old.state, 5);
  expect([old.game().blocked, old.game().crosses]).toEqual([[6], []]);
  const page = open(queens.forEditing(old.game()));
  page.editing.value = true;
  toggleQueen(page.state, 10);
  for (const square of [2, 7]) toggleMark(page.state, square);
  expect(page.game()).toEqual({ ...BLANK, given: [10], walls: toGaps([6, 7]) });
});

test("the solution completes the player's queens, or as many as can be", async () => {
  const page = open({ queens: [27, 33] });
  expect(await page.ask(page.play.showSolution)).toContain("Finished with your 2 queens.");
  expect([page.game().queens, page.store.facts.value.helped]).toEqual([[27, 33], true]);
  expectSolved(page.game());

  const dead = open({ n: 6, queens: [1, 14] });
  expect(await dead.ask(dead.play.showSolution)).toContain("1 queen of yours had to go");
  expect(dead.game().queens).toEqual([1]);
  expectSolved(dead.game());

  const hopeless = open({ n: 3, queens: [0] });
  expect(await hopeless.ask(hopeless.play.showSolution)).toContain("cannot be finished");
  expect([hopeless.game().queens, hopeless.store.facts.value.helped]).toEqual([[0], false]);
});

test("after a reload, another way still keeps the player's queens", async () => {
  const before = open({ queens: [27, 33] });
  await before.ask(before.play.showSolution);
  const page = open(JSON.parse(JSON.stringify(before.game())));
  expect(await page.choose("Find another way")).toBe("That makes 2 different ways with your 2 queens.");
  expect(page.game().queens).toEqual([27, 33]);
  expect(page.game().found).not.toEqual(before.game().found);
  expectSolved(page.game());
  expect(await page.choose("Find another way")).toBe("You have seen all 2 ways with your 2 queens.");
  expect(page.game()).toEqual(before.game());
});

test("finding and counting ways agree", async () => {
  const finished = open({ n: 6, queens: [1] });
  await finished.ask(finished.play.showSolution);
  expect(await finished.choose("Find another way")).toBe("This is the only way with your 1 queen.");
  expect(await finished.choose("Count the ways")).toBe(
    "There is 1 way to solve this board with your 1 queen.",
  );

  const byHand = open({ n: 4, queens: [1, 7, 8, 14] });
  expect(await byHand.choose("Count the ways")).toBe("There are 2 ways to solve this board.");
  expect(await byHand.choose("Find another way")).toBe("That makes 2 different ways.");
  expect(await byHand.choose("Count the ways")).toBe("There are 2 ways to solve this board.");
  expect(byHand.store.facts.value).toMatchObject({ helped: false, hints: 0 });
});

test("a count is exact, can be stopped, and is not offered where it cannot end", async () => {
  expect(await open({ n: 3 }).choose("Count the ways")).toContain("no way");
  expect(await open({ n: 14 }).choose("Count the ways")).toContain("365,596 ways");

  const long = open({ n: 18 });
  const counting = long.choose("Count the ways");
  await until(() => /Counting: [1-9]/.test(long.advisor.task.progress.value?.text ?? ""));
  long.advisor.task.cancel();
  await counting;
  expect(long.advisor.advice.value.title).toMatch(/^At least [1-9]/);
  long.store.start({ ...BLANK, n: 30 });
  await until(() => !long.labels().includes("Count the ways"));
});

test("Check says yes, or no and why, and counts as a hint", async () => {
  const page = open({ n: 4, queens: [1] });
  const check = () => page.ask((job) => checkBoard(page.state, job));
  expect(await check()).toBe("This board can be finished.");
  toggleQueen(page.state, 10);
  expect(await check()).toContain("every square of row 2 is attacked or blocked");
  const cancelled = check();
  page.advisor.task.cancel();
  expect(await cancelled).toBeUndefined();
  expect(page.store.facts.value.hints).toBe(2);
});

test("the largest boards are finished: a challenge, and one with half its squares blocked", async () => {
  const challenge = queens.gameOf(await workers.quick.run("queensChallenge", [300, 1]));
  expect(challenge.given).toHaveLength(90);
  let state = 1;
  const isBlocked = () => {
    state = (state * 48271) % 2147483647;
    return state > 2 ** 30;
  };
  const walls = toGaps(Array.from({ length: 90_000 }, (_, square) => square).filter(isBlocked));
  for (const game of [challenge, { n: 300, walls }]) {
    const page = open(game);
    await page.ask(page.play.showSolution);
    expect(page.play.solved.value).toBe(true);
    expectSolved(page.game());
    expect(await writeLink({ kind: "queens", game: { ...page.game() } })).toMatch(/^v1\./);
  }
});

test("a watched position becomes the player's, around the puzzle's own queens", () => {
  const game = {
    ...queens.gameOf({ queens: { n: 8, queens: [[3, 3]], blocked: [[0, 2]] } }),
    found: [1],
    crosses: [4, 0],
  };
  const taken = queens.withScene(game, { queens: { queens: [27, 4] } });
  expect(taken).toEqual({ ...BLANK, given: [27], walls: [2], queens: [4], crosses: [5] });
});

test("pinning and unpinning start another game with the same queens", async () => {
  const page = open({ given: [63], queens: [12] });
  await page.choose("Pin queens to the puzzle");
  expect(page.game()).toEqual({ ...BLANK, given: toGaps([12, 63]) });
  await page.choose("Unpin the puzzle's queens");
  expect(page.game()).toEqual({ ...BLANK, queens: [12, 63] });
});

test("above 300 nothing is played, and an impossible game is refused", async () => {
  const page = open({ n: 10_000_000, given: [5e13] });
  for (const work of [page.play.hint, page.play.showSolution])
    expect(await page.ask(work)).toContain("as text");
  for (const fields of [
    { n: 0 },
    { queens: [64] },
    { queens: [3, 3] },
    { queens: [3], found: [3] },
    { given: [3], queens: [3] },
    { walls: [60, 3] },
    { crosses: [64] },
    { level: "expert" },
    { n: 301, queens: [0] },
  ]) {
    expect(() => withFields(format, BLANK, fields)).toThrow();
  }
});
