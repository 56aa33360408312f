import { ChevronLeft, X } from "lucide-preact";
import type { JSX } from "preact";
import type { Advice, Advisor } from "../puzzles/advisor.ts";
import { Button } from "../ui/Button.tsx";

/** A desktop lists the steps so far; a phone has room for the present one. */
export function AdviceCard({ advisor, advice }: { advisor: Advisor; advice: Advice }): JSX.Element {
  const { title, steps, action, isBad } = advice;
  const index = advisor.stepIndex.value;
  const isLast = index + 1 >= steps.length;
  return (
    <section class={`card play-card ${isBad ? "danger" : "accent"}`} aria-label="Hint">
      <div class="play-card-head">
        <h2 class="play-card-title">{title}</h2>
        {index > 0 && (
          <Button
            label="Previous step"
            icon={ChevronLeft}
            iconOnly
            look="quiet"
            onClick={() => advisor.goTo(index - 1)}
          />
        )}
        {!isLast && (
          <Button label={index === 0 ? "Show why" : "Next"} look="primary" onClick={() => advisor.next()} />
        )}
        {isLast && action && (
          <Button label={action.label} look="primary" vanishes onClick={() => advisor.act()} />
        )}
        <Button
          label="Close the hint"
          icon={X}
          iconOnly
          look="quiet"
          vanishes
          onClick={() => advisor.close()}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls, by keys too */}
      <div class="play-card-body play-steps" tabIndex={0}>
        {steps.slice(0, index + 1).map(({ text }, place) => (
          <p
            key={place}
            aria-current={place === index || undefined}
            ref={place === index ? keepInView : undefined}
          >
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}

function keepInView(step: HTMLElement | null): void {
  step?.parentElement?.scrollTo(0, step.offsetTop);
}
