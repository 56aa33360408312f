// All three puzzles in all three modes in WebKitGTK, which has Safari's engine. It exists only on Linux.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, By, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { type PreviewServer, preview } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { ensureWebKit } from "../../scripts/browsers.ts";
import { SAMPLES } from "../samples.ts";
import { PROGRAMS_TIMEOUT, testPrograms } from "./programs.ts";

const PATIENTLY = { timeout: 20_000, interval: 50 };
const RECORD_ERRORS = `window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.blockedURI)));
  }`;

const driverProgram = ensureWebKit();

describe.skipIf(!driverProgram)("in WebKit", () => {
  let scratch: string;
  let server: PreviewServer;
  let driver: ChildProcess;
  let driverUrl: string;
  let browser: WebDriver;

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
    server = await preview();
    const port = await findFreePort();
    const display = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
    // Detached, it leads a process group, through which the display and the browser are ended too.
    driver = spawn("xvfb-run", [...display, driverProgram, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, TMPDIR: scratch },
    });
    driverUrl = `http://127.0.0.1:${port}`;
    await waitForServer(driverUrl, PATIENTLY.timeout);
  }, 60_000);

  afterAll(async () => {
    process.kill(-driver.pid);
    await server.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  // A new session has nothing saved.
  beforeEach(async () => {
    browser = await new Builder().usingServer(driverUrl).forBrowser("MiniBrowser").build();
    await browser.manage().window().setRect({ width: 1280, height: 900 });
    await browser.get(server.resolvedUrls.local[0]);
    await browser.executeScript(RECORD_ERRORS);
  }, 60_000);

  afterEach(() => browser.quit());

  const find = (selector: string) => browser.findElement(By.css(selector));
  const expectText = (selector: string) =>
    expect.poll(() => find(selector).getProperty("textContent"), PATIENTLY);
  const named = (name: string) => `//button[.="${name}" or @aria-label="${name}"]`;
  const enabled = (name: string) => browser.findElement(By.xpath(`${named(name)}[not(@aria-disabled)]`));
  const press = (name: string) => vi.waitFor(() => enabled(name).click(), PATIENTLY);

  test.each(SAMPLES)("$title is solved, watched, played and saved", async ({ title, input, isAnswer }) => {
    const file = join(scratch, "input");
    writeFileSync(file, input);
    await vi.waitFor(() => find("input[type=file]").sendKeys(file), PATIENTLY);
    await expectText(".contest-title").toMatch(/^\d+ case/);
    await expectText("header [aria-selected=true]").toBe(title);
    await press("Solve");
    await vi.waitFor(() => enabled("Download output"), PATIENTLY);
    await press("Our output");
    const output = async () => {
      const editor = await find(".contest-text:not([hidden]) .contest-editor").getShadowRoot();
      const lines = await editor.findElements(By.css(".cm-line"));
      return (await Promise.all(lines.map((line) => line.getProperty("textContent")))).join("\n");
    };
    await expect.poll(output, PATIENTLY).toSatisfy(isAnswer);

    await press("Watch");
    await press("Step forward");
    await press("Go to the start");
    await expectText(".timeline-place").toMatch(/^Step 0 of/);
    await press("Step forward");
    await expectText(".timeline-place").toMatch(/^Step 1 of/);
    await expectText("[aria-label=Pseudo-code] [aria-current]").toMatch(/\w/);

    await press("Play");
    await press("Hint");
    await expectText("section[aria-label=Hint]").toMatch(/\w/);
    const followHint = async () => {
      await find("section[aria-label=Hint] .primary").click();
      await enabled("Undo");
    };
    await vi.waitFor(followHint, PATIENTLY);
    expect(await browser.executeScript("return errors")).toEqual([]);

    await browser.navigate().refresh();
    await press("Undo");
    await vi.waitFor(() => enabled("Redo"), PATIENTLY);
  });

  test("the digits of Sumdoku's rule picture stand in the middle of their cells", async () => {
    await press("Help");
    await expectText(".sd-rule [role=img]").toBe("26");
    const picture = await find(".sd-rule [role=img]").getRect();
    const digit = await find(".sd-rule [role=img] span").getRect();
    expect((digit.y + digit.height / 2 - picture.y) / picture.height).toBeCloseTo(0.25, 1);
  });

  const visit = async (url: string) => {
    await browser.manage().setTimeouts({ script: PROGRAMS_TIMEOUT });
    await browser.get(url);
    return (expression) => browser.executeScript(`return ${expression}`);
  };
  // WebKit lets a stopped program loop on, unless it leaves WebAssembly now and then.
  const threads = () => String(execFileSync("ps", ["-L", "-o", "stat,comm", "-s", `${driver.pid}`]));
  testPrograms(visit, async () => {
    expect(threads()).toContain("WebCore: Worker");
    await expect.poll(threads, PATIENTLY).not.toMatch(/^R.*WebCore: Worker/m);
  });
});
