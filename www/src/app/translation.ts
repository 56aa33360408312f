// A browser's translation swaps each text node for <font> elements. Preact still holds the old node, so
// its updates would go unseen. Here an old node returns to the page as soon as Preact uses it, and the
// browser then translates it again.

function isFont(node: Node | null): node is HTMLElement {
  return node?.nodeName === "FONT";
}

/** The elements that were added to one parent, each with the text nodes that it stands for. */
type Swaps = Map<HTMLElement, Text[]>;

function swapsIn(records: readonly MutationRecord[]): Iterable<Swaps> {
  const byParent = new Map<Node, Swaps>();
  for (const { target, addedNodes } of records) {
    for (const font of [...addedNodes].filter(isFont)) {
      byParent.set(target, (byParent.get(target) ?? new Map()).set(font, []));
    }
  }
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    const swaps = byParent.get(target);
    const font = [...addedNodes, previousSibling, nextSibling].filter(isFont).find((it) => swaps?.has(it));
    if (font) swaps?.get(font)?.push(...[...removedNodes].filter((node) => node instanceof Text));
  }
  return byParent.values();
}

function restoreOnUse(swaps: Swaps): void {
  const texts = [...swaps.values()].flat();
  const restore = (): void => {
    for (const text of texts) {
      for (const name of ["data", "parentNode", "nextSibling"]) Reflect.deleteProperty(text, name);
    }
    for (const [font, originals] of swaps) {
      // "Show original" may have put the nodes back already.
      if (font.isConnected) font.replaceWith(...originals);
    }
  };
  for (const [font, originals] of swaps) {
    for (const text of originals) {
      const setData = (data: string): void => {
        restore();
        text.data = data;
      };
      // Preact asks for the parent before it removes a node, or inserts another before it.
      const getParent = (): Node | null => {
        restore();
        return text.parentNode;
      };
      const getNext = (): Node | null =>
        Reflect.get(Text.prototype, "nextSibling", text.isConnected ? text : font);
      Object.defineProperties(text, {
        data: { configurable: true, get: () => text.nodeValue, set: setData },
        parentNode: { configurable: true, get: getParent },
        nextSibling: { configurable: true, get: getNext },
      });
    }
  }
}

export function followTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    for (const swaps of swapsIn(records)) restoreOnUse(swaps);
  });
  observer.observe(root, { childList: true, subtree: true });
}
