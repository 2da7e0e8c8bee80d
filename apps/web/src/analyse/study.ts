// A game open for analysis, and where in it the board stands.
import type { MoveReview, Tags, WrittenReview } from "@ferz/api";
import {
  type Annotations,
  type GameNode,
  type GameTree,
  mainLine,
  nodeAt,
  nodesAlong,
  type Path,
} from "@ferz/notation";
import { type Shape, type Side, sideName, turnOf } from "@ferz/ui";
import type { Part } from "../storage/entry";

/** Of the line that was the main line when it was reviewed. Its marks are in the tree too. */
export type Review = Part & Pick<WrittenReview, "moves" | "variations">;

/** A study as it once stood. */
export interface Step {
  readonly pgn: Part & { readonly text: string };
  readonly path: Path;
  readonly review?: Review;
}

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

export const isDrafted = ({ draft = {} }: Study): boolean => Object.keys(draft).length > 0;

/** What the side's clock showed after its last move on the way here, or else after its first in the game. */
export function clockAt(tree: GameTree, path: Path, side: Side): number | undefined {
  const isReading = ({ clock, fen }: GameNode): boolean => clock !== undefined && turnOf(fen) !== side;
  return (nodesAlong(tree, path).findLast(isReading) ?? mainLine(tree).find(isReading))?.clock;
}

/** Of the move shown, if that is in a variation which is still as it was reviewed. */
export function variationReview({ tree, path, review }: Study): MoveReview | undefined {
  const fork = path.findLastIndex((index) => index > 0);
  if (fork < 0) return undefined;
  const { fen } = nodeAt(tree, path.slice(0, fork));
  const line = nodesAlong(tree, path).slice(fork - path.length);
  return review?.variations?.find(
    (each) => each.fen === fen && line.every(({ move }, ply) => move?.uci === each.moves[ply]?.move.uci),
  )?.moves[line.length - 1];
}

export const shapesOf = ({ arrows = [], circles = [] }: GameNode): Shape[] => [
  ...arrows.map(({ from, to, color }) => ({ from, to, kind: color })),
  ...circles.map(({ square, color }) => ({ from: square, to: square, kind: color })),
];
