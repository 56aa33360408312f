// Compiles and links a program in C or C++.
import type { Runtime } from "../packs.ts";
import { type CLanguage, FLAGS, LIBRARY, PRECOMPILED, SUPPORT, Toolchain } from "./toolchain.ts";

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

const ALL_HEADERS = /#\s*include\s*[<"]bits\/stdc\+\+\.h/;
/** How clang names `int main`, with or without parameters. The linker would let its absence pass. */
const MAIN = /__main_(void|argc_argv)/;

/** The precompiled header is read before the first line, so no macro or code may precede the #include. */
export function startsWithInclude(text: string): boolean {
  const lines = text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "").split("\n");
  const first = lines.find((line) => !/^\s*(#\s*pragma\b|$)/.test(line));
  return /^\s*#\s*include\b/.test(first ?? "");
}

async function build({ module, files }: Runtime, source: Source, flags: string[]): Promise<Compilation> {
  const { language, text, showsSteps } = source;
  const name = `main.${language}`;
  const toolchain = new Toolchain(module, { ...files, [name]: new TextEncoder().encode(text) });
  const failure = (reason: string): Compilation => ({ log: `${toolchain.log}error: ${reason}\n` });
  const command = [...FLAGS[language], ...WARNINGS, ...flags, KEEP_ENDLESS_LOOPS, "-c", name, "-o", "main.o"];
  if (showsSteps) command.push("-DSHOW_STEPS");
  try {
    if (!(await toolchain.run(command))) return { log: toolchain.log };
    if (!MAIN.test(new TextDecoder().decode(toolchain.read("main.o")))) {
      return failure("the program has no function int main()");
    }
    const isLinked = await toolchain.run(language === "cpp" ? [...LINK, LIBRARY, "-lc++", "-lc++abi"] : LINK);
    return { bytes: isLinked ? toolchain.read("main.wasm") : undefined, log: toolchain.log };
  } catch {
    return failure(
      "the compiler ran out of stack or memory. Is something nested very deeply, or very large?",
    );
  }
}

/** Reading even <iostream> takes several times as long as the rest, so the precompiled header is tried first. */
export async function compile(runtime: Runtime, source: Source): Promise<Compilation> {
  if (source.language === "cpp" && startsWithInclude(source.text)) {
    const compilation = await build(runtime, source, ["-include-pch", PRECOMPILED]);
    // An error may be a clash with a name from a header that the program does not include.
    if (compilation.bytes || ALL_HEADERS.test(source.text)) return compilation;
  }
  return build(runtime, source, []);
}
