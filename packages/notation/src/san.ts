// Standard algebraic notation: written strictly, read as loosely as people write it.
import type { Position } from "@ferz/board";
import { attacksOf } from "@ferz/board/core";
import { type Game, isCheckmate, isLegal, play, positionAfter } from "@ferz/movegen";
import {
  BACK_RANKS,
  contains,
  destination,
  err,
  FILE_A,
  FILE_NAMES,
  fileOf,
  isKingside,
  kindOf,
  type Move,
  MoveKind,
  moveOf,
  NO_MOVE,
  ok,
  origin,
  parseRole,
  promotedRole,
  promotionOf,
  type Result,
  Role,
  rankOf,
  roleLetter,
  type Square,
  shl,
  squareAt,
  squareName,
  squaresOf,
} from "@ferz/types";
import { parseUciMove } from "./uci-move";

export type SanError =
  | {
      kind: "not-a-move" | "null-move" | "null-move-in-check" | "illegal" | "no-promotion" | "foreign-letter";
      text: string;
    }
  | { kind: "ambiguous"; text: string; candidates: string[] };

export function describeSanError(error: SanError): string {
  const text = error.text.length > 20 ? `${error.text.slice(0, 20)}...` : error.text;
  switch (error.kind) {
    case "not-a-move":
      return `${JSON.stringify(text)} is not a move`;
    case "foreign-letter":
      return `${text} does not start with K, Q, R, B or N, the English letters of the pieces; a pawn's file is a small letter`;
    case "null-move":
      return `${text} passes the turn, which the rules do not allow`;
    case "null-move-in-check":
      return `${text} passes the turn while in check`;
    case "illegal":
      return `${text} is not a legal move`;
    case "no-promotion":
      return `${text} must name the piece to promote to`;
    case "ambiguous":
      return `${text} is ambiguous: it could be ${error.candidates.join(" or ")}`;
  }
}

/** The move must be legal, or `NO_MOVE` for a null move. Pass the position it leads to, where that is at hand. */
export function formatSan(position: Position, move: Move, known?: Position): string {
  if (move === NO_MOVE) return "--";
  const after = known ?? positionAfter(position, move);
  const suffix = isCheckmate(after) ? "#" : after.inCheck() ? "+" : "";
  if (kindOf(move) === MoveKind.Castle) return (isKingside(move) ? "O-O" : "O-O-O") + suffix;

  const role = position.roleAt(origin(move));
  const capture = position.victimOf(move) === Role.None ? "" : "x";
  const target = capture + squareName(destination(move));
  if (role !== Role.Pawn) return capital(role) + disambiguation(position, move) + target + suffix;

  const file = capture && FILE_NAMES[fileOf(origin(move))];
  const promotion = kindOf(move) === MoveKind.Promotion ? `=${capital(promotedRole(move))}` : "";
  return file + target + promotion + suffix;
}

const capital = (role: Role): string => roleLetter(role).toUpperCase();

function disambiguation(position: Position, move: Move): string {
  const from = origin(move);
  const rivals = pieceMovesTo(position, position.roleAt(from), destination(move))
    .filter((rival) => rival !== move && isLegal(position, rival))
    .map(origin);
  if (rivals.length === 0) return "";
  const name = squareName(from);
  if (rivals.every((rival) => fileOf(rival) !== fileOf(from))) return name[0];
  return rivals.every((rival) => rankOf(rival) !== rankOf(from)) ? name[1] : name;
}

/** Not yet checked for pins and checks. */
function pieceMovesTo(position: Position, role: Role, to: Square): Move[] {
  const pieces = attacksOf(role, to, position.occupied()) & position.pieces(position.turn, role);
  return squaresOf(pieces).map((from) => moveOf(from, to));
}

/** Not yet checked at all. */
function pawnMovesTo(position: Position, file: number, to: Square, promotion: Role | undefined): Move[] {
  const kind = to === position.enPassant && file !== fileOf(to) ? MoveKind.EnPassant : MoveKind.Normal;
  return squaresOf(position.pieces(position.turn, Role.Pawn) & shl(FILE_A, file)).map((from) =>
    promotion === undefined ? moveOf(from, to, kind) : promotionOf(from, to, promotion),
  );
}

