import {
  type Bitboard,
  Color,
  castledKing,
  castledRook,
  destination,
  EMPTY,
  enPassantVictim,
  first,
  hasSeveral,
  kindOf,
  type Move,
  MoveKind,
  NO_MOVE,
  NO_PIECE,
  NO_SQUARE,
  only,
  opposite,
  origin,
  type Piece,
  pieceOf,
  promotedRole,
  Role,
  relativeRank,
  roleOf,
  type Square,
  withoutFirst,
} from "@ferz/types/core";
import { between, knightAttacks, pawnAttacks } from "./attacks";
import { Board } from "./board";
import { BLACK_TO_MOVE_KEY, castlingKey, enPassantKey, pieceKey } from "./zobrist";

/** What `make` did and overwrote, so that `unmake` can take it back. */
export class Undo {
  move: Move = NO_MOVE;
  moved: Piece = NO_PIECE;
  captured: Piece = NO_PIECE;
  enPassant: Square = NO_SQUARE;
  halfmoves: i32 = 0;
  castlingRooks: Bitboard = EMPTY;
  key: u64 = 0n;
  checkers: Bitboard = EMPTY;
  pinned: Bitboard = EMPTY;
}

/** A board and everything else that decides which moves are legal on it. */
export class Position extends Board {
  turn: Color = Color.White;
  /** Set only where the capture is legal, so equal keys mean the same position as FIDE defines it. */
  enPassant: Square = NO_SQUARE;
  /** Since the last capture or pawn move. */
  halfmoves: i32 = 0;
  fullmoves: i32 = 1;
  /** The rooks that may still castle. Naming squares, not wings, covers Chess960. */
  castlingRooks: Bitboard = EMPTY;
  key: u64 = 0n;
  checkers: Bitboard = EMPTY;
  /** Our pieces that stand alone between our king and an enemy slider. */
  pinned: Bitboard = EMPTY;

  ours(): Bitboard {
    return this.byColor(this.turn);
  }

  theirs(): Bitboard {
    return this.byColor(opposite(this.turn));
  }

  inCheck(): boolean {
    return this.checkers !== EMPTY;
  }

  /** The role that a move takes, or `Role.None`. */
  victimOf(move: Move): Role {
    if (kindOf(move) === MoveKind.EnPassant) return Role.Pawn;
    return kindOf(move) === MoveKind.Castle ? Role.None : this.roleAt(destination(move));
  }

  /** Neither a capture nor a promotion. */
  isQuiet(move: Move): boolean {
    const kind = kindOf(move);
    return kind === MoveKind.Normal ? this.pieceAt(destination(move)) === NO_PIECE : kind === MoveKind.Castle;
  }

  /** Derives the key, checks and pins. Call it after setting pieces and fields by hand. */
  refresh(): void {
    if (this.enPassant !== NO_SQUARE && this.enPassantCapturers(this.enPassant) === EMPTY) {
      this.enPassant = NO_SQUARE;
    }
    this.key = castlingKey(this.castlingRooks) ^ enPassantKey(this.enPassant);
    if (this.turn === Color.Black) this.key ^= BLACK_TO_MOVE_KEY;
    for (let rest = this.occupied(); rest !== EMPTY; rest = withoutFirst(rest)) {
      this.key ^= pieceKey(this.pieceAt(first(rest)), first(rest));
    }
    this.findChecksAndPins();
  }

  copyFrom(source: Position): void {
    this.copyPieces(source);
    this.turn = source.turn;
    this.enPassant = source.enPassant;
    this.halfmoves = source.halfmoves;
    this.fullmoves = source.fullmoves;
    this.castlingRooks = source.castlingRooks;
    this.key = source.key;
    this.checkers = source.checkers;
    this.pinned = source.pinned;
  }

  /**
   * Unchecked: the move must be legal here.
   * @inline
   */
  make(move: Move, undo: Undo): void {
    const from = origin(move);
    const to = destination(move);
    const piece = this.pieceAt(from);
    this.save(undo, move, piece);

    if (kindOf(move) === MoveKind.Castle) this.castle(move);
    else this.advance(move, piece, undo);

    const disturbed = only(to) | (roleOf(piece) === Role.King ? relativeRank(this.turn, 0) : only(from));
    if ((this.castlingRooks & disturbed) !== EMPTY) this.revokeCastling(disturbed);
    this.passTurn();

    if ((from ^ to) === 16 && roleOf(piece) === Role.Pawn) this.offerEnPassant(enPassantVictim(to));
  }

  /** @inline */
  unmake(undo: Undo): void {
    const move = undo.move;
    const from = origin(move);
    const to = destination(move);
    this.restore(undo);

    if (kindOf(move) === MoveKind.Castle) {
      const rook = pieceOf(this.turn, Role.Rook);
      this.remove(undo.moved, castledKing(move));
      this.remove(rook, castledRook(move));
      this.put(undo.moved, from);
      this.put(rook, to);
      return;
    }
    if (kindOf(move) === MoveKind.Promotion) {
      this.remove(this.pieceAt(to), to);
      this.put(undo.moved, to);
    }
    this.relocate(undo.moved, to, from);
    if (undo.captured !== NO_PIECE) this.put(undo.captured, captureSquare(move));
  }

