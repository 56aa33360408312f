// Makes a contestant's program ready to run.
import type { Prepare } from "./program.ts";
import { preparePython } from "./python.ts";

export const prepare: Prepare = async (program, options) => {
  options.signal.throwIfAborted();
  if (program.language === "python") return preparePython(program.source, options);
  throw new Error("Only Python runs in the page.");
};
