// Listens for what is pasted or dropped outside a text field.
import { isTyping } from "../ui/keys.ts";

export type Arrival = string | readonly File[];

export function listenForArrivals(receive: (given: Arrival) => void): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet puts a picture of its cells beside their text; a file manager, a file's name.
    const isFile = files[0] && !(text.trim() && files[0].type.startsWith("image/"));
    if (!isFile && (isTyping(event) || event.defaultPrevented || !text.trim())) return;
    event.preventDefault();
    receive(isFile ? files : text);
  };
  // Text that is dragged within the page was dragged by accident, and is ignored.
  let isOwnDrag = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => {
      isOwnDrag = type === "dragstart";
    });
  }
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => {
    if (!isOwnDrag) take(event, event.dataTransfer);
  });
  addEventListener("dragover", (event) => {
    // Preventing the default is what allows a drop.
    if (!isOwnDrag && !isTyping(event)) event.preventDefault();
  });
}
