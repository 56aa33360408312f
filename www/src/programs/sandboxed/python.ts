// CPython, as Pyodide builds it, started from a snapshot of its memory; see scripts/languages/python.ts.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Runtime } from "../packs.ts";
import type { Diagnostic, Ending } from "../program.ts";
import { STOPS_ONLY_SCRIPTS } from "../webkit.ts";
import { endingOfExit, endingOfTrap } from "./endings.ts";
import { FOLDER, importFile, serveFiles } from "./files.ts";
import type { Reporter } from "./reporter.ts";
import { supplyStacks } from "./stacks.ts";

export interface Interpreter extends Runtime {
  /** Only for one that deep.ts has rewritten. */
  bridge?: WebAssembly.Module;
}

export interface Check {
  diagnostics: Diagnostic[];
  /** Empty unless the program cannot be compiled. */
  log: string;
}

/** scripts/languages/harness.py. Its answers are JSON. */
interface Harness {
  load(source: string, showsSteps: boolean): string;
  run: { (): string; callPromising(): Promise<string> };
  warm_up(): void;
}

interface MemoryFile {
  contents: Uint8Array;
}

type Resize = (file: MemoryFile, bytes: number) => void;

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Emscripten {
  HEAP32: Int32Array;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  _dump_traceback(): void;
  FS: {
    filesystems: { MEMFS: Record<"expandFileStorage" | "resizeFileStorage", Resize> };
    getStream(descriptor: number): { node: { node_ops: { getattr(node: unknown): object } } };
  };
}

/** About as long as a browser takes to optimise the interpreter's loop. */
const WARM_UP_MS = 1000;

type CreateModule = (settings: object) => Promise<Emscripten>;
type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Where CPython notes how it calls C functions. The quick way depends on the engine that runs it. */
function trampolineIndex({ HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET }: Emscripten): number {
  return (__PyRuntime + (HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4] ?? 0)) / 4;
}

export class Python {
  private pyodide!: PyodideAPI;
  private emscripten!: Emscripten;
  private harness!: Harness;
  private onHeapRequest: (bytes: number) => void = () => {};
  private isDeep = false;
  check!: Check;

  async load({ files, module, bridge }: Interpreter, source: string, showsSteps: boolean): Promise<void> {
    serveFiles(files);
    this.instantiateFrom(module, bridge);
    this.isDeep = bridge !== undefined;
    const [loader, glue] = await Promise.all([
      importFile<{ loadPyodide: typeof loadPyodide }>(files, "pyodide.mjs"),
      importFile<{ default: CreateModule }>(files, "pyodide.asm.mjs"),
    ]);
    let trampoline = 0;
    const createModule: CreateModule = async (settings) => {
      this.emscripten = await glue.default(settings);
      trampoline = this.emscripten.HEAP32[trampolineIndex(this.emscripten)] ?? 0;
      return this.emscripten;
    };
    this.pyodide = await loader.loadPyodide({
      indexURL: FOLDER,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule: createModule as unknown as Config["createPyodideModule"],
      jsglobals: {},
      // It must start its buffer.
      _loadSnapshot: files.snapshot?.slice(),
    });
    // The snapshot has overwritten it with what suited the machine that built the site.
    this.emscripten.HEAP32[trampolineIndex(this.emscripten)] = trampoline;
    // After a trap, Pyodide would print its stack as if it were the program's output.
    this.emscripten._dump_traceback = (): void => {};
    this.harness = this.pyodide.pyimport("_harness");
    this.check = JSON.parse(this.harness.load(source, showsSteps));
  }

  warmUp(): void {
    const end = performance.now() + WARM_UP_MS;
    while (performance.now() < end) this.harness.warm_up();
  }

  async run(reporter: Reporter): Promise<void> {
    this.connectStreams(reporter);
    this.limitMemory(reporter);
    reporter.start();
    try {
      const ending = this.isDeep ? await this.harness.run.callPromising() : this.harness.run();
      reporter.end(JSON.parse(ending) as Ending);
    } catch (error) {
      // os._exit throws an error with a status.
      const { status } = error as { status?: number };
      reporter.end(status === undefined ? endingOfTrap(error) : endingOfExit(status));
    }
  }

  /** Pyodide would compile its own copy, and offers no other place to watch the heap grow. */
  private instantiateFrom(module: WebAssembly.Module, bridge?: WebAssembly.Module): void {
    WebAssembly.instantiateStreaming = async (
      _,
      imports,
    ): Promise<WebAssembly.WebAssemblyInstantiatedSource> => {
      const env = imports?.env as { emscripten_resize_heap(bytes: number): boolean };
      const resize = env.emscripten_resize_heap;
      env.emscripten_resize_heap = (bytes): boolean => {
        this.onHeapRequest(bytes >>> 0);
        return resize(bytes);
      };
      const instance = await WebAssembly.instantiate(module, imports);
      if (bridge) supplyStacks(instance, bridge);
      return { module, instance };
    };
  }

  private connectStreams(reporter: Reporter): void {
    let unread = new TextEncoder().encode(reporter.job.input);
    const read = (buffer: Uint8Array): number => {
      reporter.hasReadInput = true;
      const taken = unread.subarray(0, buffer.length);
      buffer.set(taken);
      unread = unread.subarray(taken.length);
      return taken.length;
    };
    const writer = (stream: "stdout" | "stderr"): { write(bytes: Uint8Array): number } => ({
      write(bytes: Uint8Array): number {
        reporter.write(stream, bytes);
        return bytes.length;
      },
    });
    this.pyodide.setStdin({ read });
    this.pyodide.setStdout(writer("stdout"));
    this.pyodide.setStderr(writer("stderr"));
    // A common way to read quickly is os.read(0, os.fstat(0).st_size).
    const { node } = this.emscripten.FS.getStream(0);
    const attributes = { ...node.node_ops.getattr(node), size: unread.length };
    node.node_ops = { ...node.node_ops, getattr: () => attributes };
    // The interpreter polls this for a signal, even in a silent loop. That slows it, so only while needed.
    const poll = {
      get 0(): number {
        reporter.tick();
        return 0;
      },
      set 0(_: number) {},
    };
    reporter.onHolding = (isHolding): void => {
      this.pyodide.setInterruptBuffer(
        (isHolding || STOPS_ONLY_SCRIPTS ? poll : undefined) as unknown as Int32Array,
      );
    };
    reporter.onHolding(false);
  }

  /** Files are kept in memory outside the heap, so they count too. */
  private limitMemory(reporter: Reporter): void {
    let heapBytes = this.emscripten.HEAP32.byteLength;
    let fileBytes = 0;
    reporter.useMemory(heapBytes);
    this.onHeapRequest = (bytes): void => {
      heapBytes = bytes;
      reporter.useMemory(heapBytes + fileBytes);
    };
    const { MEMFS } = this.emscripten.FS.filesystems;
    for (const name of ["expandFileStorage", "resizeFileStorage"] as const) {
      const resize = MEMFS[name];
      MEMFS[name] = (file, bytes): void => {
        const before = file.contents.length;
        reporter.useMemory(heapBytes + fileBytes + bytes - before);
        resize(file, bytes);
        fileBytes += file.contents.length - before;
      };
    }
  }
}
