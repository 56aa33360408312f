// What Play does around any puzzle: hints, wins, today's puzzle and editing.
import { describe, expect, test, vi } from "vitest";
import { PlaySession } from "../../www/src/play/session.ts";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { localDay } from "../../www/src/state/days.ts";
import { bestTime, streakOn } from "../../www/src/state/result.ts";
import { openPage } from "./page.ts";

const DAY = localDay();
const SOON = { timeout: 30_000 };

describe.each(PUZZLES.map(({ kind }) => kind))("%s", (kind) => {
  async function openSession() {
    const { page } = await openPage();
    const session = new PlaySession(page, page.puzzles[kind], await page.puzzles[kind].puzzle.loadPlay());
    const solveByHand = async () => {
      const { puzzle, store } = session;
      const solved = await page.workers.task().run("", (job) => puzzle.solvedGame(store.game.value, job));
      // Without the fields by which a game marks a position as the solver's.
      const { revealed, helped, ...position } = solved;
      store.move(position);
      await vi.waitUntil(() => session.isWon.value, SOON);
    };
    const results = () => page.storage.results.ofKind(kind);
    const bestAndStreak = () => [bestTime(results()), streakOn(results(), localDay())];
    return { session, store: session.store, bestAndStreak, solveByHand };
  }

  test("today's puzzle is the same for everyone, differs by day, and resumes", async () => {
    const one = await openSession();
    const other = await openSession();
    for (const { session } of [one, other]) await session.dailyGame(DAY, "easy");
    expect(other.store.game.value).toEqual(one.store.game.value);
    other.store.tick();
    await other.session.dailyGame("2020-03-02", "easy");
    expect(other.store.game.value).not.toEqual(one.store.game.value);
    await other.session.dailyGame(DAY, "easy");
    expect([other.store.facts.value.daily, other.store.seconds.value]).toEqual([DAY, 1]);
  });

  test("a puzzle that was asked for still comes after a hint or a move on the old board", async () => {
    const { session, store, solveByHand } = await openSession();
    const { puzzle } = session;
    let finish = () => {};
    const slowly = new Promise<void>((resolve) => {
      finish = resolve;
    });
    const starting = session.start((job) => slowly.then(() => puzzle.newGame("medium", 7, job)));
    await session.hint();
    await solveByHand();
    finish();
    await starting;
    expect(puzzle.levelOf(store.game.value)).toBe("medium");
  });

  test("a way back is offered to a game that was begun, and not to one that was only seen", async () => {
    const { session } = await openSession();
    const offered = () => session.page.notices.shown.value?.action?.label;
    await session.dailyGame(DAY, "easy");
    await session.newGame("easy");
    expect(offered()).toBeUndefined();
    session.touch();
    await session.newGame("easy");
    expect(offered()).toBe("Go back");
    // It would hide the editor's count of solutions.
    await session.edit();
    expect(offered()).toBeUndefined();
  });

  test("a win by hand sets the best time and the streak, once", async () => {
    const { session, store, bestAndStreak, solveByHand } = await openSession();
    await session.dailyGame(DAY, "easy");
    for (let second = 0; second < 75; second++) store.tick();
    await solveByHand();
    store.restart();
    await vi.waitUntil(() => !session.isWon.value, SOON);
    await solveByHand();
    expect(bestAndStreak()).toEqual([75, 1]);
  });

  test("hints alone win, are counted, and set no best time", async () => {
    const { session, store, bestAndStreak } = await openSession();
    await session.dailyGame(DAY, "easy");
    for (let press = 0; press < 2000 && !session.isWon.value; press++)
      await session.hint().then(() => new Promise(setImmediate));
    expect(store.facts.value).toMatchObject({ won: true, helped: false });
    expect(store.facts.value.hints).toBeGreaterThan(2);
    expect(bestAndStreak()).toEqual([null, 1]);
  });

  test("a solution that was shown is remembered after Undo", async () => {
    const { session, store, bestAndStreak, solveByHand } = await openSession();
    await session.dailyGame(DAY, "easy");
    await session.showSolution();
    session.undo();
    await solveByHand();
    expect(store.facts.value.helped).toBe(true);
    expect(bestAndStreak()).toEqual([null, 0]);
  });

  test("a hint that is closed and asked for again counts once", async () => {
    const { session, store } = await openSession();
    await session.hint();
    session.advisor.close();
    await session.hint();
    expect(session.advisor.advice.value).not.toBeNull();
    expect(store.facts.value.hints).toBe(1);
  });

  test("asking for the solution of a won game takes nothing from the win", async () => {
    const { session, store, solveByHand } = await openSession();
    await solveByHand();
    await session.showSolution();
    expect(store.facts.value).toMatchObject({ won: true, helped: false });
  });

  test("an edit that changes nothing returns to the game, and saves no copy", async () => {
    const { session, store, solveByHand } = await openSession();
    await solveByHand();
    const played = store.game.value;
    await session.edit();
    expect(store.game.value).not.toEqual(played);
    await session.finishEditing();
    expect([store.game.value, store.canUndo.value, session.editing.value]).toEqual([played, true, false]);
    await session.page.storage.flush();
    expect(await session.page.storage.saved.list()).toHaveLength(1);
  });

  test("Undo opens the editor when it takes back a clue, and not before", async () => {
    const { session, store, solveByHand } = await openSession();
    const { puzzle, page } = session;
    await session.edit();
    store.move(puzzle.forEditing(await page.workers.task().run("", (job) => puzzle.newGame("easy", 7, job))));
    await session.finishEditing();
    await solveByHand();
    session.undo();
    expect(session.editing.value).toBe(false);
    session.undo();
    expect([session.editing.value, store.canUndo.value]).toEqual([true, false]);
  });

  test("a hint that is overtaken by another game is neither shown nor counted", async () => {
    const { session, store } = await openSession();
    const hinting = session.hint();
    await Promise.resolve();
    expect(session.advisor.task.isRunning.value).toBe(true);
    await session.edit();
    await hinting;
    expect([session.advisor.advice.value, store.facts.value.hints, session.editing.value]).toEqual([
      null,
      0,
      true,
    ]);
  });
});
