// What takes too long for `npm test`: random walks, installs outside the checkout, Firefox and Octave.
import "./build.ts";
import { ensureChromium, ensureFirefox } from "./browsers.ts";
import { fail, findOnPath, installWithApt, runTool } from "./shell.ts";

ensureChromium();
ensureFirefox();
if (!findOnPath(["octave-cli"]) && !installWithApt(["octave"])) {
  fail("This check needs GNU Octave: install it from https://octave.org.");
}
runTool("@playwright/test", "playwright", ["test", "--grep", "@long"]);
runTool("vitest", "vitest", ["run", "--dir", "tests/release", "--no-file-parallelism"]);
