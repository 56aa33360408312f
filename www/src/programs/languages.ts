// The languages that run in the page, and what to tell a contestant about each.
import type { Job } from "../worker/task.ts";
import { isPackStored, type PackName, packBytes } from "./packs.ts";
import type { Language, Preparation } from "./program.ts";

export interface LanguageInfo {
  title: string;
  endings: string[];
  /** The default time limit is the contest's times this. docs/programs.md has the measurements. */
  timeFactor: number;
  about: string;
  missing: string;
}

export const LANGUAGES: Record<Language, LanguageInfo> = {
  python: {
    title: "Python",
    endings: [".py"],
    timeFactor: 3,
    about: "CPython 3.14 with its standard library. It runs two to three times slower in a browser.",
    missing: "There are no threads, no other processes, and no NumPy or other packages.",
  },
  c: {
    title: "C",
    endings: [".c"],
    timeFactor: 1,
    about: "Clang 22 with -std=gnu17 -O2 -DONLINE_JUDGE.",
    missing: "There are no threads, signals or setjmp. A long has 32 bits, so use long long.",
  },
  cpp: {
    title: "C++",
    endings: [".cpp", ".cc", ".cxx"],
    timeFactor: 1,
    about: "Clang 22 with -std=gnu++20 -O2 -DONLINE_JUDGE, and bits/stdc++.h.",
    missing:
      "There are no exceptions, threads or GNU pb_ds, and cin and cout are slower than with GCC. A long has 32 bits, so use long long.",
  },
  wasm: {
    title: "WebAssembly",
    endings: [".wasm"],
    timeFactor: 1,
    about: "A program compiled for WASI preview 1, from Rust or any other language.",
    missing: "There are no threads or files.",
  },
};

export const RUST_COMMAND = "rustc -O --target wasm32-wasip1 main.rs";

/** What each language needs to download. */
export const PACKS_OF: Record<Language, PackName[]> = {
  python: ["python"],
  c: ["clang"],
  cpp: ["clang", "cpp"],
  wasm: [],
};

export function languageOfFile(name: string): Language | undefined {
  const hasEnding = (ending: string): boolean => name.toLowerCase().endsWith(ending);
  return (Object.keys(LANGUAGES) as Language[]).find((language) =>
    LANGUAGES[language].endings.some(hasEnding),
  );
}

export function downloadBytes(language: Language): number {
  return PACKS_OF[language].reduce((sum, name) => sum + packBytes(name), 0);
}

export async function isStored(language: Language): Promise<boolean> {
  const stored = await Promise.all(PACKS_OF[language].map(isPackStored));
  return stored.every(Boolean);
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 1e6).toPrecision(3))} MB`;
}

export function reportPreparation(job: Job, language: Language, preparation: Preparation): void {
  const { title } = LANGUAGES[language];
  if (preparation.stage === "downloading") {
    const { bytes, totalBytes } = preparation;
    job.report(`Downloading ${title}, ${megabytes(totalBytes)}`, bytes / totalBytes);
  } else job.report(preparation.stage === "compiling" ? "Compiling…" : `Starting ${title}…`);
}
