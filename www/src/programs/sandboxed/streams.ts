// What a compiled program can open: its standard streams, and a folder with nothing in it.
import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import type { Reporter } from "./reporter.ts";

/** The C library writes each line to a terminal by itself, which is slow. Judges give it a pipe. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

class Input extends OpenFile {
  constructor(private readonly reporter: Reporter) {
    super(new File(new TextEncoder().encode(reporter.job.input), { readonly: true }));
  }

  override fd_read(size: number): ReturnType<OpenFile["fd_read"]> {
    this.reporter.hasReadInput = true;
    return super.fd_read(size);
  }

  /** How mmap reads. */
  override fd_pread(size: number, offset: bigint): ReturnType<OpenFile["fd_pread"]> {
    this.reporter.hasReadInput = true;
    return super.fd_pread(size, offset);
  }

  // A longer file would take memory outside the limit.
  override fd_allocate = (): number => wasi.ERRNO_BADF;
  override fd_filestat_set_size = (): number => wasi.ERRNO_BADF;
}

/** A failed freopen is silent, and would leave a contestant with no clue. */
class NoFiles extends PreopenDirectory {
  constructor(private readonly reporter: Reporter) {
    super("/", new Map());
  }

  override path_open(_: number, path: string): { ret: number; fd_obj: null } {
    const note = `${path}: no such file or directory. A program has only standard input and output here.\n`;
    this.reporter.write("stderr", new TextEncoder().encode(note));
    return { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }

  override path_create_directory = (): number => wasi.ERRNO_ROFS;
  override path_link = (): number => wasi.ERRNO_ROFS;
}

export function streamsOf(reporter: Reporter, onStderr: (bytes: Uint8Array) => void): Fd[] {
  const stdout = new Pipe((bytes) => reporter.write("stdout", bytes));
  const stderr = new Pipe((bytes) => {
    reporter.write("stderr", bytes);
    onStderr(bytes);
  });
  return [new Input(reporter), stdout, stderr, new NoFiles(reporter)];
}
