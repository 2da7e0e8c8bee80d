// One side's men, the squares that they attack, and how freely they move.
import { attacksOf, type Board, eastAttacks, kingAttacks, westAttacks } from "@ferz/board/core";
import {
  type Bitboard,
  type Color,
  countOnes,
  EMPTY,
  FULL,
  fileFill,
  first,
  max,
  opposite,
  Role,
  withoutFirst,
} from "@ferz/types/core";

/** A piece with fewer moves than this is cramped. */
const ENOUGH_MOVES = 3;

/** The pieces of one role. */
export class Group {
  squares: Bitboard = EMPTY;
  attacks: Bitboard = EMPTY;
  /** Their moves to squares that no enemy pawn attacks. */
  mobility: i32 = 0;
  /** How many such moves the cramped ones lack. */
  cramp: i32 = 0;
}

export class Side {
  readonly color: Color;
  readonly knights: Group = new Group();
  readonly bishops: Group = new Group();
  readonly rooks: Group = new Group();
  readonly queens: Group = new Group();
  men: Bitboard = EMPTY;
  pawns: Bitboard = EMPTY;
  minors: Bitboard = EMPTY;
  majors: Bitboard = EMPTY;
  king: Bitboard = EMPTY;
  pawnFiles: Bitboard = EMPTY;
  pawnAttacks: Bitboard = EMPTY;
  kingRing: Bitboard = EMPTY;
  attacks: Bitboard = EMPTY;
  doubleAttacks: Bitboard = EMPTY;

  constructor(color: Color) {
    this.color = color;
  }

  /** Sets every other member. */
  survey(board: Board): void {
    const us = this.color;
    const men = board.byColor(us);
    const pawns = men & board.byRole(Role.Pawn);
    const west = westAttacks(us, pawns);
    const east = eastAttacks(us, pawns);
    const kingRing = kingAttacks(board.kingOf(us));
    this.men = men;
    this.pawns = pawns;
    this.king = men & board.byRole(Role.King);
    this.pawnFiles = fileFill(pawns);
    this.pawnAttacks = west | east;
    this.kingRing = kingRing;
    this.attacks = west | east | kingRing;
    this.doubleAttacks = (west & east) | ((west | east) & kingRing);

    const them = opposite(us);
    const theirPawns = board.byRole(Role.Pawn) ^ pawns;
    const area = FULL & ~(men | westAttacks(them, theirPawns) | eastAttacks(them, theirPawns));
    const occupied = board.occupied();
    const knights = this.surveyGroup(board, this.knights, Role.Knight, occupied, area);
    const bishops = this.surveyGroup(board, this.bishops, Role.Bishop, occupied, area);
    const rooks = this.surveyGroup(board, this.rooks, Role.Rook, occupied, area);
    const queens = this.surveyGroup(board, this.queens, Role.Queen, occupied, area);
    this.minors = knights | bishops;
    this.majors = rooks | queens;
  }

  /**
   * Returns the group's squares.
   * @inline
   */
  private surveyGroup(board: Board, group: Group, role: Role, occupied: Bitboard, area: Bitboard): Bitboard {
    const squares = this.men & board.byRole(role);
    let union = EMPTY;
    let twice = EMPTY;
    let mobility = 0;
    let cramp = 0;
    for (let rest = squares; rest !== EMPTY; rest = withoutFirst(rest)) {
      const attacks = attacksOf(role, first(rest), occupied);
      const moves = countOnes(attacks & area);
      twice |= union & attacks;
      union |= attacks;
      mobility += moves;
      cramp += max(ENOUGH_MOVES - moves, 0);
    }
    this.doubleAttacks |= twice | (this.attacks & union);
    this.attacks |= union;
    group.squares = squares;
    group.attacks = union;
    group.mobility = mobility;
    group.cramp = cramp;
    return squares;
  }
}
