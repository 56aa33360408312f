// Contest's part of Help.
import type { JSX } from "preact";
import { LANGUAGES } from "../programs/languages.ts";

export function Help(): JSX.Element {
  return (
    <>
      <h3>Test a program</h3>
      <ul class="help-list">
        <li>
          Read <b>Problem</b>. Under <b>My program</b>, write Python, C or C++, or paste or drop your own.
        </li>
        <li>
          <b>Run tests</b> judges it in this browser. If it fails, the smallest failing input opens on the
          board.
        </li>
        <li>
          <b>Watch my program</b> draws each position that your program passes to <code>show</code>.
        </li>
        <li>
          In the editor, Ctrl+Enter runs the tests, Tab indents and Ctrl+/ makes a comment. To leave it, press
          Esc and then Tab.
        </li>
      </ul>
      <h3>Check an output</h3>
      <ul class="help-list">
        <li>
          Paste or drop an input anywhere on the page. <b>Solve</b> gives our answers to it.
        </li>
        <li>Then paste or drop your program's output, to see each case that it gets wrong, and why.</li>
        <li>
          <b>Runs</b> keeps each run and each output, to compare them.
        </li>
      </ul>
      <h3>Languages</h3>
      <ul class="help-list">
        <li>Python: {LANGUAGES.python.missing}</li>
        <li>C and C++: {LANGUAGES.cpp.missing}</li>
        <li>
          Rust runs as a .wasm file. For any other language, use <code>gridwright test</code> on the command
          line.
        </li>
      </ul>
    </>
  );
}
