// Compiles and links a program in C or C++.
import type { Runtime } from "../packs.ts";
import { type CLanguage, FLAGS, PRECOMPILED, SUPPORT, Toolchain } from "./toolchain.ts";

export interface Source {
  language: CLanguage;
  text: string;
  showsSteps: boolean;
}

export interface Compilation {
  /** Missing after an error. */
  bytes?: Uint8Array<ArrayBuffer>;
  log: string;
}

/** The largest memory limit of a contest. Only the part that a program uses takes up memory. */
const STACK_BYTES = 512 * 2 ** 20;

/** What the judges' GCC lets pass is at most a warning here. */
const WARNINGS = [
  "-Wall",
  "-Wno-unknown-pragmas",
  "-Wno-unused-result",
  "-Wno-unused-const-variable",
  "-Wno-vla-cxx-extension",
  "-Wno-error=implicit-function-declaration",
  "-Wno-error=implicit-int",
  "-Wno-error=int-conversion",
  "-Wno-error=incompatible-pointer-types",
  "-Wno-error=incompatible-function-pointer-types",
  "-Wno-error=return-mismatch",
  "-Wno-error=c++11-narrowing",
  "-Wno-error=register",
];

/** As GCC does. Clang would drop one that prints nothing, and the program would crash instead. */
const KEEP_ENDLESS_LOOPS = "-fno-finite-loops";

const LINK = [
  "wasm-ld",
  "-L/usr/lib/wasm32-wasip1",
  "/usr/lib/wasm32-wasip1/crt1-command.o",
  "main.o",
  SUPPORT,
  "-lc-printscan-long-double",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lwasi-emulated-mman",
  "-lwasi-emulated-getpid",
  "-lc",
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  // Below the data, an overflowing stack traps, and overwrites nothing.
  "--stack-first",
  `-zstack-size=${STACK_BYTES}`,
  "--export=__stack_pointer",
  "--strip-all",
  "-o",
  "main.wasm",
];

/** The precompiled header is read before the first line, so no macro or code may precede its #include. */
export function startsWithAllHeaders(text: string): boolean {
  const lines = text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "").split("\n");
  const isAllHeaders = (line: string): boolean => /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/.test(line);
  const isHarmless = (line: string): boolean => /^\s*(#\s*(pragma|include)\b|$)/.test(line);
  return isAllHeaders(lines.find((line) => isAllHeaders(line) || !isHarmless(line)) ?? "");
}

export async function compile({ module, files }: Runtime, source: Source): Promise<Compilation> {
  const { language, text, showsSteps } = source;
  const name = `main.${language}`;
  const toolchain = new Toolchain(module, { ...files, [name]: new TextEncoder().encode(text) });
  const command = [...FLAGS[language], ...WARNINGS, KEEP_ENDLESS_LOOPS, "-c", name, "-o", "main.o"];
  if (showsSteps) command.push("-DSHOW_STEPS");
  if (language === "cpp" && startsWithAllHeaders(text)) command.push("-include-pch", PRECOMPILED);
  const link = language === "cpp" ? [...LINK, "-lc++", "-lc++abi"] : LINK;
  try {
    const isBuilt = (await toolchain.run(command)) && (await toolchain.run(link));
    return { bytes: isBuilt ? toolchain.read("main.wasm") : undefined, log: toolchain.log };
  } catch {
    const reason = "the compiler ran out of stack or memory. Is something nested very deeply, or very large?";
    return { log: `${toolchain.log}error: ${reason}\n` };
  }
}
