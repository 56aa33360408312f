// The parts of Play that the first board can do without.
import type { JSX } from "preact";
import { useLoaded } from "../ui/useLoaded.ts";
import type { PartProps } from "./session.ts";

type Part = (props: PartProps) => JSX.Element;

const PARTS = {
  new: async (): Promise<Part> => (await import("./NewDialog.tsx")).NewDialog,
  today: async (): Promise<Part> => (await import("./TodayDialog.tsx")).TodayDialog,
  win: async (): Promise<Part> => (await import("./WinCard.tsx")).WinCard,
};

export function LazyPart({ name, ...props }: PartProps & { name: keyof typeof PARTS }): JSX.Element | null {
  const View = useLoaded(PARTS[name], props.session.page.notices, props.onClose);
  return View ? <View {...props} /> : null;
}
