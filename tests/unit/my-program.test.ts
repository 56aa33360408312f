// Contest's programs: keeping them, telling them from other text, and running the judge on them.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { guessLanguage, languageFor } from "../../www/src/contest/workspace/recognise.ts";
import { failingCase } from "../../www/src/contest/workspace/shown-case.ts";
import { LANGUAGES } from "../../www/src/programs/languages.ts";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { openContest } from "./open-contest.ts";

const PYTHON = "import sys\nprint(sys.stdin.read())\n";
const CPP = "#include <iostream>\nint main() {}\n";

async function openWorkspace(browser?, prepare?) {
  const opened = await openContest(browser, prepare);
  const { page, contest } = opened;
  const { workspace } = contest;
  const { programs } = workspace;
  page.kind.value = "queens";
  await contest.restore();
  await programs.restore("queens");
  return {
    ...opened,
    workspace,
    programs,
    shown: () => programs.current.value.fields.value,
    type: (source, how = "typed") => programs.edit(programs.current.value, source, how),
    /** The source of each stored program, the last used first. */
    sources: async () => {
      await page.storage.flush();
      const { records } = JSON.parse(await (await page.storage.saved.export()).text());
      const stored = records.filter(({ header }) => header.type === "program");
      return stored.map(({ parts }) => Object.fromEntries(parts.of).source);
    },
    reload: async () => {
      await page.storage.flush();
      return openWorkspace(opened.browser);
    },
  };
}

describe("keeping programs", () => {
  test("each language has its own, which outlasts a reload; an untouched starter is not stored", async () => {
    const first = await openWorkspace();
    expect(first.shown().source).toContain("def show(");
    await first.type("print(1)");
    await first.programs.chooseLanguage("queens", "cpp");
    expect(first.shown().source).toContain("bits/stdc++.h");
    expect(await first.sources()).toEqual(["print(1)"]);
    await first.type(CPP);

    const second = await first.reload();
    expect(second.shown()).toMatchObject({ language: "cpp", source: CPP });
    await second.programs.chooseLanguage("queens", "python");
    expect(second.shown().source).toBe("print(1)");
  });

  test("a file, a paste, a deletion and the starter each leave what was typed in Saved games", async () => {
    const { contest, programs, shown, type, sources } = await openWorkspace();
    const replacements = [
      () => contest.receive([new File([Uint8Array.of(0)], "Mine.WASM")]),
      () => contest.receive(PYTHON),
      () => type("print(3)", "pasted"),
      () => type("", "replaced"),
      () => programs.openStarter("queens"),
    ];
    for (const [index, replace] of replacements.entries()) {
      const typed = `# version ${index}\npass\n`;
      await programs.chooseLanguage("queens", "python");
      await type(typed);
      await replace();
      expect(shown().source).not.toBe(typed);
      expect(await sources()).toContain(typed);
    }
  });

  test("opening the same program again adds no copy, nor does pasting over a paste", async () => {
    const { workspace, type, sources } = await openWorkspace();
    for (const source of [PYTHON, "print(2)", PYTHON])
      await workspace.open("queens", { language: "python", source });
    expect(await sources()).toEqual([PYTHON, "print(2)"]);
    await type("print(3)\npass", "pasted");
    await type("print(4)\npass", "pasted");
    expect(await sources()).toEqual(["print(4)\npass", "print(2)"]);
  });

  test("Kattis's form passes to the next program if the user chose it, but not if a program brought it", async () => {
    const { page, programs, shown, type } = await openWorkspace();
    const open = (source: string, options?) =>
      programs.open("sumdoku", { language: "python", source }, "a.py", options);
    await open("print(1)", { kattis: true });
    expect(shown().options.kattis).toBe(true);
    await type("print(2)", "pasted");
    expect(shown()).toMatchObject({ source: "print(2)", options: { kattis: false } });
    programs.chooseForm(programs.current.value, true);
    await open("print(3)");
    expect(shown().options.kattis).toBe(true);
    await programs.openStarter(page.kind.value);
    expect(shown().options.kattis).toBe(false);
  });

  test("two tabs that edit one program each keep their text", async () => {
    const one = await openWorkspace();
    await one.type("shared");
    const other = await one.reload();
    await one.type("from one");
    await one.page.storage.flush();
    await other.type("from the other");
    expect((await other.sources()).sort()).toEqual(["from one", "from the other"]);
  });

  test("a source and a .wasm file come back from an export, and deleting one opens the starter", async () => {
    const from = await openWorkspace();
    await from.type(PYTHON);
    await from.contest.receive([new File([Uint8Array.of(0, 97, 115, 109)], "mine.wasm")]);
    const file = await (await from.page.storage.saved.export()).text();

    const { page, programs, shown } = await openWorkspace();
    expect(await page.storage.saved.import(file)).toMatchObject({ added: 2, damaged: 0 });
    const imported = await page.storage.saved.list();
    const wasm = imported.find(({ language }) => language === "wasm");
    const python = imported.find(({ language }) => language === "python");
    await programs.openSaved(wasm.id);
    expect(shown()).toMatchObject({ name: "mine.wasm", bytes: Uint8Array.of(0, 97, 115, 109) });
    await programs.openSaved(python.id);
    expect(shown().source).toBe(PYTHON);
    await page.storage.saved.remove(python);
    await programs.restore("queens");
    expect(shown().source).toContain("def show(");
  });

  test("a source that is too large, or in Java, is refused and changes nothing", async () => {
    const { contest, problems, fields, sources } = await openWorkspace();
    await contest.receive([new File(["#".repeat(2 << 20)], "huge.py")]);
    await contest.receive("import java.util.*;\nclass Main {}");
    expect(problems.splice(0).map(String)).toEqual([
      expect.stringContaining("up to 1 MB"),
      expect.stringMatching(/Java.*gridwright test/),
    ]);
    expect(await sources()).toEqual([]);
    expect(fields().draft).toBeNull();
  });
});