const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
const DECORATION = /[+#!?]{0,4}(?: ?e\.?p\.?[+#!?]{0,4})?$/;
const CASTLE = /^[o0]-?[o0](-?[o0])?$/i;
/** As in `Sf3` and `Dxe5`. Most capitals are a piece in some language, so only E and those of `D2D4` pass for a file. */
const FOREIGN_PIECE = /^(?![A-H][1-8]-?[A-H])(?![KQRBNPE])\p{Lu}[a-hA-H]?[1-8]?[-xX:]?[a-hA-H][1-8]/u;
const NULL_MOVE = /^(?:--|[–—]{2}|Z0|0000|@@@@|<>|null|pass)$/i;
/** As in `Nbxd7`, `Ng1-f3` and `e8=Q`. A small `b` is a file wherever a pawn from that file could be meant. */
const ALGEBRAIC =
  /^([NBRQKPnrqk]|b(?=[x:]?[bd-h][1-8]$))?([a-hA-H])?([1-8])?[-xX:]?([a-hA-H])([1-8])(?:(?: ?= ?|[/(])?([NBRQnbrq])\)?)?$/;

/** Also reads long algebraic and UCI moves, figurines, zeros for castling, and moves without `x`, `+` or `=`. */
export function parseSan(position: Position, text: string): Result<Move, SanError> {
  const bare = /^\w*\d$/.test(text) ? text : undecorated(text);
  if (NULL_MOVE.test(bare)) return err({ kind: "null-move", text });
  if (FOREIGN_PIECE.test(bare)) return err({ kind: "foreign-letter", text });

  const candidates = movesNamedBy(position, bare);
  if (candidates === undefined) return err({ kind: "not-a-move", text });
  const moves = candidates.filter((move) => isLegal(position, move));
  if (moves.length === 1) return ok(moves[0]);
  if (moves.length > 1) {
    return err({ kind: "ambiguous", text, candidates: moves.map((move) => formatSan(position, move)) });
  }
  const promotes = movesNamedBy(position, `${bare}q`)?.some((move) => isLegal(position, move));
  return err({ kind: promotes ? "no-promotion" : "illegal", text });
}

const undecorated = (text: string): string =>
  text
    .trim()
    .replace(DECORATION, "")
    .replace(/[–‑−]/g, "-")
    .replace("×", "x")
    .replace(/[♔-♟]/g, (figurine) => "KQRBNP"[FIGURINES.indexOf(figurine) % 6]);

/** With `nullMoves`, a side that is not in check may pass, as annotators let it. That move is `NO_MOVE`. */
export function parseSanOrPass(
  position: Position,
  text: string,
  { nullMoves = false } = {},
): Result<Move, SanError> {
  const move = parseSan(position, text);
  if (move.ok || move.error.kind !== "null-move" || !nullMoves) return move;
  return position.inCheck() ? err({ kind: "null-move-in-check", text }) : ok(NO_MOVE);
}

export function playSan(
  game: Game,
  text: string,
  options?: { readonly nullMoves?: boolean },
): Result<Game, SanError> {
  const move = parseSanOrPass(game.position, text, options);
  return move.ok ? ok(play(game, move.value)) : move;
}

/** Legal or not. Undefined if the text is no move at all. */
function movesNamedBy(position: Position, text: string): Move[] | undefined {
  const castle = CASTLE.exec(text);
  if (castle) {
    return squaresOf(position.castlingRooks & position.ours())
      .map((rook) => moveOf(position.kingOf(position.turn), rook, MoveKind.Castle))
      .filter((move) => isKingside(move) === (castle[1] === undefined));
  }

  // In `B1C3`, all in capitals, the B is a file. In `B1c3` it is a bishop.
  const parts = ALGEBRAIC.exec(/^B[1-8]-?[A-H]/.test(text) ? text.toLowerCase() : text);
  if (!parts) return undefined;
  const [, piece, file, rank, toFile, toRank, promotion] = parts;
  if (file && rank && !piece) {
    const move = parseUciMove(position, file + rank + toFile + toRank + (promotion ?? ""));
    return move === undefined ? [] : [move];
  }

  const to = squareAt(fileIndex(toFile), Number(toRank) - 1);
  const role = parseRole(piece ?? "p") ?? Role.Pawn;
  if (promotion && (role !== Role.Pawn || !contains(BACK_RANKS, to))) return [];
  const moves =
    role === Role.Pawn
      ? pawnMovesTo(position, fileIndex(file ?? toFile), to, parseRole(promotion ?? ""))
      : pieceMovesTo(position, role, to);
  return moves.filter(
    (move) =>
      (!file || fileOf(origin(move)) === fileIndex(file)) &&
      (!rank || rankOf(origin(move)) === Number(rank) - 1),
  );
}

const fileIndex = (letter: string): number => FILE_NAMES.indexOf(letter.toLowerCase());
