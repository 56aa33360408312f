// The rule for results, and each new day, on a set clock: midnight, travel, and two tabs.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { easyPuzzlesOf } from "../../scripts/dailies.ts";
import { openLink } from "../../www/src/app/links.ts";
import { dailyGame, nextDaily } from "../../www/src/play/daily.ts";
import { PlaySession } from "../../www/src/play/session.ts";
import { longestStreak, totalsOf } from "../../www/src/play/totals.ts";
import { headline, resultText, standing, streakMade } from "../../www/src/play/wording.ts";
import { createPlay } from "../../www/src/puzzles/queens/play.ts";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { dailySeed, localDay } from "../../www/src/state/days.ts";
import { changedFields } from "../../www/src/state/format.ts";
import { dailyFragment, fragmentIn, writeLink } from "../../www/src/state/link.ts";
import { bestTime, NO_RESULT, streakOn } from "../../www/src/state/result.ts";
import { puzzleKey } from "../../www/src/state/results.ts";
import { toJson } from "../../www/src/state/schema.ts";
import { newBrowser, openPage } from "./page.ts";

/** Sets the time on the wall, in the present time zone. */
const setClock = (time: string) => vi.setSystemTime(new Date(`2026-03-${time}`));
/** Not `vi.waitUntil`, which would move the set clock. */
async function until(check: () => unknown) {
  while (!check()) await new Promise(setImmediate);
}

