// A worker in which a program can do no harm.
//
// It is loaded from a data: address, so it has no origin and can open none of the site's storage.
// It is made by the frame sandbox.html, so it inherits that frame's policy, which lets it reach no
// host. A frame with the `sandbox` attribute would do both, but the service worker cannot serve one.
import { type Remote, wrap } from "comlink";
import type { Report } from "./sandboxed/reporter.ts";
import type { Services } from "./sandboxed/worker.ts";

/** Set by the build: sandboxed/worker.ts and all that it imports. */
declare const SANDBOX_SCRIPT: string;

type Frame = Window & typeof globalThis;

const CANNOT_START = "The sandbox for programs could not be started. Check your connection, and try again.";

let frame: Promise<Frame> | undefined;

function openFrame(): Promise<Frame> {
  const element = document.createElement("iframe");
  element.hidden = true;
  element.src = "sandbox.html";
  document.body.append(element);
  return new Promise((resolve, reject) => {
    element.onload = (): void => {
      // A host's error page would lack the policy.
      if (element.contentDocument?.getElementById("sandbox")) {
        resolve(element.contentWindow as Frame);
        return;
      }
      element.remove();
      frame = undefined;
      reject(new Error(CANNOT_START));
    };
  });
}

/** Settles as `work` does, or rejects as soon as the signal aborts. */
export function abortable<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export class Sandbox {
  onReport: (report: Report) => void = () => {};
  private readonly services: Remote<Services>;
  private readonly closed = new AbortController();

  private constructor(private readonly worker: Worker) {
    this.services = wrap(worker);
    worker.addEventListener("message", ({ data }) => {
      if (data?.report && !this.closed.signal.aborted) this.onReport(data.report);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close(new Error(CANNOT_START, { cause: event.message }));
    });
  }

  static async open(): Promise<Sandbox> {
    frame ??= openFrame();
    const { Worker } = await frame;
    const address = `data:text/javascript,${encodeURIComponent(SANDBOX_SCRIPT)}`;
    return new Sandbox(new Worker(address, { type: "module" }));
  }

  /** If the call fails or the signal aborts, the sandbox is closed. */
  async call<Result>(
    ask: (services: Remote<Services>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    try {
      return await abortable(abortable(ask(this.services), this.closed.signal), signal);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(reason?: Error): void {
    this.worker.terminate();
    this.closed.abort(reason);
  }
}
