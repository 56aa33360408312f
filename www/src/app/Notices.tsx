import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { announcement, dismiss, notices } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice" role={notice.problem ? "alert" : "status"}>
          {notice.problem && <TriangleAlert size={18} aria-hidden="true" />}
          <p>{notice.text}</p>
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
          <Button label="Dismiss" icon={X} iconOnly look="quiet" onClick={() => dismiss(notice)} />
        </div>
      ))}
      <p class="visually-hidden">{announcement.value}</p>
    </div>
  );
}
