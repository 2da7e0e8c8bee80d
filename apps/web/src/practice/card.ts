// A mistake, with all that it takes to try it again when its game is no longer open.
import {
  addLine,
  createInitialGameState,
  createTree,
  type GameState,
  isMistake,
  type MoveReview,
  type ReviewedGame,
  stateAt,
} from "@ferz/api";
import type { Side } from "@ferz/ui";
import { playersOf } from "../analyse/study";

export interface Card {
  /** The same for the same move in the same position, in whichever game. */
  readonly key: string;
  readonly names: Record<Side, string>;
  /** The game's first position. */
  readonly fen: string;
  readonly chess960: boolean;
  /** In SAN, up to the mistake. A repetition may be what it allows or misses. */
  readonly moves: readonly string[];
  readonly mistake: MoveReview;
}

/** One that was failed, and is to come back. */
export interface Scheduled {
  readonly card: Card;
  /** How often it has been solved when due, since it was last failed. */
  readonly streak: number;
  readonly dueAt: number;
}

export function cardOf({ tree, moves }: ReviewedGame, ply: number): Card {
  const before = moves.slice(0, ply).reduce((node) => node.children[0], tree.root);
  return {
    key: [...before.fen.split(" ").slice(0, 4), moves[ply].move.uci].join(" "),
    names: playersOf(tree.tags),
    fen: tree.root.fen,
    chess960: tree.chess960,
    moves: moves.slice(0, ply).map(({ move }) => move.san),
    mistake: moves[ply],
  };
}

/** One side's mistakes and blunders, or those of both. */
export const cardsOf = (game: ReviewedGame, side?: Side): Card[] =>
  game.moves.flatMap((move, ply) =>
    isMistake(move) && move.mover === (side ?? move.mover) ? cardOf(game, ply) : [],
  );

/** The position in which the mistake was made. */
export function stateBefore({ fen, chess960, moves }: Card): GameState {
  const { tree, path } = addLine(createTree(createInitialGameState(fen, { chess960 })), [], moves);
  return stateAt(tree, path);
}
