// Watch's state, on the real solvers.
import { expect, onTestFinished, test, vi } from "vitest";
import { WatchSession } from "../../www/src/watch/session.ts";
import { decisionText } from "../../www/src/watch/wording.ts";
import { openPage } from "./page.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 2 });
const board = (n) => ({ queens: { n, queens: [], blocked: [] } });

/** Watch on show, on `clues` or else the puzzle's first game, and on a link's run if one is given. */
async function watching(kind, { clues = null, link = null, kept = null } = {}) {
  const { page } = await openPage();
  page.kind.value = kind;
  if (clues) page.temporaryGame.value = { kind, game: page.current.value.puzzle.gameOf(clues) };
  const session = new WatchSession(page, kept, () => new Promise((resolve) => setTimeout(resolve, 2)));
  if (link) session.openLink({ seed: 0, step: 0, ...link });
  let stop = session.follow();
  onTestFinished(() => stop());
  const leaveAndReturn = () => {
    stop();
    stop = session.follow();
  };
  await until(() => session.run.value?.player.shown.value || session.problem.value);
  return { page, session, player: session.run.value?.player, leaveAndReturn };
}

const steps = (player) => player.shown.value.frames.map(({ counts }) => counts.steps);
const scenes = (player) => player.shown.value.frames.map(({ scene }) => scene);
const strategies = (session) => session.run.value?.choice.strategies.join();
const settled = (player) => until(() => player.sought.value === null);

test("quick presses each count, and the board stays still after a pause", async () => {
  const { session, player } = await watching("queens", {
    clues: board(20),
    link: { strategies: ["backtracking"] },
  });
  for (let press = 0; press < 12; press++) player.stepForward();
  player.stepBack();
  await until(() => steps(player)[0] === 11 && player.sought.value === null);
  player.jump(0, "deadEnds", "next");
  await until(() => player.shown.value.frames[0].kind === "deadEnd");
  expect(player.shown.value.frames[0].counts.deadEnds).toBe(1);

  session.speed.value = 10_000;
  for (let round = 0; round < 5; round++) {
    const [before] = steps(player);
    player.play();
    await until(() => steps(player)[0] > before);
    player.pause();
    const seen = new Set();
    const stop = player.shown.subscribe(({ moment }) => seen.add(moment.step));
    await settled(player);
    stop();
    expect(seen.size).toBe(1);
  }
});

test("a race's link gives the same two boards at any speed, and a step back returns", async () => {
  const link = { strategies: ["optimiser", "annealing"], seed: 3 };
  const list = Array.from({ length: 90 }, (_, index) => ((index * 7919) % 1009) / 8);
  const clues = { sumgrid: { puzzle: Array(9).fill(Array(9).fill(0)), list } };
  const { session, player } = await watching("sumgrid", { clues, link });
  for (const speed of [30, 1000, 10_000]) {
    const before = player.work.value;
    session.speed.value = speed;
    player.play();
    await until(() => player.work.value > before);
    player.pause();
    const sent = steps(player);
    const boards = scenes(player);
    const receiver = await watching("sumgrid", { clues, link: session.toShare() });
    expect([steps(receiver.player), scenes(receiver.player)]).toEqual([sent, boards]);

    player.stepBack();
    await until(() => steps(player).join() !== sent.join());
    player.stepForward();
    await until(() => steps(player).join() === sent.join());
    expect(scenes(player)).toEqual(boards);
  }
});

test("a race names its winner only once it has come that far", async () => {
  const link = { strategies: ["backtracking", "formula"] };
  const { player } = await watching("queens", { clues: board(8), link });
  await until(() => player.sides.value.every(({ isTimed }) => isTimed));
  expect(player.decision.value).toBeUndefined();
  player.go({ work: 8 });
  await until(() => player.decision.value);
  expect(decisionText(player.decision.value, ["Backtracking", "Formula"], player.sides.value)).toMatch(
    /^Formula wins with less work: 8 squares examined \([\d.]+\s.?s\) against 899 \([\d.]+\s.?s\)\.$/,
  );
});

test("a link opens on what it can of its strategies, and says when that is none", async () => {
  const twice = await watching("sumdoku", {
    link: { strategies: ["backtracking", "backtracking"], step: 9 },
  });
  expect([strategies(twice.session), steps(twice.player)]).toEqual(["backtracking", [9]]);
  const auto = await watching("queens", {
    clues: board(8),
    link: { strategies: ["auto"], seed: 7, step: 99 },
  });
  expect(auto.session.toShare()).toMatchObject({ strategies: ["auto"], seed: 7, step: 9 });
  const unknown = await watching("sumdoku", { link: { strategies: ["magic"] } });
  expect(strategies(unknown.session)).toBe("deduction");
  expect(unknown.page.notices.shown.value.text).toMatch(/no such strategy/);
  expect((await watching("queens", { clues: board(301) })).session.problem.value).toMatch(/up to 300×300/);
});

