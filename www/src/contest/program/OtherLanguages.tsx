// What stands in place of the editor for a language that the page cannot compile.
import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import { LANGUAGES, RUST_COMMAND } from "../../programs/languages.ts";
import type { ProgramFields } from "../../state/programs.ts";
import { Button } from "../../ui/Button.tsx";
import { counted } from "../../ui/figures.ts";
import type { Contest } from "../contest.ts";

export function OtherLanguages({
  contest,
  fields,
}: {
  contest: Contest;
  fields: ProgramFields;
}): JSX.Element {
  const { kind, name, bytes } = fields;
  return (
    <section class="program-other stack" aria-label="Other languages">
      {bytes && (
        <p class="card accent">
          <b translate={false}>{name}</b>, of {counted(bytes.length, "byte")}, is your program.
        </p>
      )}
      <h3>Rust, and others that compile to WebAssembly</h3>
      <p>Make a WASI file on your computer, and drop it here. For Rust:</p>
      <pre translate={false}>{RUST_COMMAND}</pre>
      <p class="muted">{LANGUAGES.wasm.missing}</p>
      <Button label="Open a .wasm file" icon={Upload} onClick={() => contest.workspace.chooseFile()} />
      <h3>Java, MATLAB and any other language</h3>
      <p>The page cannot run these. Gridwright's command line gives any program the same tests:</p>
      <pre translate={false}>gridwright test {kind} -- java Main.java</pre>
      <p>Or run it yourself on an input, and paste what it prints under My output.</p>
    </section>
  );
}