describe("telling a program from other text", () => {
  test("a language that the page does not run is named, and not taken for Python", () => {
    const sources = {
      Kotlin: "import kotlin.math.abs\nfun main() {}",
      "C#": "using System;\nclass Program {}",
      JavaScript: 'import fs from "fs";\nconsole.log(4);',
      "a shell script": "#!/bin/sh\nexec python3 queens.py",
    };
    for (const [other, source] of Object.entries(sources)) expect(guessLanguage(source)).toEqual({ other });
    expect(guessLanguage("#!/usr/bin/env python3\nprint(4)")).toEqual({ language: "python" });
  });

  test("every starter is taken for its language, and C stays C++ for one who writes C++", async () => {
    for (const puzzle of PUZZLES) {
      for (const [language, source] of Object.entries((await puzzle.problem()).starters)) {
        expect(guessLanguage(source)).toEqual({ language });
      }
    }
    expect(languageFor("#include <stdio.h>\nint main() {}", "cpp")).toBe("cpp");
    expect(
      guessLanguage('Traceback (most recent call last):\n  File "a.py"\n    print(1 // 0)'),
    ).toBeUndefined();
    expect(languageFor("n = int(input())", "c")).toBe("python");
  });

  test("no output is taken for a program", () => {
    const folders = ["tests/fixtures/faults", "tests/fixtures/misreads", "tests/fixtures/samples"];
    const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
    const outputs = paths.filter((path) => /\.(out|ans)$/.test(path));
    expect(outputs.length).toBeGreaterThan(10);
    expect(outputs.filter((path) => guessLanguage(readFileSync(path, "utf8")))).toEqual([]);
  });

  test("pasted source leaves the input as it is, and a puzzle in Python's notation is still input", async () => {
    const { contest, page, fields, shown } = await openWorkspace();
    await contest.receive("1\n8\n");
    await contest.receive(CPP);
    expect(shown()).toMatchObject({ language: "cpp", source: CPP });
    expect(fields()).toMatchObject({ text: "1\n8\n", draft: null });
    await contest.receive("puzzle = [[1,0,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\nlist = [2]\n");
    expect(page.kind.value).toBe("sumgrid");
  });
});

