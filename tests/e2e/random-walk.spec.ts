// A seeded walk of clicks, keys, pastes and reloads raises no error, and leaves every game whole.
// It is long, so only `npm run test:release` runs it.
import { SAMPLES } from "../samples.ts";
import { button, expect, open, openDialog, paste, tab, test } from "./support.ts";

const ACTIONS_PER_WALK = 600;
const KEYS = [
  ..."1234567890bcehjkpszx+-? ",
  ...[
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Shift+ArrowRight",
    "Shift+Digit4",
    "Control+Digit5",
  ],
  ...["Enter", "Backspace", "Delete", "Escape", "Escape", "Escape", "Tab", "Home", "End"],
  ...["Control+z", "Control+z", "Control+y", "Control+a"],
];
const TEXTS = [
  ...SAMPLES.flatMap(({ input }) => [input, input, input.slice(0, -9)]),
  '{"n": 9, "queens": [[0, 0], [1, 1]], "blocked": [[4, 4]]}',
  "3 2 1 400",
  "4\n1 3 0 2",
  "<script>alert(1)</script>",
];
const CONTROLS = "button, summary, [type=checkbox], [type=range], [role=rowgroup], .contest-editor";

function generator(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Takes away what would differ between two walks of one seed, and makes hidden failures errors. */
function prepare() {
  window.print = () => {};
  const { getRandomValues } = Crypto.prototype;
  // The page draws one number for a puzzle's seed, and two for an id, which must stay unique.
  Crypto.prototype.getRandomValues = function (array) {
    return array.length === 1 ? array.fill(globalThis.nextSeed ?? 0) : getRandomValues.call(this, array);
  };

  globalThis.unanswered = 0;
  globalThis.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", () => globalThis.unanswered--);
    }
    postMessage(...details) {
      globalThis.unanswered++;
      super.postMessage(...details);
    }
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    const opened = transaction.apply(this, details);
    globalThis.unanswered++;
    for (const end of ["complete", "abort"]) opened.addEventListener(end, () => globalThis.unanswered--);
    return opened;
  };

  // A lost worker, a bad save and a caught exception show only as notices.
  const alarming = /restarted|damaged|not being saved|undefined|null|is not a |not iterable|Invalid|abort/;
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll(".notices [role=alert]")) {
      if (alarming.test(textContent)) console.error(textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Waits until the workers and the database have answered. Work that does not end, as a watched run's, gets 30 frames. */
async function settle(nextSeed: number) {
  let quiet = 0;
  for (let frames = 0; frames < 30 && quiet < 3; frames++) {
    await new Promise(requestAnimationFrame);
    quiet = globalThis.unanswered === 0 && document.querySelector(".frame, .contest") ? quiet + 1 : 0;
  }
  globalThis.nextSeed = nextSeed;
}

/**
 * A point on something that can be used, other than what opens the browser's own windows. It is
 * chosen by name, so that one more control on the page, such as a notice's, seldom changes the choice.
 */
function somewhere([selector, which, x, y]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const withoutTimes = (text) => text.replace(/[\d.,]+ [µm]?s/g, "");
  const nameOf = (element) => withoutTimes(element.ariaLabel ?? element.textContent).slice(0, 30);
  const rank = (element) =>
    [...nameOf(element)].reduce(
      (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 1,
      which * 2 ** 31,
    );
  const [element] = [...scope.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !/file|Import/.test(nameOf(each)))
    .sort((a, b) => rank(a) - rank(b));
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box ? [box.x + x * box.width, box.y + y * box.height, nameOf(element)] : [2, 2, "nothing"];
}

for (const seed of [1, 2, 3]) {
  test(`random walk ${seed}`, { tag: "@long" }, async ({ page, pageErrors }) => {
    test.setTimeout(900_000);
    const random = generator(seed);
    page.on("filechooser", () => {});
    const loading = new Set();
    page.on("request", (request) => request.url().endsWith(".js") && loading.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => loading.delete(request));
    page.on("load", () => loading.clear());
    await page.addInitScript(prepare);
    await page.clock.setFixedTime("2026-03-01T12:00");
    await open(page, SAMPLES[seed % 3].title);

    const done = [];
    for (let action = 0; action < ACTIONS_PER_WALK; action++) {
      // Every action draws the same amount, so that none shifts the draws of those after it.
      const roll = random();
      const which = random();
      const x = random();
      const y = random();
      const pick = (items) => items[Math.floor(which * items.length)];
      const spot = (selector: string, ...place) => page.evaluate(somewhere, [selector, which, ...place]);
      await page.evaluate(settle, action);
      // A mode or a dialog that opens for the first time has to be loaded.
      for (let tries = 0; loading.size > 0 && tries < 20; tries++) await page.evaluate(settle, action);
      if (roll < 0.5) {
        const [left, top, name] = await spot(roll < 0.3 ? CONTROLS : ".board-box", x, y);
        done.push(`click ${name} at ${Math.round(left)}, ${Math.round(top)}`);
        await page.mouse.click(left, top);
      } else if (roll < 0.54) {
        const from = await spot(".board-box", x, y);
        const to = await spot(".board-box", y, x);
        done.push(`drag from ${from.slice(0, 2)} to ${to.slice(0, 2)}`);
        await page.mouse.move(from[0], from[1]);
        await page.mouse.down();
        await page.mouse.move(to[0], to[1], { steps: 2 });
        await page.mouse.up();
      } else if (roll < 0.95) {
        done.push(`press ${pick(KEYS)}`);
        await page.keyboard.press(pick(KEYS));
      } else if (roll < 0.965) {
        done.push(`paste ${JSON.stringify(pick(TEXTS).slice(0, 30))}`);
        await paste(page, pick(TEXTS));
      } else {
        done.push(roll < 0.993 ? "back to Play" : "reload");
        // Without waiting for the tab, which a presentation hides.
        const play = () => tab(page, "Play").evaluateAll((found) => found[0]?.click());
        await (roll < 0.993 ? play() : page.reload());
      }
      expect(pageErrors, `after action ${action}:\n${done.slice(-25).join("\n")}`).toEqual([]);
    }

    await page.goto("./");
    await tab(page, "Play").click();
    for (const { title } of SAMPLES) {
      await tab(page, title).click();
      await expect(page.locator(".play-board")).toBeVisible();
      if (await button(page, "Done").isVisible()) await button(page, "Done").click();
      const progress = await page.locator(".frame-status > .muted").textContent();
      let undone = 0;
      for (; await button(page, "Undo").isEnabled(); undone++) await page.keyboard.press("Control+z");
      for (; undone > 0; undone--) await page.keyboard.press("Control+y");
      // Undoing a change of the clues opens the editor.
      if (await button(page, "Done").isVisible()) await button(page, "Done").click();
      await page.reload();
      await expect(page.locator(".frame-status > .muted")).toHaveText(progress);
    }
    await openDialog(page, "Saved games");
  });
}