test("a run waits where it was left, ends with its puzzle, and leaves nothing in the workers", async () => {
  const link = { strategies: ["exact"], step: 5 };
  const { page, session, leaveAndReturn } = await watching("queens", { clues: board(8), link });
  page.kind.value = "sumdoku";
  await until(() => strategies(session) === "deduction");
  page.kind.value = "queens";
  await until(() => strategies(session) === "exact");
  leaveAndReturn();
  await until(() => session.run.value?.player.shown.value);
  expect([steps(session.run.value.player), session.run.value.player.playing.value]).toEqual([[5], false]);
  page.temporaryGame.value = { kind: "queens", game: page.current.value.puzzle.gameOf(board(40)) };
  await until(() => strategies(session) === "repair");
  expect(page.workers.pool.reduce((sum, { openObjects }) => sum + openObjects, 0)).toBe(1);
});

test("settings changed in quick succession all take effect", async () => {
  const { session } = await watching("sumgrid", { link: { strategies: ["annealing"] } });
  session.change({ temperature: 0.5 });
  session.change({ strategies: ["annealing", "hill-climbing"] });
  await until(() => session.run.value.player.charts.value.length === 2);
  const [, temperatures] = session.run.value.player.charts.value[0].series.find(
    ([label]) => label === "Temperature",
  );
  expect(temperatures[0]).toBeCloseTo(0.5);
});

test("a board chosen by size stores no game, and the user's own comes back", async () => {
  const { page, session } = await watching("queens");
  const own = session.run.value.clues;
  const game = page.current.value.store.game.value;
  await session.openSize(12, ["exact"]);
  await until(() => strategies(session) === "exact");
  expect([session.run.value.clues, session.size.value]).toEqual([board(12), 12]);
  await session.openSize(6);
  await until(() => session.run.value.clues.queens.n === 6);
  await session.openSize(null);
  await vi.waitFor(() => expect(session.run.value.clues).toEqual(own));
  expect(page.current.value.store.game.value).toBe(game);
});

test("jumps go back through the very steps that they went forward through, in a race too", async () => {
  for (const ids of [["backtracking"], ["exact", "backtracking"]]) {
    const { player } = await watching("queens", { clues: board(8), link: { strategies: ids } });
    const side = ids.length - 1;
    const after = async (move) => {
      const before = player.shown.value;
      move();
      await until(() => player.shown.value !== before);
      return steps(player);
    };
    const jump = (way) => after(() => player.jump(side, "deadEnds", way));
    const passed = [await jump("next"), await jump("next"), await jump("next")];
    await after(() => player.stepForward());
    expect([await jump("previous"), await jump("previous"), await jump("previous")]).toEqual(
      passed.reverse(),
    );
    expect(player.canJump(side, "deadEnds", "previous")).toBe(false);
  }
});

test("a kept run comes back on its board, but not for another puzzle, or damaged", async () => {
  const { session } = await watching("queens");
  await session.openSize(12, ["exact"]);
  await until(() => strategies(session) === "exact");
  session.run.value.player.go({ moment: { side: 0, step: 7 } });
  const kept = session.toKeep();
  const back = await watching("queens", { kept });
  expect([strategies(back.session), back.session.size.value, steps(back.player)]).toEqual(["exact", 12, [7]]);
  for (const [kind, start] of [
    ["sumdoku", { kept }],
    ["queens", { kept: { ...kept, standIn: { n: "twelve" } } }],
  ]) {
    const other = await watching(kind, start);
    expect(strategies(other.session)).not.toBe("exact");
    expect(other.page.temporaryGame.value).toBeNull();
  }
});

test("growth fills in every size, coarse to fine, and goes on where it was stopped", async () => {
  const { session } = await watching("queens");
  const { growth, run } = session;
  const plan = { ...run.value.lineup.guide.growth, strategies: ["repair", "formula"] };
  const stopped = growth.measure(run.value.clues, plan, 0);
  growth.stop();
  await stopped;
  await growth.measure(run.value.clues, plan, 0);
  expect(growth.curves.value.map(({ size }) => size)).toEqual([297, 297]);
  expect([...growth.curves.value[0].keys()].slice(27, 33)).toEqual([31, 32, 64, 128, 256, 48]);
  expect(growth.curves.value[1].get(299)).toEqual({ size: 299, work: 299, isSolved: true });
});

test("watching a game to its end counts as help, and taking over can be undone", async () => {
  const { page, session, player } = await watching("sumdoku");
  const { store } = page.current.value;
  const game = store.game.value;
  expect(store.facts.value.helped).toBe(false);
  player.goToEnd();
  await until(() => player.atEnd.value);
  expect(store.facts.value.helped).toBe(true);
  await session.playFromHere();
  expect(page.mode.value).toBe("play");
  expect(store.game.value).not.toEqual(game);
  store.undo();
  expect(store.game.value).toEqual(game);
});
