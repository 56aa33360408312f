// Which parts of Contest are in view.
import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ResultType } from "../state/inputs.ts";
import { WebStorage } from "../state/web-storage.ts";
import type { Workbench } from "./workbench.ts";

export type TextTab = "problem" | "input" | "program" | "theirs" | "ours";
export type Side = "cases" | "runs";
/** A phone has room for one of them. */
export type Pane = "texts" | "board" | "side";

/** In sessionStorage, so that a reload does not take a contestant away from the program. */
const PROGRAM_KEY = "gridwright:shows-program";

export class Shown {
  /** Null until the user, or a text that arrives, chooses one. */
  readonly tab: Signal<TextTab | null> = signal(null);
  readonly side: Signal<Side> = signal("cases");
  readonly pane: Signal<Pane> = signal("texts");

  constructor(private readonly bench: ReadonlySignal<Workbench | undefined>) {
    const session = new WebStorage(() => sessionStorage);
    if (session.get(PROGRAM_KEY) === "true") this.tab.value = "program";
    effect(() => void session.set(PROGRAM_KEY, String(this.tab.value === "program")));
  }

  get textTab(): TextTab {
    const fields = this.bench.value?.record.fields.value;
    return this.tab.value ?? (fields?.text || fields?.draft || fields?.output ? "input" : "problem");
  }

  /** Whether the results are those of the judge's tests, and not of the input. */
  get isTests(): boolean {
    const bench = this.bench.value;
    if (bench?.input.value) return bench.shownResults.value === "tests";
    return (
      this.textTab === "program" || (this.textTab === "problem" && bench?.shownResults.value === "tests")
    );
  }

  /** Also brings the results that belong to the tab. */
  showTab(tab: TextTab): void {
    this.tab.value = tab;
    this.pane.value = "texts";
    const bench = this.bench.peek();
    if (!bench || tab === "problem") return;
    const before = bench.shownResults.peek();
    const isOfProgram = before === "verdicts" && Boolean(bench.keptRun.peek()?.language);
    const results = {
      input: before === "tests" ? "verdicts" : before,
      program: isOfProgram ? before : "tests",
      theirs: "verdicts",
      ours: "answers",
    } as const;
    bench.shownResults.value = results[tab];
  }

  /** A phone turns to `pane`. Runs stay in view as outputs arrive, but not while tests run. */
  showResults(results: ResultType | "tests", pane: Pane = "side"): void {
    const bench = this.bench.peek();
    if (bench) bench.shownResults.value = results;
    if (results !== "verdicts") this.side.value = "cases";
    this.pane.value = this.side.peek() === "runs" ? "side" : pane;
  }
}
