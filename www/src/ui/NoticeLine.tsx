import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Notices } from "../state/notices.ts";
import { Button } from "./Button.tsx";
import { capitalised } from "./figures.ts";
import "./notices.css";

/** The one place where a mode shows notices. It keeps its room while empty. */
export function NoticeLine({ notices }: { notices: Notices }): JSX.Element {
  const notice = notices.shown.value;
  const dismiss = (): void => notice && notices.dismiss(notice.key);
  const act = (): void => {
    if (!notice?.lasting) dismiss();
    notice?.action?.run();
  };
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <div key={notice.text} class="notice outlined" role={notice.problem ? "alert" : "status"}>
          {notice.problem && <TriangleAlert size={16} aria-hidden="true" />}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long notice scrolls, by keys too */}
          <p tabIndex={0}>{capitalised(notice.text)}</p>
          {notice.action && <Button label={notice.action.label} onClick={act} />}
          {!(notice.lasting && notice.problem) && (
            <Button label="Dismiss" icon={X} iconOnly look="quiet" onClick={dismiss} />
          )}
        </div>
      )}
    </div>
  );
}
