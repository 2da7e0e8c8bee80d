import {
  ALL_SQUARES,
  BACK_RANKS,
  COLORS,
  contains,
  countOnes,
  EMPTY,
  enPassantVictim,
  err,
  first,
  forward,
  NO_PIECE,
  NO_SQUARE,
  offsetBy,
  ok,
  opposite,
  pieceOf,
  type Result,
  Role,
  relativeRank,
  type Square,
} from "@ferz/types";
import { castlingRooksOf, standardCastlingRooks } from "./castling";
import { Position } from "./core";
import type { SetupFault } from "./fen-error";
import type { Setup } from "./setup";

export interface Rules {
  /** Keeps castling rights that standard chess would drop as impossible. */
  readonly chess960?: boolean;
}

/**
 * Drops impossible castling rights and unusable en-passant squares. A position that no game could reach is
 * fine, with any material, as long as the rules say how to play on from it.
 */
export function validate(setup: Setup, { chess960 = false }: Rules = {}): Result<Position, SetupFault> {
  const position = new Position();
  for (const square of ALL_SQUARES) {
    if (setup.pieces[square] !== NO_PIECE) position.put(setup.pieces[square], square);
  }
  position.turn = setup.turn;
  position.halfmoves = setup.halfmoves;
  position.fullmoves = setup.fullmoves;

  const fault = materialFault(position) ?? checkFault(position);
  if (fault) return err(fault);

  position.castlingRooks = castlingRooksOf(position, setup.castling);
  // File letters, with no K or Q among them, are Shredder-FEN, which only Chess960 uses.
  if (!chess960 && /[kq]/i.test(setup.castling)) position.castlingRooks = standardCastlingRooks(position);
  if (followsDoubleStep(position, setup.enPassant)) position.enPassant = setup.enPassant;
  position.refresh();
  return ok(position);
}

function materialFault(position: Position): SetupFault | undefined {
  for (const color of COLORS) {
    const kings = countOnes(position.pieces(color, Role.King));
    if (kings !== 1) return { kind: "king-count", color, kings };
  }
  const strays = position.byRole(Role.Pawn) & BACK_RANKS;
  return strays === EMPTY ? undefined : { kind: "pawn-on-back-rank", square: first(strays) };
}

function checkFault(position: Position): SetupFault | undefined {
  const them = opposite(position.turn);
  const checkers = position.attackers(position.kingOf(them), position.occupied()) & position.ours();
  return checkers === EMPTY ? undefined : { kind: "opponent-in-check", color: them };
}

function followsDoubleStep(position: Position, target: Square): boolean {
  const us = position.turn;
  return (
    target !== NO_SQUARE &&
    contains(relativeRank(us, 5), target) &&
    position.pieceAt(enPassantVictim(target)) === pieceOf(opposite(us), Role.Pawn) &&
    position.pieceAt(target) === NO_PIECE &&
    position.pieceAt(offsetBy(target, forward(us))) === NO_PIECE
  );
}
