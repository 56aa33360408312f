// Handing text and pictures to the user.
import { notify } from "../state/notices.ts";

export function download(name: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Says whether the browser allowed it. */
export function copy(text: string): Promise<boolean> {
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  return written.then(
    () => true,
    () => false,
  );
}

export async function copyAndTell(what: string, text: string): Promise<void> {
  if (await copy(text)) notify(`${what} copied.`);
  else notify("The browser did not allow copying.", { problem: true });
}

/** A PNG of what `paint` draws on white. */
export function paintedImage(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  return new Promise((resolve, reject) => {
    const refuse = (): void => reject(new Error("The browser could not draw the image."));
    if (!context) return refuse();
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    paint(context);
    canvas.toBlob((blob) => (blob ? resolve(blob) : refuse()));
  });
}
