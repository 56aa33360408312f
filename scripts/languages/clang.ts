// The files of the packs for C and C++.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../www/src/programs/packs.ts";
import {
  FLAGS,
  LIBRARY,
  PRECOMPILED,
  SUPPORT,
  Toolchain,
} from "../../www/src/programs/sandboxed/toolchain.ts";
import { root } from "../programs.ts";

const folder = join(root, "node_modules", "@yowasp", "clang", "gen");

/** Most of the rest is for other processors. */
const FOR_C = [
  /^include\/wasm32-wasip1\//,
  /^include\/(__std\w+|__float\w+|std\w+|float|inttypes|iso646|limits|tgmath|wasm_simd128)\.h$/,
  /^lib\/.*\/(crt1-command\.o|libc\.a|libc-printscan-long-double\.a|libwasi-.*\.a|libclang_rt\.builtins\.a)$/,
];
const FOR_CPP = [/^include\/c\+\+\/v1\/(?!__cxx03)/, /^lib\/.*\/libc\+\+(abi)?\.a$/];

const BLOCK_BYTES = 512;

const llvm = (): Buffer<ArrayBuffer> => readFileSync(join(folder, "llvm.core.wasm"));
const ours = (name: string): Buffer<ArrayBuffer> => readFileSync(join(root, "scripts", "languages", name));

/** A tar file is blocks: one with a file's name and its size in octal, and then those of its bytes. */
function systemFiles(wanted: RegExp[]): Files {
  const tar = readFileSync(join(folder, "llvm-resources.tar"));
  const field = (start: number, length: number): string =>
    tar.toString("utf8", start, start + length).replace(/\0.*/s, "");
  const files: Files = {};
  for (let start = 0; field(start, 100); ) {
    const name = field(start, 100);
    const size = Number.parseInt(field(start + 124, 12), 8);
    const isFile = field(start + 156, 1) === "0";
    start += BLOCK_BYTES;
    if (isFile && wanted.some((pattern) => pattern.test(name))) {
      files[`usr/${name}`] = new Uint8Array(tar.subarray(start, start + size));
    }
    start += Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;
  }
  return files;
}

async function compiled(files: Files, command: string[], output: string): Promise<Files> {
  const toolchain = new Toolchain(await WebAssembly.compile(llvm()), files);
  if (!(await toolchain.run([...command, "-o", output]))) throw new Error(toolchain.log);
  return { [output]: toolchain.read(output) };
}

export async function clangFiles(): Promise<Files> {
  const files = systemFiles(FOR_C);
  const sources = { ...files, "support.c": ours("support.c") };
  const support = await compiled(sources, [...FLAGS.c, "-c", "support.c"], SUPPORT);
  return { ...files, ...support, "llvm.wasm": llvm() };
}

export async function cppFiles(): Promise<Files> {
  const header = "usr/include/c++/v1/bits/stdc++.h";
  const files = { ...systemFiles(FOR_CPP), [header]: ours("stdc++.h") };
  const sources = { ...systemFiles(FOR_C), ...files, "library.cpp": ours("library.cpp") };
  const precompile = [...FLAGS.cpp, "-fpch-instantiate-templates", "-x", "c++-header", header];
  const precompiled = await compiled(sources, precompile, PRECOMPILED);
  const compile = [...FLAGS.cpp, "-include-pch", PRECOMPILED, "-c", "library.cpp"];
  const library = await compiled({ ...sources, ...precompiled }, compile, LIBRARY);
  return { ...files, ...precompiled, ...library };
}