beforeEach(() => {
  vi.stubEnv("TZ", "Europe/Paris");
  vi.useFakeTimers({ toFake: ["Date"] });
  setClock("01T09:00");
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** A tab on N-Queens, as Play opens it. */
async function openTab(browser = newBrowser()) {
  vi.stubGlobal("location", { href: "http://games.test/" });
  vi.stubGlobal("history", { replaceState() {} });
  const play = async () => ({ openDaily: (_, day, level) => session.dailyGame(day, level) });
  const { page } = await openPage(browser, { play });
  const session = new PlaySession(page, page.puzzles.queens, { createPlay });
  const { puzzle, store } = session;
  const { results } = store;
  await session.openToday();
  const run = (work) => page.workers.task().run("", work);
  const solution = async () => (await run((job) => puzzle.solvedGame(store.game.value, job))).found;
  const all = () => results.ofKind("queens");
  const tab = {
    browser,
    page,
    session,
    store,
    run,
    solution,
    all,
    streak: () => streakOn(all(), localDay()),
    card: () => `${headline(store.result.value, true)}. ${standing(store.result.value, all(), true)}`,
    linkTo: (game, daily?) =>
      writeLink({ kind: "queens", game: changedFields(puzzle.format.blank, game), daily }),
    async begin() {
      store.move({ queens: (await solution()).slice(0, 1) });
    },
    async win(seconds = 0) {
      for (let second = 0; second < seconds; second++) store.tick();
      const queens = store.game.value.queens.concat(await solution());
      store.move({ queens: [...new Set(queens)] });
      await until(() => session.isWon.value);
      await results.refresh();
    },
    /** What the page does when its tab is looked at again. */
    async comeBack() {
      results.checkDate();
      await results.refresh();
      await session.openToday();
    },
  };
  return tab;
}

describe("a new day", () => {
  test("a first visit opens on today's Easy, and stores nothing and counts no time until a touch", async () => {
    const { session, store, page } = await openTab();
    expect([store.facts.value.daily, store.game.value.level]).toEqual(["2026-03-01", "easy"]);
    expect(session.isClockRunning.value).toBe(false);
    expect(JSON.parse(await (await page.storage.saved.export()).text()).records).toEqual([]);
    session.touch();
    expect(session.isClockRunning.value).toBe(true);
  });

  test("it replaces a won or an untouched game, in an open tab and in a new one", async () => {
    const tab = await openTab();
    await tab.win();
    await tab.comeBack();
    expect(tab.session.isWon.value).toBe(true);
    for (const day of ["02", "03"]) {
      setClock(`${day}T00:00`);
      await tab.comeBack();
      for (const { store } of [tab, await openTab(tab.browser)]) {
        expect(store.facts.value).toMatchObject({ daily: `2026-03-${day}`, won: false });
      }
    }
    expect(await tab.page.storage.saved.list()).toHaveLength(1);
  });

  test("it leaves a game that is under way, the editor, and an earlier day that was just chosen", async () => {
    const tab = await openTab();
    await tab.begin();
    setClock("02T00:00");
    await tab.comeBack();
    expect(tab.store.facts.value.daily).toBe("2026-03-01");

    await tab.session.dailyGame("2026-02-10", "easy");
    await tab.page.storage.flush();
    expect((await openTab(tab.browser)).store.facts.value.daily).toBe("2026-02-10");

    await tab.session.edit();
    setClock("03T00:00");
    await tab.comeBack();
    expect(tab.session.editing.value).toBe(true);
  });

  test("a touch without a move holds the board at midnight, but not on the next visit", async () => {
    const tab = await openTab();
    tab.session.touch();
    await tab.page.storage.flush();
    setClock("02T00:00");
    await tab.comeBack();
    const days = [tab, await openTab(tab.browser)].map(({ store }) => store.facts.value.daily);
    expect(days).toEqual(["2026-03-01", "2026-03-02"]);
  });

  test("it gives way to a link that is being opened", async () => {
    const { session, store } = await openTab();
    setClock("02T00:00");
    const linked = { ...store.puzzle.format.blank, n: 5 };
    await Promise.all([session.openToday(), store.start(linked, { origin: "a link" })]);
    expect([store.game.value.n, session.isAwaited.value]).toEqual([5, false]);
  });

  test("the puzzles that the build prepares are those that a worker makes", async () => {
    const { run } = await openTab();
    const month = await easyPuzzlesOf("2028-02");
    for (const puzzle of PUZZLES) {
      const made = await run((job) => puzzle.newGame("easy", dailySeed("2028-02-29", 0), job));
      expect({ ...puzzle.gameOf(month[puzzle.kind].at(-1)), level: "easy" }).toEqual(made);
    }
  });

  test("the next puzzle is the first of today's that is not won", async () => {
    const tab = await openTab();
    const next = () => {
      const { puzzle, level } = nextDaily(tab.store.results, tab.session.puzzle, PUZZLES);
      return `${puzzle.kind} ${level}`;
    };
    for (const [level, after] of [
      ["medium", "queens easy"],
      ["easy", "queens hard"],
      ["hard", "sumdoku easy"],
    ]) {
      await tab.session.dailyGame("2026-03-01", level);
      await tab.win();
      expect(next()).toBe(after);
    }
  });
});

describe("the first win is the result", () => {
  test("Restart keeps the time, and nothing after the win changes it", async () => {
    const tab = await openTab();
    const { store, session } = tab;
    await tab.begin();
    for (let second = 0; second < 60; second++) store.tick();
    store.restart();
    await tab.win(3);
    expect(tab.card()).toBe("Solved in 1:03. With no hints. Your best time.");
    const result = store.result.value;

    store.restart();
    await until(() => !session.isWon.value);
    expect(session.isClockRunning.value).toBe(false);
    store.tick();
    await session.hint();
    await session.showSolution();
    await until(() => session.isWon.value);
    await store.results.refresh();
    expect(toJson({ ...store.result.value, revision: 0 })).toBe(toJson({ ...result, revision: 0 }));
    expect(tab.all()).toHaveLength(1);
  });

  test("help outlives the game, and follows the puzzle into a link and the editor's copy", async () => {
    const tab = await openTab();
    const { store, session, page } = tab;
    const link = await tab.linkTo(store.game.value);
    await tab.begin();
    await session.edit();
    store.note({ helped: true });
    await session.finishEditing();
    for (const entry of await page.storage.saved.list()) await page.storage.saved.remove(entry);

    const later = await openTab(tab.browser);
    await openLink(later.page, link);
    await later.win();
    expect([later.card(), later.streak()]).toEqual([
      "Solved with help. The solver helped, so it sets no best time and keeps no streak.",
      0,
    ]);
  });

  test("watching the solver on the game is help", async () => {
    const tab = await openTab();
    vi.spyOn(tab.page, "withWatch").mockResolvedValue();
    tab.session.watchSolver();
    await tab.win();
    expect([tab.store.facts.value.helped, tab.streak()]).toEqual([true, 0]);
  });

  test("help and hints in a second tab count, though the first has not heard of them", async () => {
    const left = await openTab();
    const right = await openTab(left.browser);
    await left.begin();
    await right.session.hint();
    right.store.note({ helped: true });
    await right.page.storage.flush();
    await left.win();
    expect(left.store.facts.value).toMatchObject({ won: true, helped: true, hints: 1 });
  });

  test("a second tab's later win and help change nothing", async () => {
    const left = await openTab();
    const right = await openTab(left.browser);
    await left.win(20);
    right.store.note({ helped: true });
    await right.win(50);
    await left.comeBack();
    for (const tab of [left, right])
      expect(tab.card()).toBe("Solved in 0:20. With no hints. Your best time.");
  });

  test("a tab that was left open knows the streak and the best time of the others", async () => {
    const old = await openTab();
    for (const day of ["01", "02"]) {
      setClock(`${day}T10:00`);
      await (await openTab(old.browser)).win(30);
    }
    setClock("03T10:00");
    await old.comeBack();
    await old.win(45);
    expect(old.card()).toBe("Solved in 0:45. With no hints. Your best without hints is 0:30.");
    expect(streakMade(old.store.result.value, old.all())).toBe(3);
  });

  test("an import adds to a result, and never changes a win", async () => {
    const there = await openTab();
    await there.win(20);
    const file = await (await there.page.storage.saved.export()).text();
    for (const [play, seconds] of [
      ["begin", 20],
      ["win", 40],
    ]) {
      const here = await openTab();
      await here[play](40);
      await here.page.storage.saved.import(file);
      expect(here.all()).toMatchObject([{ won: true, seconds }]);
    }
  });

  test.for(PUZZLES)("every form of a $title puzzle has one result, under a fixed name", async (puzzle) => {
    const { kind, format, firstGame } = puzzle;
    const ids = {
      sumdoku: "sumdoku:4otnw6-1bep8kz",
      sumgrid: "sumgrid:14zpelh-stdiau",
      queens: "queens:124puuw-ynxgna",
    };
    const { run } = await openTab();
    const forms = [
      firstGame,
      await run((job) => puzzle.solvedGame(firstGame, job)),
      puzzle.forEditing(firstGame),
      puzzle.gameOf(puzzle.puzzleOf(firstGame)),
      puzzle.withChoices?.(firstGame, { auto: true }) ?? firstGame,
    ];
    for (const game of forms) expect(puzzleKey(kind, format, game).id).toBe(ids[kind]);
  });
});

describe("a streak", () => {
  test.for([
    ["01T23:59", "02T23:59", 1, "Your best time."],
    ["01T23:59", "03T00:00", 0, "Too late for the streak."],
    ["02T00:00", "02T00:01", 0, "Not begun on its day, so no streak."],
  ])("begun at %s and won at %s makes it %i", async ([begun, won, streak, words]) => {
    const tab = await openTab();
    setClock(begun);
    await tab.begin();
    setClock(won);
    await tab.win();
    expect(streakMade(tab.store.result.value, tab.all())).toBe(streak);
    expect(tab.card().endsWith(words)).toBe(true);
  });

  test("an old result and a helped one do not claim the present streak", async () => {
    const tab = await openTab();
    for (const day of ["01", "02", "03"]) {
      setClock(`${day}T10:00`);
      await tab.comeBack();
      await tab.win(5);
    }
    const copied = () => {
      const result = tab.store.result.value;
      return resultText("N-Queens", "Easy", result, streakMade(result, tab.all()));
    };
    await tab.session.dailyGame("2026-03-02", "easy");
    expect(copied()).toBe(
      "Gridwright · N-Queens · Easy · 2026-03-02\nSolved in 0:05 with no hints. 2 days in a row.",
    );
    await tab.session.dailyGame("2026-03-03", "medium");
    await tab.session.showSolution();
    await until(() => tab.store.facts.value.won);
    expect([copied(), tab.streak()]).toEqual([expect.not.stringContaining("row"), 3]);
    setClock("05T00:00");
    expect([tab.streak(), longestStreak(tab.all())]).toEqual([0, 3]);
  });

  test("it survives a flight back across the date line", async () => {
    vi.stubEnv("TZ", "Pacific/Auckland");
    setClock("01T09:00");
    const tab = await openTab();
    await tab.win();
    setClock("02T09:00");
    await tab.comeBack();
    await tab.begin();
    vi.stubEnv("TZ", "Pacific/Honolulu");
    await tab.comeBack();
    expect([localDay(), tab.store.facts.value.daily]).toEqual(["2026-03-01", "2026-03-02"]);
    await tab.win();
    expect(tab.streak()).toBe(2);
  });

  test("version 2's wins keep their streak and best time, and count once", async () => {
    const tab = await openTab();
    const win = (daily, seconds, hints) => {
      const header = { type: "win", id: daily, revision: daily, usedAt: 1, name: "", kind: "queens" };
      return {
        header: { ...header, level: "easy", seconds, hints, helped: hints > 0, daily },
        parts: new Map(),
      };
    };
    const records = [win("2026-02-27", 9, 2), win("2026-02-28", 70, 0)];
    await tab.page.storage.saved.import(toJson({ format: "gridwright-saved-games", version: 2, records }));
    await tab.session.dailyGame("2026-02-28", "easy");
    await tab.win(4);
    expect([tab.card(), tab.streak()]).toEqual(["Solved in 1:10. With no hints. Your best time.", 2]);
    expect(totalsOf(tab.all())).toEqual({ played: 2, won: 2, best: 70, usual: 40 });
  });

  test.for([
    [false, 1],
    [true, 0],
  ])("if the browser's promise to keep it is %s, advice comes %i times", async ([isPromised, times]) => {
    vi.stubGlobal("navigator", { storage: { persist: async () => isPromised } });
    const tab = await openTab();
    const advice = ({ page }) => Number(/Home Screen/.test(page.notices.shown.value?.text));
    await tab.begin();
    await tab.page.storage.flush();
    expect(advice(tab)).toBe(0);
    await tab.win();
    const later = await openTab(tab.browser);
    await later.session.newGame("easy");
    await later.page.storage.flush();
    later.page.notices.dropStale();
    expect([advice(tab), advice(later)]).toEqual([times, 0]);
  });
});

describe("a link", () => {
  test.for([
    ["2026-03-01", undefined],
    ["2026-02-25", undefined],
    ["2025-06-01", "2025-06-01"],
  ])("to the puzzle of %s is that daily", async ([day, claimed]) => {
    const { page, store, session, run, linkTo } = await openTab();
    const game = await run((job) => dailyGame({ puzzle: session.puzzle, day, level: "medium" }, job));
    await openLink(page, await linkTo(game, claimed));
    await until(() => store.facts.value.daily);
    expect([store.facts.value.daily, store.game.value]).toEqual([day, game]);
  });

  test("in a copied result opens the daily, and one that names nothing is refused", async () => {
    const { page, store } = await openTab();
    const fragment = dailyFragment({ kind: "queens", day: "2026-02-28", level: "hard" });
    await openLink(page, fragmentIn(`Solved in 0:05.\nhttps://games.test/#${fragment}\n`));
    await until(() => store.game.value.level === "hard");
    expect(store.facts.value.daily).toBe("2026-02-28");
    for (const wrong of ["queens/2026-02-30/hard", "queens/2026-02-28/expert", "chess/2026-02-28/easy"]) {
      page.notices.dropStale();
      await openLink(page, wrong);
      expect(page.notices.shown.value.text).toContain("damaged");
    }
  });

  test("with moves is no help and keeps the streak, but sets no best time", async () => {
    const tab = await openTab();
    const queens = (await tab.solution()).slice(1);
    await openLink(tab.page, await tab.linkTo({ ...tab.store.game.value, queens }));
    await tab.win(2);
    expect(tab.card()).toBe(
      "Solved in 0:02. With no hints. Its first moves came with a link, so it sets no best time.",
    );
    expect([bestTime(tab.all()), tab.streak()]).toEqual([null, 1]);
  });

  test("to a finished board wins nothing", async () => {
    const tab = await openTab();
    await openLink(tab.page, await tab.linkTo({ ...tab.store.game.value, queens: await tab.solution() }));
    await until(() => tab.session.isWon.value);
    expect([tab.store.facts.value.won, tab.streak()]).toEqual([false, 0]);
  });
});

test("statistics count what was begun, and leave help and head starts out of the times", () => {
  const won = (seconds, more = {}) => ({ ...NO_RESULT, won: true, seconds, ...more });
  const results = [
    NO_RESULT,
    won(1, { helped: true }),
    won(2, { headStart: true }),
    won(30, { hints: 1 }),
    won(600),
    won(50),
  ];
  expect(totalsOf(results)).toEqual({ played: 6, won: 4, best: 50, usual: 50 });
  expect(totalsOf([])).toEqual({ played: 0, won: 0, best: null, usual: null });
});
