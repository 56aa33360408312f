// The program that is in the editor for each puzzle.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Language, Program } from "../../programs/program.ts";
import type { Page } from "../../puzzles/mode.ts";
import type { ProgramFields, SavedProgram, TestOptions } from "../../state/programs.ts";
import type { Kind } from "../../worker/protocol.ts";
import type { Edit } from "../Editor.tsx";
import { languageFor } from "./recognise.ts";

/** Judges take about a tenth of this. */
const MAX_SOURCE_BYTES = 1 << 20;
const MAX_WASM_BYTES = 32 << 20;
const LANGUAGE_IDS: readonly Language[] = ["python", "c", "cpp", "wasm"];

/** Throws if a program of this size is too large to open. */
export function checkSize(language: Language, size: number): void {
  const most = language === "wasm" ? MAX_WASM_BYTES : MAX_SOURCE_BYTES;
  const what = language === "wasm" ? "compiled programs" : "source code";
  if (size > most) throw new Error(`The page opens ${what} of up to ${most >> 20} MB.`);
}

/** Null while WebAssembly is chosen, and no file is open. */
export function programOf({ language, source, bytes, name }: ProgramFields): Program | null {
  if (language !== "wasm") return { language, source };
  return bytes ? { language, name, bytes } : null;
}

export class OpenPrograms {
  private readonly shown: Signal<Partial<Record<Kind, SavedProgram>>> = signal({});
  private readonly queue = pLimit(1);

  /** The current puzzle's, once `restore` has found it. */
  readonly current: ReadonlySignal<SavedProgram | undefined> = computed(() => this.of(this.page.kind.value));

  constructor(private readonly page: Page) {}

  /** Opens the puzzle's last program, or its starter, unless one is open. */
  restore(kind: Kind): Promise<SavedProgram> {
    return this.queue(async () => {
      const { settings, storage } = this.page;
      const open = this.of(kind);
      if (open) return open;
      const last = await storage.programs.last(kind);
      const usual = last?.language ?? settings.choice("language", LANGUAGE_IDS);
      return this.showLast(kind, settings.choice(`${kind}-language`, [usual, ...LANGUAGE_IDS]));
    });
  }

  async chooseLanguage(kind: Kind, language: Language): Promise<void> {
    this.page.settings.choose(`${kind}-language`, language);
    // The other puzzles start in it too.
    if (language !== "wasm") this.page.settings.choose("language", language);
    await this.queue(() => this.showLast(kind, language));
  }

  openSaved(id: string): Promise<void> {
    return this.queue(async () => {
      const saved = await this.page.storage.programs.open(id);
      if (!saved) throw new Error("That program is no longer saved.");
      this.showWithPuzzle(saved);
    });
  }

  /** Programs that are opened later start in that form too. */
  chooseForm(saved: SavedProgram, kattis: boolean): void {
    const { kind, options } = saved.fields.peek();
    this.page.settings.choose(`${kind}-form`, kattis ? "kattis" : "contest");
    saved.save({ options: { ...options, kattis } });
  }

  /** The program that it displaces stays in Saved games. `needed` are the options that it must have. */
  open(kind: Kind, program: Program, name = "", needed: TestOptions = {}): Promise<void> {
    return this.queue(async () => {
      const { programs } = this.page.storage;
      const { language } = program;
      const displaced = this.of(kind);
      const code =
        language === "wasm"
          ? { bytes: program.bytes, name: program.name }
          : { source: program.source.replace(/\r\n?/g, "\n"), name };
      const before = displaced?.fields.peek();
      // A time limit suits one language.
      const seconds = before?.language === language ? before.options.seconds : undefined;
      const kattis = this.page.settings.choice(`${kind}-form`, ["contest", "kattis"]) === "kattis";
      const options = { seconds, kattis };
      const fields = { kind, language, source: "", isTyped: false, options, ...code };
      const saved = (await programs.openSame(fields)) ?? programs.create(fields);
      saved.save({ options: { ...saved.fields.peek().options, ...needed } });
      this.showWithPuzzle(saved);
      if (displaced && displaced !== saved && before?.isTyped) this.offerWayBack(displaced);
    });
  }

  async openStarter(kind: Kind): Promise<void> {
    const { language } = (await this.restore(kind)).fields.peek();
    if (language === "wasm") return;
    await this.open(kind, { language, source: await this.starter(kind, language) }, "", { kattis: false });
  }

  /** Opens a text as a program, in the language that it seems to be in. */
  async openText(kind: Kind, source: string, name = ""): Promise<void> {
    const language = languageFor(source, (await this.restore(kind)).fields.peek().language);
    checkSize(language, source.length);
    await this.open(kind, { language, source }, name);
  }

  /** An edit that leaves little of what was typed here starts another program, so that one is kept. */
  async edit(saved: SavedProgram, source: string, how: Edit): Promise<void> {
    const before = saved.fields.peek();
    if (source === before.source) return;
    if (how === "pasted") {
      checkSize(before.language, source.length);
      const isOtherLanguage = languageFor(source, before.language) !== before.language;
      // A name, and the options that came with it, would not suit the new text.
      if (isOtherLanguage || before.name) return this.openText(before.kind as Kind, source);
    }
    const changes = { source, isTyped: how !== "pasted" };
    const isWorthKeeping = before.isTyped && before.source.trim().includes("\n");
    if (how === "typed" || !isWorthKeeping) return saved.save(changes);
    const successor = this.page.storage.programs.create({ ...before, name: "" });
    successor.save(changes);
    this.show(successor);
    this.offerWayBack(saved);
  }

  private of(kind: Kind): SavedProgram | undefined {
    const saved = this.shown.value[kind];
    return saved?.removed.value ? undefined : saved;
  }

  private async starter(kind: Kind, language: Language): Promise<string> {
    if (language === "wasm") return "";
    const { starters } = await this.page.puzzles[kind].puzzle.problem();
    return starters[language];
  }

  private async showLast(kind: Kind, language: Language): Promise<SavedProgram> {
    const { programs } = this.page.storage;
    const last = await programs.last(kind, language);
    const stored = last && (await programs.open(last.id));
    if (stored) return this.show(stored);
    const source = await this.starter(kind, language);
    return this.show(programs.create({ kind, language, name: "", source, isTyped: false, options: {} }));
  }

  private show(saved: SavedProgram): SavedProgram {
    this.shown.value = { ...this.shown.peek(), [saved.fields.peek().kind]: saved };
    return saved;
  }

  private showWithPuzzle(saved: SavedProgram): void {
    const { kind, language } = saved.fields.peek();
    this.page.settings.choose(`${kind}-language`, language);
    batch(() => {
      this.show(saved);
      this.page.kind.value = kind as Kind;
    });
  }

  private offerWayBack(displaced: SavedProgram): void {
    const { notices } = this.page;
    const run = (): unknown => this.openSaved(displaced.id).catch((error) => notices.showError(error));
    notices.show("The program that you wrote is in Saved games.", { action: { label: "Go back", run } });
  }
}
