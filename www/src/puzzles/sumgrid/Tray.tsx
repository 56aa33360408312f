// The unused numbers, smallest first.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listStep } from "../../ui/keys.ts";
import { useSize } from "../../ui/useSize.ts";
import { VirtualList } from "../../ui/VirtualList.tsx";
import { choose, commitTyped, hover } from "./actions.ts";
import { Digits } from "./Drawing.tsx";
import { type Pile, pilesOf } from "./game.ts";
import {
  DIGIT_EM,
  exact,
  notationOf,
  sampleOf,
  signed,
  usualWidth,
  widthOf,
  written,
} from "./parts/numbers.ts";
import { pointerOf } from "./pointer.ts";
import { letGo, type PlayState } from "./state.ts";

// Lengths are in pixels.
const SMALLEST_FONT = 12;
const LARGEST_FONT = 26;
/** The largest type, as a share of a row's height. */
const FONT_SHARE = 0.42;
const PADDING = 11;
const SCROLLBAR = 10;
/** The width and height of a tray that is not laid out yet. */
const UNMEASURED = 160;
const SMALLEST_SLOT = { width: 32, height: 33 };
/** The smallest slot of a tray that scrolls. */
const SCROLLING_SLOT = 44;
/** The best width of a slot, over its height. */
const SLOT_SHAPE = 1.3;
const MOST_DIGITS = 7;
/** Rows kept beyond those in view: a touch ends if the element that it began on is removed. */
const SPARE_ROWS = 20;

interface Slots {
  columns: number;
  rowHeight: number;
  font: number;
  scrolls: boolean;
}

/** The largest slots with which every number is in view; failing that, small ones that scroll. */
function slotsFor(count: number, digits: number, width: number, height: number): Slots {
  const narrowest = Math.max(SMALLEST_SLOT.width, digits * DIGIT_EM * SMALLEST_FONT + PADDING);
  const slots = (columns: number, rowHeight: number, scrolls: boolean): Slots => {
    const room = (width - (scrolls ? SCROLLBAR : 0)) / columns - PADDING;
    const font = Math.min(LARGEST_FONT, FONT_SHARE * rowHeight, room / (digits * DIGIT_EM));
    return { columns, rowHeight: Math.floor(rowHeight), font, scrolls };
  };
  const fitting = Array.from({ length: Math.floor(height / SMALLEST_SLOT.height) }, (_, index) => {
    const columns = Math.ceil(count / (index + 1));
    return slots(Math.max(3, columns), height / Math.max(2, index + 1), false);
  }).filter(({ columns }) => width / columns >= narrowest);
  const scale = ({ columns, rowHeight }: Slots): number => Math.min(width / columns / SLOT_SHAPE, rowHeight);
  const [largest] = fitting.sort((a, b) => scale(b) - scale(a));
  if (largest) return largest;
  // Part of a further row shows that there is more.
  const rows = Math.floor(height / SCROLLING_SLOT - 0.3) + 0.3;
  return slots(
    Math.max(1, Math.floor((width - SCROLLBAR) / Math.max(SCROLLING_SLOT, narrowest))),
    height / rows,
    true,
  );
}

export function Tray({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor } = state;
  const [box, size] = useSize();
  const game = store.game.value;
  const unused = state.piles.value;
  const focus = state.focus.value;
  const { shown } = notationOf(game);
  const [all, digits] = useMemo(() => {
    const texts = sampleOf({ givens: [], list: game.list }).map((value) => exact(shown(value)));
    return [pilesOf({ ...game, placed: [] }), Math.min(MOST_DIGITS, usualWidth(texts))];
  }, [game.list, game.givens]);
  const width = size.width || UNMEASURED;
  const height = size.height || UNMEASURED;
  const { columns, rowHeight, font, scrolls } = slotsFor(all.length, digits, width, height);
  // Where there is room, a number that has run out keeps its slot, so that no other moves.
  const left = ({ value }: Pile): Pile => unused.find((pile) => pile.value === value) ?? { value, count: 0 };
  const piles = scrolls ? unused : all.map(left);

  const hint = advisor.step.value?.move;
  const hinted = hint?.kind === "put" ? hint.value : undefined;
  const held = state.held.value?.value ?? state.typedValue.value;
  const [wanted, setActive] = useState(0);
  const active = Math.min(wanted, piles.length - 1);
  useLayoutEffect(() => {
    const index = piles.findIndex(({ value }) => value === (held ?? hinted));
    if (index >= 0) setActive(index);
  }, [held, hinted]);
  const focusAtMount = useRef(focus);
  useLayoutEffect(() => {
    if (focus?.on === "tray" && focus !== focusAtMount.current) box.current?.querySelector("div")?.focus();
  }, [focus]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = listStep(event.key, columns, Math.floor(height / rowHeight));
    const index = Math.min(piles.length - 1, Math.max(0, active + step));
    const value = piles[index]?.value;
    if (step !== 0) {
      state.typed.value = null;
      setActive(index);
      hover(state, { value });
    } else if (["Enter", " ", "Escape"].includes(event.key)) {
      if (event.key === "Escape" || value === undefined) letGo(state);
      else if (!commitTyped(state)) choose(state, { value });
      state.focus.value = { on: "board" };
    } else return;
    event.preventDefault();
  };

  const chip = ({ value, count }: Pile, index: number): JSX.Element => {
    const effect = state.effects.value?.tray.get(value);
    const looks = [index === active && "active", value === hinted && "hinted", (effect ?? 0) < 0 && "better"];
    const text = written(shown(value), digits);
    const ownFont = Math.min(font, (width / columns - PADDING) / (widthOf(text) * DIGIT_EM));
    const spoken = [
      exact(value),
      count !== 1 && `${count || "none"} left`,
      effect !== undefined && `error ${signed(effect)}`,
    ];
    return (
      // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus and names its active option
      <div
        key={value}
        id={`sg-pile-${index}`}
        role="option"
        class={`sg-chip ${looks.filter(Boolean).join(" ")}`}
        data-value={value}
        data-count={count > 1 ? `×${count}` : undefined}
        title={exact(value)}
        aria-label={spoken.filter(Boolean).join(", ")}
        aria-selected={value === held}
        aria-disabled={count === 0 || undefined}
        aria-posinset={index + 1}
        aria-setsize={piles.length}
      >
        <span style={{ fontSize: `${ownFont}px` }}>
          <Digits text={text} />
        </span>
        {effect !== undefined && <small>{signed(shown(effect, 0), 5)}</small>}
      </div>
    );
  };

  return (
    <div ref={box} class="sg-tray-box" style={{ "--columns": columns, fontSize: `${font}px` }}>
      {piles.length === 0 ? (
        <p class="sg-tray" {...pointerOf(state)}>
          Every number is on the board.
        </p>
      ) : (
        <VirtualList
          role="listbox"
          class="sg-tray"
          aria-label="Tray"
          translate={false}
          aria-activedescendant={`sg-pile-${active}`}
          tabIndex={0}
          count={Math.ceil(piles.length / columns)}
          rowHeight={rowHeight}
          reveal={Math.floor(active / columns)}
          spare={SPARE_ROWS}
          onKeyDown={onKeyDown}
          {...pointerOf(state)}
        >
          {(row) => (
            <div key={row} role="none" class="sg-chips">
              {piles
                .slice(row * columns, (row + 1) * columns)
                .map((pile, at) => chip(pile, row * columns + at))}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}
