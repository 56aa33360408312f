// A seeded walk of clicks, keys, pastes, undos and reloads raises no error, and can be undone.
import { SAMPLES } from "../samples.ts";
import { button, expect, open, paste, shareLink, tab, test } from "./support.ts";

const ACTIONS_PER_WALK = 1000;
const KEYS = [
  ..."1234567890bcehjkwxz+-? ",
  ...[
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Shift+ArrowRight",
    "Shift+Digit4",
    "Control+Digit5",
  ],
  ...["Enter", "Backspace", "Delete", "Escape", "Escape", "Tab", "Home", "End"],
  ...["Control+z", "Control+z", "Control+y", "Control+a"],
];
const TEXTS = [
  ...SAMPLES.flatMap(({ input }) => [input, input, input.slice(0, -9)]),
  '{"n": 9, "queens": [[0, 0], [1, 1]], "blocked": [[4, 4]]}',
  "3 2 1 400",
  "4\n1 3 0 2",
  "<script>alert(1)</script>",
];
const TITLES = SAMPLES.map(({ title }) => title);

function generator(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A point on something that can be used, other than what opens the browser's own windows. */
function somewhere(page, selector: string, [which, x, y]: number[]) {
  return page.evaluate(
    ([selector, which, x, y]) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const usable = [...scope.querySelectorAll(selector)].filter(
        (element) => element.checkVisibility() && !/Print|Open a? ?file/i.test(element.textContent),
      );
      const element = usable[Math.floor(which * usable.length)];
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box ? [box.x + x * box.width, box.y + y * box.height] : [2, 2];
    },
    [selector, which, x, y],
  );
}

/** A lost worker, a bad save and a caught exception show only as notices. This makes them errors. */
function raiseAlarmingNotices() {
  const alarming = /restarted|damaged|cannot be saved|undefined|null|is not a |not iterable|Invalid/;
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll(".notices [role=alert]")) {
      if (alarming.test(textContent)) console.error(textContent);
    }
  }).observe(document, { childList: true, subtree: true });
}

async function boards(page) {
  const links = [];
  for (const title of TITLES) {
    await tab(page, title).click();
    links.push(await shareLink(page));
  }
  return links;
}

for (const seed of [1, 2, 3]) {
  test(`random walk ${seed}`, async ({ page, pageErrors }) => {
    test.setTimeout(900_000);
    const random = generator(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const spot = (selector: string) => somewhere(page, selector, [random(), random(), random()]);
    page.on("filechooser", () => {});
    await page.addInitScript("window.print = () => {}");
    await page.addInitScript(raiseAlarmingNotices);
    await open(page);
    const start = await boards(page);

    for (let action = 0; action < ACTIONS_PER_WALK; action++) {
      const roll = random();
      if (roll < 0.3)
        await page.mouse.click(
          ...(await spot("button, summary, [type=checkbox], [type=range], [role=option], textarea")),
        );
      else if (roll < 0.5) await page.mouse.click(...(await spot(".board")));
      else if (roll < 0.54) {
        await page.mouse.move(...(await spot(".board")));
        await page.mouse.down();
        await page.mouse.move(...(await spot(".board")), { steps: 2 });
        await page.mouse.up();
      } else if (roll < 0.965) await page.keyboard.press(pick(KEYS));
      else if (roll < 0.993) await paste(page, pick(TEXTS));
      else await page.reload();
      if (pageErrors.length > 0) throw new Error(`After action ${action}: ${pageErrors[0]}`);
    }

    await page.reload();
    for (const title of TITLES) {
      await tab(page, title).click();
      for (let undo = 0; undo < ACTIONS_PER_WALK && (await button(page, "Undo").isEnabled()); undo++) {
        await page.keyboard.press("Control+z");
      }
    }
    expect(await boards(page)).toEqual(start);
  });
}
