import {
  type Bitboard,
  Color,
  colorOf,
  first,
  NO_PIECE,
  only,
  type Piece,
  Role,
  roleOf,
  type Square,
  type U8Array,
  type U64Array,
  u8Array,
  u64Array,
} from "@ferz/types/core";
import { diagonalsOf, kingAttacks, knightAttacks, orthogonalsOf, pawnAttacks } from "./attacks";
import { bishopAttacks, rookAttacks } from "./sliders";

const ROLE_SETS = 2;

/** Where the pieces stand, as bitboards and square by square. */
export class Board {
  /** One set for each colour, then one for each role: a single cache line. */
  private readonly sets: U64Array = u64Array(8);
  private readonly squares: U8Array = u8Array(64);

  constructor() {
    this.clear();
  }

  pieceAt(square: Square): Piece {
    return this.squares[square] as Piece;
  }

  roleAt(square: Square): Role {
    return roleOf(this.pieceAt(square));
  }

  byRole(role: Role): Bitboard {
    return this.sets[ROLE_SETS + role];
  }

  byColor(color: Color): Bitboard {
    return this.sets[color];
  }

  pieces(color: Color, role: Role): Bitboard {
    return this.byColor(color) & this.byRole(role);
  }

  occupied(): Bitboard {
    return this.byColor(Color.White) | this.byColor(Color.Black);
  }

  diagonalSliders(): Bitboard {
    return this.byRole(Role.Bishop) | this.byRole(Role.Queen);
  }

  orthogonalSliders(): Bitboard {
    return this.byRole(Role.Rook) | this.byRole(Role.Queen);
  }

  /**
   * The sliders of both colours that would attack a square on an empty board.
   * @inline
   */
  slidersAimedAt(square: Square): Bitboard {
    return (
      (diagonalsOf(square) & this.diagonalSliders()) | (orthogonalsOf(square) & this.orthogonalSliders())
    );
  }

  kingOf(color: Color): Square {
    return first(this.pieces(color, Role.King));
  }

  /** The pieces of both colours that attack a square, were only the `occupied` squares to block sliders. */
  attackers(square: Square, occupied: Bitboard): Bitboard {
    return (
      (pawnAttacks(Color.Black, square) & this.pieces(Color.White, Role.Pawn)) |
      (pawnAttacks(Color.White, square) & this.pieces(Color.Black, Role.Pawn)) |
      (knightAttacks(square) & this.byRole(Role.Knight)) |
      (bishopAttacks(square, occupied) & this.diagonalSliders()) |
      (rookAttacks(square, occupied) & this.orthogonalSliders()) |
      (kingAttacks(square) & this.byRole(Role.King))
    );
  }

  /** The square must be empty. */
  put(piece: Piece, square: Square): void {
    this.toggle(piece, only(square));
    this.squares[square] = piece;
  }

  /** The piece must stand on the square. */
  remove(piece: Piece, square: Square): void {
    this.toggle(piece, only(square));
    this.squares[square] = NO_PIECE;
  }

  /** The piece must stand on `from`, and `to` must be empty. */
  relocate(piece: Piece, from: Square, to: Square): void {
    this.toggle(piece, only(from) | only(to));
    this.squares[from] = NO_PIECE;
    this.squares[to] = piece;
  }

  clear(): void {
    this.sets.fill(0n);
    this.squares.fill(NO_PIECE);
  }

  protected copyPieces(source: Board): void {
    this.sets.set(source.sets);
    this.squares.set(source.squares);
  }

  private toggle(piece: Piece, squares: Bitboard): void {
    const sets = this.sets;
    sets[colorOf(piece)] ^= squares;
    sets[ROLE_SETS + roleOf(piece)] ^= squares;
  }
}
