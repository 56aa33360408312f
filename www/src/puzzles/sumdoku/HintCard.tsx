import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useReveal } from "../../ui/reveal.ts";
import { advanceHint, dismissHint, type Lesson, lesson } from "./hints.ts";

export function HintCard({ hint, explained, focus }: Lesson): JSX.Element {
  const card = useReveal<HTMLElement>(explained ? hint.reasons : hint);
  const show = (index?: number) => (): void => {
    if (lesson.peek()?.hint === hint) lesson.value = { hint, explained, focus: index };
  };
  return (
    <section ref={card} class={`card sd-news ${hint.mistake ? "danger" : "accent"}`} aria-label="Advice">
      <div class="sd-news-head">
        <h2>{hint.title}</h2>
        {hint.reasons.length > 0 && (
          <Button label={explained ? hint.action : "Show why"} look="primary" onClick={advanceHint} />
        )}
        <Button label="Dismiss" icon={X} iconOnly look="quiet" onClick={dismissHint} />
      </div>
      {explained ? (
        <ol class="sd-reasons" onMouseLeave={show()}>
          {hint.reasons.map(({ sentence }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === focus || undefined}
                onMouseEnter={show(index)}
                onFocus={show(index)}
                onClick={show(index)}
                onBlur={show()}
              >
                {sentence}
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <p>{hint.look}</p>
      )}
    </section>
  );
}
