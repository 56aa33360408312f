// Tells the page what a running program writes and how it ends, and holds it to its limits.
//
// Without shared memory, whatever is held back here is lost if the program is stopped in a loop.
// But a message for each write would swamp the page. So writes go out at once while they are few,
// and in batches when they are many; `flush` sends the rest whenever the program lets us run.
import type { Ending, Limits } from "../program.ts";

export interface Job {
  input: string;
  limits: Limits;
  wantsAllStderr: boolean;
}

type Stream = "stdout" | "stderr";

type News =
  | { type: "started" }
  | { type: Stream; bytes: Uint8Array }
  | { type: "ended"; ending: Ending; seconds: number; ignoredInput: boolean };

export type Report = News & { peakBytes: number };

export const MEGABYTE = 2 ** 20;
export const STDERR_TAIL = 8192;
const MOST_STDERR = 256 * MEGABYTE;
const BATCH_BYTES = 256 * 1024;
/** So many writes of a stream go out singly. After that, one message goes out in each interval. */
const SINGLE_WRITES = 500;
/** More where standard error holds the steps to watch, and the run is not timed. */
const SINGLE_STEPS = 10_000;
const INTERVAL_MS = 20;

/** Unwinds a program that has been given its ending. */
export class Stopped extends Error {}

class Batch {
  readonly bytes = new Uint8Array(BATCH_BYTES);
  length = 0;
  writes = 0;
  total = 0;
}

export class Reporter {
  /** Told whether any writes are being held back. */
  onHolding: (isHolding: boolean) => void = () => {};
  hasReadInput = false;
  private readonly batches = { stdout: new Batch(), stderr: new Batch() };
  private startedAt = 0;
  private sentAt = 0;
  private peakBytes = 0;
  private isHolding = false;
  private hasEnded = false;

  constructor(
    readonly job: Job,
    private readonly post: (report: Report) => void,
  ) {}

  get seconds(): number {
    return (performance.now() - this.startedAt) / 1000;
  }

  private get isOverMemory(): boolean {
    return this.peakBytes > this.job.limits.megabytes * MEGABYTE;
  }

  start(): void {
    this.send({ type: "started" });
    this.startedAt = performance.now();
  }

  write(stream: Stream, bytes: Uint8Array): void {
    if (this.hasEnded) throw new Stopped();
    const batch = this.batches[stream];
    const stderrLimit = this.job.wantsAllStderr ? MOST_STDERR : Number.POSITIVE_INFINITY;
    const room = (stream === "stdout" ? this.job.limits.outputBytes : stderrLimit) - batch.total;
    let rest = bytes.length > room ? bytes.subarray(0, room) : bytes;
    batch.total += rest.length;
    while (rest.length > BATCH_BYTES - batch.length) {
      const fitting = BATCH_BYTES - batch.length;
      batch.bytes.set(rest.subarray(0, fitting), batch.length);
      batch.length = BATCH_BYTES;
      rest = rest.subarray(fitting);
      this.makeRoom(stream);
    }
    batch.bytes.set(rest, batch.length);
    batch.length += rest.length;
    if (bytes.length > room) this.stop({ type: "too-much-output" });
    batch.writes += 1;
    if (batch.writes <= (this.job.wantsAllStderr ? SINGLE_STEPS : SINGLE_WRITES)) {
      this.sendBatch(stream);
    } else {
      this.setHolding(true);
      this.tick();
    }
  }

  /** Call it often. It sends the writes that have waited long enough, and stops a late program. */
  tick(): void {
    const now = performance.now();
    if (now - this.sentAt < INTERVAL_MS) return;
    this.sentAt = now;
    this.flush();
    if (this.seconds > this.job.limits.seconds) this.stop({ type: "out-of-time" });
  }

  flush(): void {
    this.sendBatch("stdout");
    this.sendBatch("stderr");
    this.setHolding(false);
  }

  notePeak(bytes: number): void {
    this.peakBytes = Math.max(this.peakBytes, bytes);
  }

  /** Stops the program if it has, or asks for, too much memory in all. */
  useMemory(bytes: number): void {
    this.notePeak(bytes);
    if (this.isOverMemory) this.stop({ type: "out-of-memory" });
  }

  /** Only the first ending counts. */
  end(ending: Ending, seconds: number = this.seconds): void {
    if (this.hasEnded) return;
    this.flush();
    const ignoredInput = this.job.input !== "" && !this.hasReadInput;
    this.send({
      type: "ended",
      ending: this.isOverMemory ? { type: "out-of-memory" } : ending,
      seconds,
      ignoredInput,
    });
    this.hasEnded = true;
  }

  private stop(ending: Ending): never {
    this.end(ending);
    throw new Stopped();
  }

  private setHolding(isHolding: boolean): void {
    if (isHolding !== this.isHolding) this.onHolding(isHolding);
    this.isHolding = isHolding;
  }

  private keepsOnlyTail(stream: Stream): boolean {
    return stream === "stderr" && !this.job.wantsAllStderr;
  }

  private makeRoom(stream: Stream): void {
    const batch = this.batches[stream];
    if (this.keepsOnlyTail(stream)) {
      batch.bytes.copyWithin(0, BATCH_BYTES - STDERR_TAIL);
      batch.length = STDERR_TAIL;
    } else {
      this.sendBatch(stream);
    }
  }

  private sendBatch(stream: Stream): void {
    const batch = this.batches[stream];
    if (batch.length === 0) return;
    const start = this.keepsOnlyTail(stream) ? Math.max(0, batch.length - STDERR_TAIL) : 0;
    this.send({ type: stream, bytes: batch.bytes.slice(start, batch.length) });
    batch.length = 0;
  }

  private send(news: News): void {
    if (!this.hasEnded) this.post({ ...news, peakBytes: this.peakBytes });
  }
}
