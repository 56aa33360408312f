import { useEffect, useState } from "preact/hooks";
import type { Notices } from "../state/notices.ts";

/** What `load` gives, once it has. If it fails, the user is told. Give the component a key to load again. */
export function useLoaded<T>(
  load: () => Promise<T>,
  notices: Notices,
  onFailure?: () => void,
): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  useEffect(() => {
    const fail = (): void => {
      onFailure?.();
      notices.show("That could not be loaded. Check the connection, then reload.", { problem: true });
    };
    load().then((value) => setLoaded({ value }), fail);
  }, []);
  return loaded?.value;
}
