// The squares that the enemy attacks, and with how cheap a piece.
import {
  bishopAttacks,
  eastAttacks,
  kingAttacks,
  knightAttacks,
  type Position,
  rookAttacks,
  westAttacks,
} from "@ferz/board/core";
import {
  type Bitboard,
  EMPTY,
  first,
  opposite,
  Role,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";

export class Threats {
  /** Every square that the enemy attacks. Sliders see through our king, which cannot hide behind itself. */
  all: Bitboard = EMPTY;
  /** By role. Those of a pawn and a king stay empty. */
  private readonly byCheaper: U64Array = u64Array(Role.None);

  /** The other members answer for the position last surveyed. */
  survey(position: Position): void {
    const them = opposite(position.turn);
    const occupied = position.occupied() ^ position.pieces(position.turn, Role.King);
    const pawns = position.pieces(them, Role.Pawn);
    const byCheaper = this.byCheaper;

    let attacks = westAttacks(them, pawns) | eastAttacks(them, pawns);
    byCheaper[Role.Knight] = attacks;
    byCheaper[Role.Bishop] = attacks;
    for (let rest = position.pieces(them, Role.Knight); rest !== EMPTY; rest = withoutFirst(rest))
      attacks |= knightAttacks(first(rest));
    for (let rest = position.pieces(them, Role.Bishop); rest !== EMPTY; rest = withoutFirst(rest))
      attacks |= bishopAttacks(first(rest), occupied);
    byCheaper[Role.Rook] = attacks;
    for (let rest = position.pieces(them, Role.Rook); rest !== EMPTY; rest = withoutFirst(rest))
      attacks |= rookAttacks(first(rest), occupied);
    byCheaper[Role.Queen] = attacks;
    for (let rest = position.pieces(them, Role.Queen); rest !== EMPTY; rest = withoutFirst(rest))
      attacks |= bishopAttacks(first(rest), occupied) | rookAttacks(first(rest), occupied);
    this.all = attacks | kingAttacks(position.kingOf(them));
  }

  /** Where a piece of ours with this role could be taken by a cheaper one. */
  unsafeFor(role: Role): Bitboard {
    return this.byCheaper[role];
  }
}
