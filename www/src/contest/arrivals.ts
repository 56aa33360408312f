// The ways in: pasting, dropping, and the page's one file input.
import { isTyping } from "../ui/keys.ts";
import { reader } from "./input.ts";
import { type Role, receive } from "./intake.ts";

/** A larger file would not fit in a string. */
const MAX_FILE_BYTES = 500 << 20;

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
let pickingFor: Role | undefined;

export function pickFile(role?: Role): void {
  pickingFor = role;
  picker.click();
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`The page opens files of up to ${MAX_FILE_BYTES >> 20} MB.`);
  const contents = await file.arrayBuffer().catch(() => {
    throw new Error(`The browser could not read “${file.name}”.`);
  });
  const decode = (): Promise<string> => reader.call("contestDecode", new Uint8Array(contents));
  // A worker that is lost on the way has a replacement.
  return decode().catch(decode);
}

function receiveFiles(files: FileList, role?: Role): void {
  // An input and its output may come together, and the output needs the input first.
  const rank = (file: File): number => Number(/out|ans/i.test(file.name));
  for (const file of [...files].sort((a, b) => rank(a) - rank(b))) receive(textOf(file), file.name, role);
}

function receiveTransfer(event: Event, transfer: DataTransfer | null): void {
  if (!transfer || event.defaultPrevented) return;
  // A spreadsheet puts a picture of its cells beside their text; a file manager, a file's name.
  const text = transfer.getData("text/plain");
  const [file] = transfer.files;
  const isFile = file && !(text.trim() && file.type.startsWith("image/"));
  if (!isFile && (isTyping(event) || !text.trim())) return;
  event.preventDefault();
  document.querySelector("dialog")?.close();
  if (isFile) receiveFiles(transfer.files);
  else receive(text);
}

export function listenForArrivals(): void {
  picker.setAttribute("aria-label", "Contest file");
  document.body.append(picker);
  picker.addEventListener("change", () => {
    if (picker.files) receiveFiles(picker.files, pickingFor);
    pickingFor = undefined;
    // Otherwise choosing the same file again would not count as a change.
    picker.value = "";
  });
  picker.addEventListener("cancel", () => {
    pickingFor = undefined;
  });
  addEventListener("paste", (event) => receiveTransfer(event, event.clipboardData));

  // Text that is dragged within the page is a slip of the hand, not input.
  let isOwnDrag = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      isOwnDrag = type === "dragstart";
    });
  }
  const invite = (isInviting: boolean): boolean => document.body.classList.toggle("contest-drop", isInviting);
  addEventListener("dragover", (event) => {
    const isWanted = !isTyping(event) || event.dataTransfer?.types.includes("Files") === true;
    if (invite(isWanted && !isOwnDrag)) event.preventDefault();
  });
  addEventListener("dragleave", (event) => event.relatedTarget || invite(false));
  addEventListener("drop", (event) => {
    invite(false);
    if (!isOwnDrag) receiveTransfer(event, event.dataTransfer);
  });
}
