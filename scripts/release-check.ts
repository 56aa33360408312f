// What takes too long for `npm test`: random walks, installs outside the checkout, Firefox, WebKit,
// Octave, and compiling for Windows and macOS.
import "./build.ts";
import { ensureChromium, ensureFirefox, ensureWebKit } from "./browsers.ts";
import { fail, findOnPath, installWithApt, runTool } from "./programs.ts";

ensureChromium();
ensureFirefox();
ensureWebKit();
if (!findOnPath(["octave-cli"]) && !installWithApt(["octave"])) {
  fail("This check needs GNU Octave: install it from https://octave.org.");
}
runTool("@playwright/test", "playwright", ["test", "--grep", "@long"]);
// The verbose reporter names the tests that are skipped.
runTool("vitest", "vitest", ["run", "--dir", "tests/release", "--no-file-parallelism", "--reporter=verbose"]);
