import { useEffect, useMemo, useState } from "preact/hooks";
import { MEDIA } from "../styles/media.ts";

/** Whether one of the named media queries holds, for what CSS alone cannot arrange. */
export function useMedia(name: keyof typeof MEDIA): boolean {
  const query = useMemo(() => matchMedia(MEDIA[name]), [name]);
  const [matches, setMatches] = useState(query.matches);
  useEffect(() => {
    const update = (): void => setMatches(query.matches);
    update();
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [query]);
  return matches;
}
