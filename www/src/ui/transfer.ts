// Handing text and pictures to the user, and taking their files.
import { h, render, type VNode } from "preact";

/** Long enough for the browser to have started the download. */
const KEEP_DOWNLOAD_MS = 60_000;
const FRAMES_TO_PAINT = 3;
const IMAGE_SCALE = 1.5;

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

export const UNREADABLE = "The browser could not read the file.";

/** Honours a UTF-8 or UTF-16 byte-order mark. */
export function decoded(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error(UNREADABLE));
    reader.readAsText(blob);
  });
}

/** Asks for one file for a known purpose. The page's `#files` input guesses a file's purpose. */
export function chooseFile(take: (file: File) => void, accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = (): void => {
    if (input.files?.[0]) take(input.files[0]);
  };
  input.click();
}

/**
 * Says whether the browser allowed it. Call it in the click itself, with a promise for what is
 * not ready: Safari allows a write only inside the gesture.
 */
export async function copy(contents: string | Promise<string | Blob>, type = "text/plain"): Promise<boolean> {
  try {
    const blob = Promise.resolve(contents).then((ready) => new Blob([ready], { type }));
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}

/** What to tell the user after `copy`. */
export function copyOutcome(what: string, isCopied: boolean): string {
  return isCopied ? `${what} copied.` : "The browser did not allow copying.";
}

/** Lets a board that draws in an effect, or on a canvas, finish. */
export async function painted(): Promise<void> {
  for (let frame = 0; frame < FRAMES_TO_PAINT; frame++) await new Promise(requestAnimationFrame);
}

function propertiesIn(owner: object): string[] {
  const { style = [], cssRules = [] } = owner as Partial<CSSStyleRule>;
  return [...Array.from(style), ...Array.from(cssRules).flatMap(propertiesIn)];
}

/** A PNG of boards side by side, dark on light, each with a sentence under it. */
export async function imageOf(pictures: { board: VNode; caption: string }[]): Promise<Blob> {
  const { domToBlob } = await import("modern-screenshot");
  // The library's own search for fonts makes a style element, which the page's policy refuses.
  const typeface = await import("@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline");
  const cssText = `@font-face { font-family: Inter; font-weight: 100 900; src: url(${typeface.default}) }`;
  const holder = Object.assign(document.createElement("div"), { className: "off-screen", inert: true });
  document.body.append(holder);
  try {
    const parts = pictures.flatMap(({ board, caption }) => [
      h("div", { class: "board-box" }, board),
      h("p", null, caption),
    ]);
    render(h("div", { class: "board-image light" }, ...parts), holder);
    await painted();
    // Copying every property that the browser knows, for each cell and sign, takes seconds.
    const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin));
    const used = new Set(sheets.flatMap(propertiesIn).filter((name) => !name.startsWith("--")));
    const options = { scale: IMAGE_SCALE, includeStyleProperties: [...used], font: { cssText } };
    return await domToBlob(holder.firstElementChild as HTMLElement, options);
  } finally {
    render(null, holder);
    holder.remove();
  }
}

/** The address of this site with a link's fragment, which names the puzzle and the mode itself. */
export function linkAddress(fragment: string): string {
  return `${location.origin}${location.pathname}#${fragment}`;
}