describe("running the judge", () => {
  function columnsFor(n: number) {
    const all = Array.from({ length: n }, (_, column) => column + 1);
    let evens = all.filter((column) => column % 2 === 0);
    let odds = all.filter((column) => column % 2 === 1);
    if (n % 6 === 2) odds = [3, 1, ...odds.slice(3), 5];
    if (n % 6 === 3) {
      evens = [...evens.slice(1), 2];
      odds = [...odds.slice(2), 1, 3];
    }
    return [...evens, ...odds].map((column) => column - 1);
  }

  /** In place of the sandbox, which needs a browser: a queens program that is wrong for one N. */
  function sandbox(wrongSize: number) {
    const run = vi.fn(async (input: string, _limits) => {
      const sizes = input.trim().split(/\s+/).slice(1).map(Number);
      const answer = (n) => `${n}\n${(n === wrongSize ? Array(n).fill(0) : columnsFor(n)).join(" ")}\n`;
      const output = new TextEncoder().encode(sizes.map(answer).join(""));
      return { ending: { type: "success" }, seconds: 0.01, peakBytes: 0, output, stderr: "a remark" };
    });
    const runnable = { run, close: vi.fn() };
    return { runnable, prepare: vi.fn(async () => ({ runnable, diagnostics: [] })) };
  }

  test("a failure is shrunk, drawn and kept as a run, and the loaded input stays", async () => {
    const { runnable, prepare } = sandbox(9);
    const { contest, page, workspace, fields } = await openWorkspace(undefined, prepare);
    await contest.receive("1\n8\n");
    await workspace.open("queens", { language: "python", source: PYTHON });
    expect(prepare).not.toHaveBeenCalled();
    await workspace.runTests();

    const { failure } = workspace.run.value.judgement;
    expect(failure).toMatchObject({ input: "1\n9\n", stderr: "a remark" });
    const drawn = await page.workers.task().run("", (job) => failingCase(job, "queens", failure, false));
    expect(drawn.values).toEqual(Array(9).fill(0));
    expect(drawn.faulty.length).toBeGreaterThan(1);
    expect(fields().text).toBe("1\n8\n");
    expect(runnable.close).toHaveBeenCalledOnce();
    const [kept] = page.storage.runs.all.value;
    expect(kept).toMatchObject({ verdict: "wrong answer", isTested: true });
    expect((await page.storage.runs.content(kept.id)).program.source).toBe(PYTHON);
  });

  test("the time limit is the contest's times the language's factor, until it is set", async () => {
    const { runnable, prepare } = sandbox(0);
    const { workspace, programs } = await openWorkspace(undefined, prepare);
    await workspace.runTests();
    expect(workspace.run.value.verdict).toBe("accepted");
    expect(runnable.run.mock.lastCall[1].seconds).toBe(LANGUAGES.python.timeFactor);
    programs.current.value.save({ options: { seconds: 0.5 } });
    await workspace.open("queens", { language: "python", source: PYTHON });
    await workspace.runTests();
    expect(runnable.run.mock.lastCall[1].seconds).toBe(0.5);
  });

  test("no program is promised more time than the judge allows a scored entry", async () => {
    const { runnable, prepare } = sandbox(0);
    const { workspace, programs } = await openWorkspace(undefined, prepare);
    await workspace.open("sumgrid", { language: "python", source: PYTHON });
    for (const [own, limit] of [
      [undefined, 180],
      [500, 180],
      [20, 20],
    ]) {
      programs.current.value.save({ options: { seconds: own } });
      runnable.run.mockClear();
      await workspace.runTests();
      expect(workspace.run.value.started.value.seconds).toBe(limit);
      expect(runnable.run.mock.calls[0][1].seconds).toBe(limit);
    }
  });

  test("a run's verdicts come back after a reload, and when it is chosen in Runs", async () => {
    const { runnable, prepare } = sandbox(0);
    const ending = { type: "success" };
    runnable.run.mockResolvedValue({ ending, seconds: 0, peakBytes: 0, output: Uint8Array.of(), stderr: "" });
    prepare.mockImplementationOnce(sandbox(0).prepare);
    const { contest, page, workspace, reload } = await openWorkspace(undefined, prepare);
    const statuses = ({ run }) => run.value.results.value.map(({ status }) => status);
    await workspace.runTests();
    await workspace.runTests();
    const failed = statuses(workspace);
    const [first, second] = page.storage.runs.all.value;
    await contest.chooseRun(first);
    expect(statuses(workspace)).toEqual(Array(4).fill("accepted"));
    await contest.chooseRun(second);
    expect(workspace.run.value.judgement.failure.input).toBe("1\n4\n");

    const later = await reload();
    await later.workspace.recallLast();
    expect(later.workspace.run.value.verdict).toBe("unreadable");
    expect(later.workspace.run.value.isOf(later.shown())).toBe(true);
    expect(statuses(later.workspace)).toEqual(failed);
    await later.contest.removeRun(second);
    expect(later.workspace.run.value).toBeUndefined();
  });

  test("a run on the loaded input is checked as its output", async () => {
    const { runnable, prepare } = sandbox(9);
    const { contest, page, workspace } = await openWorkspace(undefined, prepare);
    await contest.receive("2\n8\n20\n");
    await workspace.runOnInput();
    expect(runnable.run.mock.calls.map(([input]) => input)).toEqual(["2\n8\n20\n"]);
    expect(page.storage.runs.all.value).toMatchObject([{ verdict: "accepted", isTested: false }]);
  });

  test("a crash on the loaded input is kept too, but not as one of the judge's tests", async () => {
    const { runnable, prepare } = sandbox(0);
    const { contest, page, workspace } = await openWorkspace(undefined, prepare);
    const ending = { type: "crash", how: "an error" };
    runnable.run.mockResolvedValue({
      ending,
      seconds: 0,
      peakBytes: 0,
      output: new Uint8Array(),
      stderr: "",
    });
    await contest.receive("1\n8\n");
    await workspace.runOnInput();
    const [kept] = page.storage.runs.all.value;
    expect(kept.verdict).toBe("crashed");
    expect((await page.storage.runs.scores(kept.id)).tests).toEqual([]);
  });

  test("neither a failed download nor Cancel is a verdict or a run, and the next try works", async () => {
    const { prepare } = sandbox(0);
    const { page, workspace } = await openWorkspace(undefined, prepare);
    prepare.mockRejectedValueOnce(new Error("Python could not be downloaded."));
    await workspace.runTests();
    expect(workspace.run.value.end.value).toEqual({
      type: "not run",
      why: "Python could not be downloaded.",
    });
    const running = workspace.runTests();
    workspace.testing.cancel();
    expect(workspace.run.value.end.value).toEqual({ type: "cancelled" });
    await running;
    expect(page.storage.runs.all.value).toEqual([]);
    await workspace.runTests();
    expect(workspace.run.value.verdict).toBe("accepted");
  });
});
