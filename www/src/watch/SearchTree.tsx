// The search tree. Rust lays it out in rows and columns; this scales it to the room there is.
import type { JSX } from "preact";
import { counted, short } from "../ui/figures.ts";
import { type Size, useSize } from "../ui/useSize.ts";
import type { TreeNode, TreeView } from "../worker/protocol.ts";
import { nearest, pressedPoint } from "./nearest.ts";
import type { RunProps } from "./session.ts";

/** A small tree is drawn as if it had this many rows and columns, so that it is not blown up. */
const FEWEST = { rows: 5, columns: 4 };

interface Placed {
  node: TreeNode;
  x: number;
  y: number;
}

interface Drawing {
  places: Placed[];
  /** The radius of a node. */
  radius: number;
  rowHeight: number;
  /** Where the labels of the path start. */
  margin: number;
}

function drawingOf(tree: TreeView, { width, height, em }: Size): Drawing {
  const columns = Math.max(tree.columns, FEWEST.columns);
  const top = em / 2 + 5;
  // The labels of the path stand in a margin on the right, where no edge can cross them.
  const letters = Math.max(...tree.nodes.map((node) => pathLabel(node).length));
  const left = em / 2;
  const margin = width - em * Math.max(tree.folded ? 6.5 : 4.5, 0.64 * letters);
  const columnWidth = (margin - left - em / 2) / columns;
  const rowHeight = (height - top - em) / (Math.max(tree.rows, FEWEST.rows) - 1);
  const centring = (columns - tree.columns) / 2;
  const places = tree.nodes.map((node) => ({
    node,
    x: left + (node.x + centring) * columnWidth,
    y: top + node.row * rowHeight,
  }));
  const radius = Math.max(1.5, Math.min(0.36 * em, columnWidth / 2.6, rowHeight / 3));
  return { places, rowHeight, radius, margin };
}

function edges({ places, rowHeight }: Drawing, isFolded: boolean, isOnPath: boolean): string {
  const edge = ({ node, x, y }: Placed): string => {
    const from = places[node.parent] as Placed;
    // Straight lines would cross the folded subtrees of the row above.
    const way = isFolded ? `V${y - rowHeight / 2}H${x}V${y}` : `L${x} ${y}`;
    return `M${from.x} ${from.y}${way}`;
  };
  return places
    .filter(({ node }) => node.row > 0 && (node.state !== "finished") === isOnPath)
    .map(edge)
    .join("");
}

const cross = (r: number): string => `M${-r} ${-r}L${r} ${r}M${-r} ${r}L${r} ${-r}`;
const triangle = (r: number): string => `M0 ${-r}L${1.3 * r} ${r}H${-1.3 * r}Z`;

function star(r: number): string {
  const corner = (index: number): string => {
    const angle = (index * Math.PI) / 5;
    const reach = index % 2 ? 0.45 * r : r;
    return `${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}`;
  };
  return `M${Array.from({ length: 10 }, (_, index) => corner(index)).join("L")}Z`;
}

function Mark({ node, r }: { node: Pick<TreeNode, "shape" | "state" | "deadEnds">; r: number }): JSX.Element {
  if (node.shape === "fold") return <path class="tree-fold" d={triangle(1.2 * r)} />;
  if (node.state === "solution") return <path class="tree-solution" d={star(2 * r + 2)} />;
  if (node.shape === "chain")
    return <rect class="tree-node" x={-r} y={-1.5 * r} width={2 * r} height={3 * r} />;
  return node.deadEnds > 0 ? <path class="tree-dead-end" d={cross(r)} /> : <circle class="tree-node" r={r} />;
}

function titleOf({ label, shape, guesses, deadEnds, step }: TreeNode): string {
  const size = shape === "single" ? "" : counted(guesses, "guess", "guesses");
  const parts = [step === 0 ? "The start" : label, size, deadEnds > 0 && counted(deadEnds, "dead end")];
  return `${parts.filter(Boolean).join(", ")}. Press to go there.`;
}

function pathLabel({ shape, state, label, guesses }: TreeNode): string {
  if (state === "finished") return "";
  return shape === "chain" ? `${guesses} levels` : label;
}

function Label({ node, toMargin, em }: { node: TreeNode; toMargin: number; em: number }): JSX.Element | null {
  if (node.shape === "fold") return <text x={0.8 * em}>{short(node.guesses)}</text>;
  if (!pathLabel(node)) return null;
  return (
    <>
      <path class="tree-leader" d={`M0 0H${toMargin - em / 4}`} />
      <text x={toMargin}>{pathLabel(node)}</text>
    </>
  );
}

const LEGEND = [
  ["Path", { shape: "single", state: "onPath", deadEnds: 0 }],
  ["Dead end", { shape: "single", state: "finished", deadEnds: 1 }],
  ["Solution", { shape: "single", state: "solution", deadEnds: 0 }],
  ["Failed subtree", { shape: "fold", state: "finished", deadEnds: 0 }],
] as const;

/** The key leaves out the star and the triangle until the tree has them. */
function legendOf(tree: TreeView | undefined): (typeof LEGEND)[number][] {
  const hasStar = tree?.nodes.some(({ state }) => state === "solution");
  return LEGEND.filter(([, { shape, state }]) =>
    state === "solution" ? hasStar : shape !== "fold" || tree?.folded,
  );
}

export function SearchTree({ session, run: { player } }: RunProps): JSX.Element {
  const [box, size] = useSize();
  const side = session.side.value;
  const frame = player.shown.value?.frames[side];
  const tree = frame?.tree;
  const drawing = tree && size.width > 0 ? drawingOf(tree, size) : null;
  const { guesses = 0, deadEnds = 0 } = frame?.counts ?? {};
  const summary = `${counted(guesses, "guess", "guesses")}, ${counted(deadEnds, "dead end")}`;

  const goToNearest = (event: MouseEvent): void => {
    const place = nearest(drawing?.places ?? [], pressedPoint(event), 2.5 * size.em);
    if (place) player.go({ moment: { side, step: place.node.step } });
  };

  return (
    <figure class="watch-figure search-tree" aria-label="Search tree">
      <div class="figure-room" ref={box}>
        {tree && drawing && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the key for the next guess visits the same nodes
          <svg role="img" aria-label={summary} width={size.width} height={size.height} onClick={goToNearest}>
            <path class="tree-edges" d={edges(drawing, tree.folded, false)} />
            <path class="tree-edges onPath" d={edges(drawing, tree.folded, true)} />
            {drawing.places.map(({ node, x, y }, index) => (
              <g key={index} class={node.state} transform={`translate(${x} ${y})`}>
                <title>{titleOf(node)}</title>
                {drawing.rowHeight > 0.9 * size.em && (
                  <Label node={node} toMargin={drawing.margin - x} em={size.em} />
                )}
                {node.state === "current" && <circle class="tree-ring" r={drawing.radius + 4} />}
                <Mark node={node} r={drawing.radius} />
              </g>
            ))}
          </svg>
        )}
        {guesses === 0 && <p>Each guess adds a branch.</p>}
      </div>
      <figcaption>
        <strong>{summary}</strong>
        {legendOf(tree).map(([label, node]) => (
          <span key={label}>
            <svg class={node.state} viewBox="-9 -9 18 18" aria-hidden="true">
              <Mark node={node} r={node.state === "solution" ? 3.5 : 5} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
