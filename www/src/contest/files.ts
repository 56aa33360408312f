// Turning a file into the text that the readers take.
import { decoded, UNREADABLE } from "../ui/transfer.ts";
import type { Job } from "../worker/task.ts";
import { readerOf } from "./input.ts";

/** A larger file would not fit in a string. */
const MAX_FILE_BYTES = 500 << 20;
/** Enough of a file to tell a MAT-file by. */
const OPENING_BYTES = 4096;

export interface GivenText {
  text: string;
  name: string;
}

export async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const buffer = await blob.arrayBuffer().catch((): never => {
    throw new Error(UNREADABLE);
  });
  return new Uint8Array(buffer);
}

async function matFileText(job: Job, file: File): Promise<string> {
  const reader = readerOf(job);
  const bytes = await bytesOf(file);
  return reader.cancellable(job.signal, () => reader.callBlocking("matFileText", bytes));
}

export async function readFile(job: Job, file: File): Promise<GivenText> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`The page opens files of up to ${MAX_FILE_BYTES >> 20} MB.`);
  const opening = await bytesOf(file.slice(0, OPENING_BYTES));
  const isMatFile = await job.workers.quick.call("isMatFile", opening);
  const text = await (isMatFile ? matFileText(job, file) : decoded(file));
  return { text, name: file.name };
}
