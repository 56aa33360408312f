// Turning a file into the text that the readers take.
import { following, type Job } from "../worker/task.ts";

/** A larger file would not fit in a string. */
const MAX_FILE_BYTES = 500 << 20;

export interface GivenText {
  text: string;
  name: string;
}

/** Honours a UTF-8 or UTF-16 byte-order mark. */
function decoded(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error("The browser could not read the file."));
    reader.readAsText(blob);
  });
}

export async function readFile(job: Job, file: File): Promise<GivenText> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`The page opens files of up to ${MAX_FILE_BYTES >> 20} MB.`);
  const isMatFile = /^MATLAB \d\.\d MAT-file/.test(await decoded(file.slice(0, 32)));
  const text = isMatFile
    ? await job.workers
        .background()
        .run("matFileText", [new Uint8Array(await file.arrayBuffer())], following(job, "Reading…"))
    : await decoded(file);
  return { text, name: file.name };
}
