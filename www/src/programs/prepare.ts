// Makes a contestant's program ready to run.
import { prepareFile, prepareSource } from "./compiled.ts";
import { LANGUAGES, PACKS_OF } from "./languages.ts";
import { loadRuntime } from "./packs.ts";
import type { Prepare } from "./program.ts";
import { preparePython } from "./python.ts";
import { abortable } from "./sandbox.ts";

export const prepare: Prepare = async (program, options) => {
  const { signal, showsSteps = false } = options;
  signal.throwIfAborted();
  if (program.language === "wasm") return prepareFile(program.name, program.bytes, options);
  const { language, source } = program;
  const runtime = await abortable(
    loadRuntime(PACKS_OF[language], LANGUAGES[language].title, options),
    signal,
  );
  if (language === "python") return preparePython(runtime, source, options);
  return prepareSource(runtime, { language, text: source, showsSteps }, options);
};
