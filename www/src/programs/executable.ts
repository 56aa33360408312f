// Checks that a WebAssembly file is a program, and changes it so that its memory can be limited.
import { type Bytes, HEADER, joined, KIND, name, SECTION, Sections } from "./binary.ts";
import { deepened } from "./deep.ts";
import { makeStoppable } from "./stoppable.ts";
import { STOPS_ONLY_SCRIPTS } from "./webkit.ts";

export interface Executable {
  module: WebAssembly.Module;
  /** How much memory it starts with. */
  pages: number;
  /** Only for a program that deep.ts has rewritten. */
  bridge?: WebAssembly.Module;
  /** Only for one that stoppable.ts has rewritten. */
  lapBridge?: WebAssembly.Module;
}

/** What a program may ask for: WASI, and what scripts/languages/support.c calls. */
const PROVIDED = /^(wasi_snapshot_preview1\.\w+|gridwright\.reserve)$/;
const NEEDED = "Compile it as a program for WASI preview 1 (wasm32-wasip1).";
const COMPONENT_LAYER = 1;
/** The flags of a memory: it may have a maximum, but is not shared, nor has 64-bit addresses. */
const PLAIN_MEMORIES = [0, 1];

/** Its message completes a sentence that starts with the file's name. */
export class NotAProgram extends Error {}

async function validated(file: Bytes): Promise<WebAssembly.Module> {
  if (HEADER.slice(0, 4).some((byte, index) => file[index] !== byte)) {
    throw new NotAProgram("is not a WebAssembly file.");
  }
  if (file[6] === COMPONENT_LAYER) throw new NotAProgram(`is a WebAssembly component. ${NEEDED}`);
  return WebAssembly.compile(file).catch((error: Error) => {
    throw new NotAProgram(`is damaged, or uses what this browser lacks: ${error.message}`);
  });
}

function checkInterface(module: WebAssembly.Module): void {
  const foreign = WebAssembly.Module.imports(module).find(
    (wanted) => wanted.kind !== "function" || !PROVIDED.test(`${wanted.module}.${wanted.name}`),
  );
  if (foreign) {
    throw new NotAProgram(`needs ${foreign.module}.${foreign.name}, which the page does not have. ${NEEDED}`);
  }
  const exports = WebAssembly.Module.exports(module);
  if (!exports.some((it) => it.name === "_start" && it.kind === "function")) {
    throw new NotAProgram(`has no main function. ${NEEDED}`);
  }
}

/** A memory of its own could grow to 4 GB. The one that it is handed has a maximum. */
function importMemory(sections: Sections): number {
  const memories = sections.read(SECTION.memory);
  if (memories.number() !== 1 || !PLAIN_MEMORIES.includes(memories.number())) {
    throw new NotAProgram(`does not have one plain 32-bit memory. ${NEEDED}`);
  }
  sections.delete(SECTION.memory);
  sections.append(SECTION.import, [joined([name("gridwright"), name("memory"), [KIND.memory, 0, 0]])]);
  return memories.number();
}

async function stoppableOf(sections: Sections, pages: number): Promise<Executable> {
  const lapBridge = await WebAssembly.compile(makeStoppable(sections));
  return { module: await WebAssembly.compile(sections.toFile()), pages, lapBridge };
}

export async function executableOf(file: Bytes): Promise<Executable> {
  checkInterface(await validated(file));
  const sections = Sections.of(file);
  // Such a function would run outside the limits.
  if (sections.has(SECTION.start)) throw new NotAProgram(`runs code as it is loaded. ${NEEDED}`);
  const pages = importMemory(sections);
  if (STOPS_ONLY_SCRIPTS) {
    // A file with instructions that we cannot read still runs, as it is.
    const executable = await stoppableOf(new Sections(sections), pages).catch(() => undefined);
    if (executable) return executable;
  }
  return { module: await WebAssembly.compile(sections.toFile()), pages };
}

export async function deepExecutableOf(file: Bytes, plain: Executable): Promise<Executable> {
  const deep = deepened(file, plain.module);
  return { ...(await executableOf(deep.file)), bridge: await WebAssembly.compile(deep.bridge) };
}
