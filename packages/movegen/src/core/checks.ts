// Tells the moves that give check from the others, without making them.
import {
  between,
  bishopAttacks,
  knightAttacks,
  lineThrough,
  type Position,
  pawnAttacks,
  rookAttacks,
} from "@ferz/board/core";
import {
  type Bitboard,
  contains,
  destination,
  EMPTY,
  first,
  hasSeveral,
  type Move,
  NO_SQUARE,
  opposite,
  origin,
  Role,
  type Square,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";

export class Checks {
  /** Our pieces that stand alone between one of our sliders and the enemy king. */
  screens: Bitboard = EMPTY;
  private king: Square = NO_SQUARE;
  /** By role. A move from the hash table may start on an empty square. */
  private readonly squares: U64Array = u64Array(Role.None + 1);

  /** The other methods answer for the position last surveyed. */
  survey(position: Position): void {
    const them = opposite(position.turn);
    const king = position.kingOf(them);
    const occupied = position.occupied();
    const diagonals = bishopAttacks(king, occupied);
    const orthogonals = rookAttacks(king, occupied);
    const squares = this.squares;
    squares[Role.Pawn] = pawnAttacks(them, king);
    squares[Role.Knight] = knightAttacks(king);
    squares[Role.Bishop] = diagonals;
    squares[Role.Rook] = orthogonals;
    squares[Role.Queen] = diagonals | orthogonals;
    this.king = king;
    this.screens = screensOf(position, king);
  }

  /** From where a piece of this role attacks the enemy king. */
  squaresFor(role: Role): Bitboard {
    return this.squares[role];
  }

  /** Exact for normal moves. It may miss the check of a promotion, a castling or a capture en passant. */
  includes(position: Position, move: Move): boolean {
    const from = origin(move);
    const to = destination(move);
    return (
      contains(this.squaresFor(position.roleAt(from)), to) ||
      (contains(this.screens, from) && !contains(lineThrough(this.king, from), to))
    );
  }
}

function screensOf(position: Position, king: Square): Bitboard {
  const ours = position.ours();
  let screens = EMPTY;
  for (let rest = position.slidersAimedAt(king) & ours; rest !== EMPTY; rest = withoutFirst(rest)) {
    const inTheWay = between(king, first(rest)) & position.occupied();
    if (!hasSeveral(inTheWay)) screens |= inTheWay;
  }
  return screens & ours;
}
