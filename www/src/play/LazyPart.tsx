// The parts of Play that the first board can do without.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PartProps } from "./session.ts";

type Part = (props: PartProps) => JSX.Element;

const PARTS = {
  new: async (): Promise<Part> => (await import("./NewDialog.tsx")).NewDialog,
  today: async (): Promise<Part> => (await import("./TodayDialog.tsx")).TodayDialog,
  win: async (): Promise<Part> => (await import("./WinCard.tsx")).WinCard,
};

export function LazyPart({ name, ...props }: PartProps & { name: keyof typeof PARTS }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ View: Part }>();
  useEffect(() => {
    const onLoadError = (): void => {
      props.onClose();
      const text = "That could not be loaded. Check the connection, then reload.";
      props.session.page.notices.show(text, { problem: true });
    };
    PARTS[name]().then((View) => setLoaded({ View }), onLoadError);
  }, []);
  return loaded ? <loaded.View {...props} /> : null;
}
