// A contestant's program, and what running it gives.

export type SourceLanguage = "python" | "c" | "cpp";
export type Language = SourceLanguage | "wasm";

export type Program =
  { language: SourceLanguage; source: string } | { language: "wasm"; name: string; bytes: Uint8Array };

/** A compiler's message, or the place of an uncaught exception. Lines and columns count from 1. */
export interface Diagnostic {
  severity: "error" | "warning";
  line: number;
  column?: number;
  message: string;
}

/** What comes before the first run. None of it counts as the program's time. */
export type Preparation =
  { stage: "downloading"; bytes: number; totalBytes: number } | { stage: "starting" | "compiling" };

export interface PrepareOptions {
  signal: AbortSignal;
  onProgress(preparation: Preparation): void;
  /** Sets the environment variable and the macro SHOW_STEPS, which turn on a starter's `show`. */
  showsSteps?: boolean;
}

export interface Limits {
  seconds: number;
  megabytes: number;
  outputBytes: number;
}

export type Ending =
  | { type: "success" | "out-of-time" | "out-of-memory" | "too-much-output" }
  /** `how` completes "it ended with …". */
  | { type: "crash"; how: string; diagnostic?: Diagnostic };

export interface Execution {
  ending: Ending;
  seconds: number;
  peakBytes: number;
  output: Uint8Array;
  /** The end of its standard error. */
  stderr: string;
  /** It ended by itself, and had read none of its input. */
  ignoredInput?: boolean;
}

export interface RunOptions {
  signal: AbortSignal;
  /** Takes all of standard error as it is written, even if the program is stopped later. */
  onStderr?(chunk: Uint8Array): void;
}

/** A prepared program, for one run at a time. Each starts clean, and rejects if its signal aborts. */
export interface Runnable {
  run(input: string, limits: Limits, options: RunOptions): Promise<Execution>;
  close(): void;
}

export type Prepared =
  | { runnable: Runnable; diagnostics: Diagnostic[] }
  /** A compile error, with all that the compiler printed. */
  | { runnable: null; diagnostics: Diagnostic[]; log: string };

/** Rejects on Cancel, and with a sentence for the user if the language cannot be fetched. */
export type Prepare = (program: Program, options: PrepareOptions) => Promise<Prepared>;
