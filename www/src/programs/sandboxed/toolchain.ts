// Clang and its linker, on files in memory. The build uses it too, to precompile bits/stdc++.h.
import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Files } from "../packs.ts";

export type CLanguage = "c" | "cpp";

/** The build makes these from the files in scripts/languages/. */
export const SUPPORT = "support.o";
export const LIBRARY = "library.o";
export const PRECOMPILED = "stdc++.pch";

const COMMON_FLAGS = [
  "--sysroot=/usr",
  "-resource-dir=/usr",
  "-O2",
  "-msimd128",
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_MMAN",
  "-D_WASI_EMULATED_GETPID",
];

/** The precompiled header serves only programs that have the same flags as it had. */
export const FLAGS: Record<CLanguage, string[]> = {
  c: ["clang", ...COMMON_FLAGS, "-std=gnu17"],
  cpp: [
    "clang++",
    ...COMMON_FLAGS,
    "-std=gnu++20",
    "-fno-exceptions",
    // GCC's library still has these.
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  ],
};

const LONGEST_LOG = 100_000;

/** The shim copies a whole file at each write, and an object file holds every zero of a global array. */
class DoublingFile extends OpenFile {
  override fd_write(bytes: Uint8Array): ReturnType<OpenFile["fd_write"]> {
    const { data } = this.file;
    const end = Number(this.file_pos) + bytes.length;
    if (end > data.buffer.byteLength) {
      this.file.data = new Uint8Array(new ArrayBuffer(2 * end), 0, end);
      this.file.data.set(data);
    } else if (end > data.length) {
      this.file.data = new Uint8Array(data.buffer, 0, end);
    }
    return super.fd_write(bytes);
  }
}

class Root extends PreopenDirectory {
  override path_open(...request: Parameters<PreopenDirectory["path_open"]>): {
    ret: number;
    fd_obj: Fd | null;
  } {
    const { ret, fd_obj: opened } = super.path_open(...request);
    const isNew = opened instanceof OpenFile && opened.file.data.buffer.byteLength === 0;
    return { ret, fd_obj: isNew ? new DoublingFile(opened.file) : opened };
  }
}

export class Toolchain {
  /** The start of all that the tools have printed. */
  log = "";
  private readonly root = new Root("/", new Map());

  constructor(
    private readonly llvm: WebAssembly.Module,
    files: Files,
  ) {
    for (const [path, bytes] of Object.entries(files)) this.write(path, bytes);
  }

  write(path: string, bytes: Uint8Array): void {
    const folders = path.split("/");
    const name = folders.pop() as string;
    let folder = this.root.dir;
    for (const part of folders) {
      if (!folder.contents.has(part)) folder.contents.set(part, new Directory([]));
      folder = folder.contents.get(part) as Directory;
    }
    // The constructor would copy the bytes.
    folder.contents.set(name, Object.assign(new File([]), { data: bytes }));
  }

  /** A file of the top folder. */
  read(name: string): Uint8Array<ArrayBuffer> {
    return (this.root.dir.contents.get(name) as File).data as Uint8Array<ArrayBuffer>;
  }

  /** Whether the command succeeded. */
  async run(command: string[]): Promise<boolean> {
    const decoder = new TextDecoder();
    const printed = new ConsoleStdout((bytes) => {
      if (this.log.length < LONGEST_LOG) this.log += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), printed, printed, this.root];
    const wasi = new WASI(["llvm", ...command], [], streams, { debug: false });
    const instance = await WebAssembly.instantiate(this.llvm, { wasi_snapshot_preview1: wasi.wasiImport });
    return wasi.start(instance as Parameters<WASI["start"]>[0]) === 0;
  }
}
