import {
  formatMovetext,
  formatScore,
  type GameNode,
  type GameTree,
  lineAfter,
  plyOfFen,
} from "@ferz/notation";
import { useCurrentInView } from "@ferz/ui";
import type { ComponentChild, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { glyphOf, MOVE_GLYPHS } from "./glyphs";

interface TreeViewProps {
  readonly tree: GameTree;
  readonly current: GameNode;
  readonly onPick: (node: GameNode) => void;
}

type View = Omit<TreeViewProps, "tree">;

/** The main line in two columns, broken by its comments and by variations, which nest. */
export function TreeView({ tree, current, onPick }: TreeViewProps): JSX.Element {
  const list = useCurrentInView<HTMLOListElement>([tree, current]);
  const pick = useRef(onPick);
  pick.current = onPick;
  // A tree may hold thousands of moves, and the page is drawn again for every line the engine finds.
  const rows = useMemo(
    () => mainLineRows(tree.root, { current, onPick: (node) => pick.current(node) }),
    [tree, current],
  );
  return (
    <ol class="move-list tree" aria-label="Moves" ref={list}>
      {rows}
    </ol>
  );
}

/** Of the move that led to the node. White's first is 0. */
const plyOf = (node: GameNode): number => plyOfFen(node.fen) - 1;
const numberOf = (node: GameNode): number => Math.floor(plyOf(node) / 2) + 1;
const isWhites = (node: GameNode): boolean => plyOf(node) % 2 === 0;

function mainLineRows(root: GameNode, view: View): JSX.Element[] {
  const rows: JSX.Element[] = [];
  let moves: GameNode[] = [];

  function endRow(): void {
    if (moves.length === 0) return;
    rows.push(
      <li>
        <span class="number">{numberOf(moves[0])}</span>
        {!isWhites(moves[0]) && <span class="gap">…</span>}
        {moves.map((node) => moveButton(node, view, { showsScore: true }))}
      </li>,
    );
    moves = [];
  }

  function interrupt(notes: ComponentChild[]): void {
    if (notes.length === 0) return;
    endRow();
    rows.push(<li class="notes">{notes}</li>);
  }

  interrupt(commentsOf(root.comments));
  let parent = root;
  for (const node of lineAfter(root)) {
    interrupt(commentsOf(node.startingComments));
    moves.push(node);
    interrupt([...commentsOf(node.comments), ...variationsOf(parent, view)]);
    if (!isWhites(node)) endRow();
    parent = node;
  }
  interrupt(variationsOf(parent, view));
  endRow();
  return rows;
}

const commentsOf = (comments: readonly string[] = []): JSX.Element[] =>
  comments.flatMap((comment) => {
    // Commands such as `[%emt 0:00:05]` are for programs.
    const text = comment.replace(/\[%[^[\]]*\]/g, "").trim();
    return text ? <span class="comment">{text} </span> : [];
  });

/** Every way on from the node but the first. */
const variationsOf = ({ children, unplayed = [], fen }: GameNode, view: View): JSX.Element[] => [
  ...children.slice(1).map((first) => variation(first, view)),
  ...unplayed.map(({ line }) => (
    <div key={line} class="variation unplayed" title="The rules do not allow this. An export keeps it.">
      {formatMovetext(line, plyOfFen(fen))}
    </div>
  )),
];

function variation(first: GameNode, view: View): JSX.Element {
  const parts: ComponentChild[] = [];
  let parent: GameNode | undefined;
  let isInterrupted = true;
  for (const node of [first, ...lineAfter(first)]) {
    const dots = isWhites(node) ? "." : isInterrupted && "…";
    const notes = [...commentsOf(node.comments), ...(parent ? variationsOf(parent, view) : [])];
    const number = dots ? `${numberOf(node)}${dots}` : undefined;
    parts.push(commentsOf(node.startingComments), moveButton(node, view, { number }), notes);
    isInterrupted = notes.length > 0;
    parent = node;
  }
  return (
    <div class="variation">
      {parts}
      {parent && variationsOf(parent, view)}
    </div>
  );
}

function moveButton(
  node: GameNode,
  { current, onPick }: View,
  { number, showsScore }: { number?: string; showsScore?: boolean },
): JSX.Element {
  const glyphs = node.glyphs.map(glyphOf);
  const symbols = glyphs.map((glyph) => (MOVE_GLYPHS.includes(glyph) ? glyph.symbol : ` ${glyph.symbol}`));
  const { evaluation } = node;
  return (
    <button
      type="button"
      tabIndex={-1}
      title={glyphs.map(({ name }) => name).join(", ") || undefined}
      aria-current={node === current}
      onClick={() => onPick(node)}
    >
      {number && <small>{number}</small>}
      <span class={glyphs.find(({ tone }) => tone)?.tone}>{node.move?.san + symbols.join("")}</span>
      {showsScore && evaluation && <small>{formatScore(evaluation)}</small>}
    </button>
  );
}