  /** Passes the turn, which only the search may do, and never in check. */
  makeNull(undo: Undo): void {
    this.save(undo, NO_MOVE, NO_PIECE);
    this.passTurn();
  }

  unmakeNull(undo: Undo): void {
    this.restore(undo);
  }

  /** Our pawns that may legally take en passant. Two pawns leave one rank, so pin masks cannot tell. */
  enPassantCapturers(target: Square): Bitboard {
    const them = opposite(this.turn);
    const victim = only(enPassantVictim(target));
    let capturers = pawnAttacks(them, target) & this.pieces(this.turn, Role.Pawn);
    for (let rest = capturers; rest !== EMPTY; rest = withoutFirst(rest)) {
      const capturer = only(first(rest));
      const occupied = this.occupied() ^ capturer ^ victim ^ only(target);
      if ((this.attackers(this.kingOf(this.turn), occupied) & this.theirs() & ~victim) !== EMPTY)
        capturers ^= capturer;
    }
    return capturers;
  }

  /** @inline */
  private advance(move: Move, piece: Piece, undo: Undo): void {
    const from = origin(move);
    const to = destination(move);
    const target = captureSquare(move);
    const captured = this.pieceAt(target);
    if (captured !== NO_PIECE) {
      this.remove(captured, target);
      this.key ^= pieceKey(captured, target);
      this.halfmoves = 0;
      undo.captured = captured;
    }
    if (roleOf(piece) === Role.Pawn) this.halfmoves = 0;

    this.relocate(piece, from, to);
    this.key ^= pieceKey(piece, from) ^ pieceKey(piece, to);

    if (kindOf(move) === MoveKind.Promotion) {
      const promoted = pieceOf(this.turn, promotedRole(move));
      this.remove(piece, to);
      this.put(promoted, to);
      this.key ^= pieceKey(piece, to) ^ pieceKey(promoted, to);
    }
  }

  /** Both pieces are lifted first: in Chess960 either may land where the other stood. */
  private castle(move: Move): void {
    const king = pieceOf(this.turn, Role.King);
    const rook = pieceOf(this.turn, Role.Rook);
    this.remove(king, origin(move));
    this.remove(rook, destination(move));
    this.put(king, castledKing(move));
    this.put(rook, castledRook(move));
    this.key ^= pieceKey(king, origin(move)) ^ pieceKey(king, castledKing(move));
    this.key ^= pieceKey(rook, destination(move)) ^ pieceKey(rook, castledRook(move));
  }

  private revokeCastling(squares: Bitboard): void {
    this.key ^= castlingKey(this.castlingRooks & squares);
    this.castlingRooks &= ~squares;
  }

  private offerEnPassant(target: Square): void {
    const isAttacked =
      (pawnAttacks(opposite(this.turn), target) & this.pieces(this.turn, Role.Pawn)) !== EMPTY;
    if (!isAttacked || this.enPassantCapturers(target) === EMPTY) return;
    this.enPassant = target;
    this.key ^= enPassantKey(NO_SQUARE) ^ enPassantKey(target);
  }

  /** @inline */
  private passTurn(): void {
    this.key ^= BLACK_TO_MOVE_KEY;
    if (this.enPassant !== NO_SQUARE) {
      this.key ^= enPassantKey(this.enPassant) ^ enPassantKey(NO_SQUARE);
      this.enPassant = NO_SQUARE;
    }
    this.fullmoves += this.turn;
    this.turn = opposite(this.turn);
    this.findChecksAndPins();
  }

  /**
   * An enemy slider in line with our king checks it through no piece, and pins a single one.
   * @inline
   */
  private findChecksAndPins(): void {
    const us = this.turn;
    const king = this.kingOf(us);
    const theirs = this.byColor(opposite(us));
    const occupied = this.occupied();
    const leapers =
      (pawnAttacks(us, king) & this.byRole(Role.Pawn)) | (knightAttacks(king) & this.byRole(Role.Knight));

    let checkers = leapers & theirs;
    let shields = EMPTY;
    for (let rest = this.slidersAimedAt(king) & theirs; rest !== EMPTY; rest = withoutFirst(rest)) {
      const blockers = between(king, first(rest)) & occupied;
      if (blockers === EMPTY) checkers |= only(first(rest));
      else if (!hasSeveral(blockers)) shields |= blockers;
    }
    this.checkers = checkers;
    this.pinned = shields & ~theirs;
  }

  private save(undo: Undo, move: Move, moved: Piece): void {
    undo.move = move;
    undo.moved = moved;
    undo.captured = NO_PIECE;
    undo.enPassant = this.enPassant;
    undo.halfmoves = this.halfmoves++;
    undo.castlingRooks = this.castlingRooks;
    undo.key = this.key;
    undo.checkers = this.checkers;
    undo.pinned = this.pinned;
  }

  private restore(undo: Undo): void {
    this.turn = opposite(this.turn);
    this.fullmoves -= this.turn;
    this.enPassant = undo.enPassant;
    this.halfmoves = undo.halfmoves;
    this.castlingRooks = undo.castlingRooks;
    this.key = undo.key;
    this.checkers = undo.checkers;
    this.pinned = undo.pinned;
  }
}

/** Where a capture's victim stands. */
export function captureSquare(move: Move): Square {
  return kindOf(move) === MoveKind.EnPassant ? enPassantVictim(destination(move)) : destination(move);
}
