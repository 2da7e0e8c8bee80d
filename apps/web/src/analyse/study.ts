// A game open for analysis, and where in it the board stands.
import type { Tags } from "@ferz/api";
import { annotateTree, type MoveReview, type Opening, stateAt } from "@ferz/api/internal";
import {
  type Annotations,
  addLine,
  annotateNode,
  type Edit,
  endOfLine,
  type GameNode,
  type GameTree,
  mainLine,
  nodeAt,
  nodesAlong,
  type Path,
} from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { type Shape, type Side, sideName, turnOf } from "@ferz/ui";
import { endingOf, resultOf } from "../ending";
import { type Part, partOf } from "../storage/entry";
import { type Step, withChange } from "./history";

/** Of the line that was the main line when it was reviewed. Its marks are in the tree too. */
export type Review = Part & { readonly moves: readonly MoveReview[] };

export interface Study {
  readonly tree: GameTree;
  readonly path: Path;
  readonly review?: Review;
  readonly isReviewing?: boolean;
  /** What has been typed or chosen in the comment dialog, while that is open. */
  readonly draft?: Partial<Annotations>;
  /** Where Undo and Redo lead, nearest first. */
  readonly earlier?: readonly Step[];
  readonly later?: readonly Step[];
}

const named = (tags: Tags, side: Side): string | undefined =>
  Object.entries(tags).find(([name, value]) => name.toLowerCase() === side && !/^\??$/.test(value))?.[1];

export const hasPlayers = (tags: Tags): boolean => Boolean(named(tags, "white") ?? named(tags, "black"));

export const playersOf = (tags: Tags): Record<Side, string> => ({
  white: named(tags, "white") ?? sideName("white"),
  black: named(tags, "black") ?? sideName("black"),
});

function boardResult(tree: GameTree): string {
  const ending = endingOf(stateAt(tree, endOfLine(tree)));
  return ending ? resultOf(ending) : "*";
}

/** The result follows the main line, unless it is that of a game which people played. */
export function edited(study: Study, { tree, path }: Edit): Study {
  if (tree === study.tree) return { ...study, path };
  const { tags } = tree;
  const follows = tags.Result === "*" || (!hasPlayers(tags) && tags.Result === boardResult(study.tree));
  const Result = follows ? boardResult(tree) : tags.Result;
  return withChange(study, { tree: { ...tree, tags: { ...tags, Result } }, path });
}

/** Adds legal moves, in SAN or UCI, and shows the first of them. */
export function withLine(study: Study, moves: readonly string[], from: Path = study.path): Study {
  const { tree, path } = unwrap(addLine(study.tree, from, moves));
  return edited(study, { tree, path: path.slice(0, from.length + 1) });
}

export const annotated = (study: Study, changes: Partial<Annotations>): Study =>
  withChange(study, { tree: annotateNode(study.tree, study.path, changes) });

export const isDrafted = ({ draft = {} }: Study): boolean => Object.keys(draft).length > 0;

/** What the side's clock showed after its last move on the way here, or else after its first in the game. */
export function clockAt(tree: GameTree, path: Path, side: Side): number | undefined {
  const isReading = ({ clock, fen }: GameNode): boolean => clock !== undefined && turnOf(fen) !== side;
  return (nodesAlong(tree, path).findLast(isReading) ?? mainLine(tree).find(isReading))?.clock;
}

export const shapesOf = ({ arrows = [], circles = [] }: GameNode): Shape[] => [
  ...arrows.map(({ from, to, color }) => ({ from, to, kind: color })),
  ...circles.map(({ square, color }) => ({ from: square, to: square, kind: color })),
];

/** Drawing over a shape removes it, or gives it another colour. */
export function withShape(study: Study, drawn: Shape): Study {
  const shapes = shapesOf(nodeAt(study.tree, study.path));
  const covered = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const next = [
    ...shapes.filter((shape) => shape !== covered),
    ...(covered?.kind === drawn.kind ? [] : [drawn]),
  ];
  return annotated(study, {
    arrows: next.flatMap(({ from, to, kind }) => (from === to ? [] : { color: kind, from, to })),
    circles: next.flatMap(({ from, to, kind }) => (from === to ? { color: kind, square: from } : [])),
  });
}

/** The path of these moves from the root, as far as the tree has them. */
export function pathOfMoves({ root }: GameTree, moves: readonly ({ uci: string } | undefined)[]): Path {
  const path: number[] = [];
  let node = root;
  for (const move of moves) {
    const index = node.children.findIndex((child) => child.move?.uci === move?.uci);
    if (index < 0) break;
    path.push(index);
    node = node.children[index];
  }
  return path;
}

export function reviewed(study: Study, review: readonly MoveReview[], opening?: Opening): Study {
  const tree = annotateTree(study.tree, review, opening);
  // The lines of an earlier review are gone, so the same move may have another path.
  const shown = nodesAlong(study.tree, study.path).slice(1);
  const path = pathOfMoves(
    tree,
    shown.map(({ move }) => move),
  );
  return withChange(study, { tree, path, review: partOf({ moves: review }), isReviewing: false });
}
