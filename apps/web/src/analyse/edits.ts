// The changes that can be made to a study. Undo takes back each of them.
import { stateAt, type WrittenReview, writeReview } from "@ferz/api";
import {
  type Annotations,
  annotateNode,
  type Edit,
  endOfLine,
  followPath,
  type GameTree,
  nodeAt,
  type Path,
  tryLine,
} from "@ferz/notation";
import { unwrap } from "@ferz/types";
import type { Shape } from "@ferz/ui";
import { endingOf, resultOf } from "../ending";
import { partOf } from "../storage/entry";
import { withChange } from "./history";
import { hasPlayers, type Study, shapesOf } from "./study";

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

/** Adds legal moves, in SAN or UCI, and shows the first of them. After a game's end they are a side line. */
export function withLine(study: Study, moves: readonly string[], from: Path = study.path): Study {
  const { tree, path } = unwrap(tryLine(study.tree, from, moves));
  return edited(study, { tree, path: path.slice(0, from.length + 1) });
}

export const annotated = (study: Study, changes: Partial<Annotations>): Study =>
  withChange(study, { tree: annotateNode(study.tree, study.path, changes) });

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

export function reviewed(study: Study, review: WrittenReview): Study {
  const tree = writeReview(study.tree, review);
  // The lines of an earlier review are gone, so the same move may have another path.
  const path = followPath(study.tree, study.path, tree);
  const { moves, variations } = review;
  return withChange(study, { tree, path, review: partOf({ moves, variations }), isReviewing: false });
}
