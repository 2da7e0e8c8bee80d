// Tables compress so well because they leave out what a short search can find: a position in which a capture
// is best may hold any value that is no better than the truth. Nor do they know of en passant.
import { type Position, Undo } from "@ferz/board";
import { countLegalMoves, isCheckmate, legalMoves, Moves } from "@ferz/movegen";
import { FIFTY_MOVES } from "@ferz/movegen/core";
import { type Move, NO_SQUARE, origin, Role, squaresOf } from "@ferz/types";
import type { TableFile } from "./find-tables";
import { type Men, OTHER_SIDE } from "./table";
import { TableCache } from "./table-cache";
import { hangsOnFiftyMoves, Wdl } from "./wdl";

/**
 * Looks up positions without castling rights. An answer is undefined if a table that it needs is missing or
 * corrupt. A position is changed during a call, and is as before afterwards.
 */
export class Prober {
  private readonly tables: TableCache;

  /** `onFault` hears once of each file that cannot be used. While `isLate`, no table is read, as if all were missing. */
  constructor(files: readonly TableFile[], onFault: (message: string) => void, isLate?: () => boolean) {
    this.tables = new TableCache(files, onFault, isLate);
  }

  wdl(position: Position): Wdl | undefined {
    const captures = legalMoves(position, Moves.Noisy).filter((move) => isCapture(position, move));
    const best = this.bestOf(position, captures);
    if (best === undefined || best === Wdl.Win) return best;
    // Where only en passant is legal, the table sees a stalemate.
    if (position.enPassant !== NO_SQUARE && captures.length === countLegalMoves(position)) return best;

    const men = menOf(position);
    const stored =
      men.pieces.length === 2 ? Wdl.Draw : this.tables.read("wdl", men, (table) => table.wdl(men));
    return stored === undefined ? undefined : Math.max(best, stored);
  }

  /**
   * The plies up to and with the next zeroing move under best play: positive for the winner, negative for the loser,
   * zero in a draw, and past a hundred if the fifty-move rule decides. Rounding may leave it one ply short.
   */
  dtz(position: Position): number | undefined {
    const wdl = this.wdl(position);
    if (wdl === undefined || wdl === Wdl.Draw) return wdl;

    const moves = legalMoves(position);
    const zeroing = moves.filter((move) => isZeroing(position, move));
    if (wdl > Wdl.Draw) {
      const best = this.bestOf(position, zeroing);
      if (best === undefined) return undefined;
      if (best === wdl) return zeroingDistance(wdl);
    } else if (zeroing.length === moves.length) {
      return zeroingDistance(wdl);
    } else if (wdl === Wdl.BlessedLoss && position.enPassant !== NO_SQUARE) {
      // En passant may be what saves us, and then the stored distance is that of a plain loss.
      return this.searchDistance(position, moves, wdl);
    }

    const men = menOf(position);
    const stored = this.tables.read("dtz", men, (table) => table.dtz(men, wdl));
    if (stored === OTHER_SIDE) return this.searchDistance(position, moves, wdl);
    return stored === undefined ? undefined : zeroingDistance(wdl) + Math.sign(wdl) * stored;
  }

  /** The mover's result, if this move is played. */
  wdlAfter(position: Position, move: Move): Wdl | undefined {
    const reply = after(position, move, () => this.wdl(position));
    return reply === undefined ? undefined : 0 - reply;
  }

  /** The mover's distance, if this move is played. */
  dtzAfter(position: Position, move: Move): number | undefined {
    if (isZeroing(position, move)) {
      const wdl = this.wdlAfter(position, move);
      return wdl === undefined ? undefined : zeroingDistance(wdl);
    }
    return after(position, move, () => {
      if (isCheckmate(position)) return zeroingDistance(Wdl.Win);
      const reply = this.dtz(position);
      return reply === undefined ? undefined : 0 - reply - Math.sign(reply);
    });
  }

  close(): void {
    this.tables.close();
  }

  /** A loss, if there are no moves. */
  private bestOf(position: Position, moves: readonly Move[]): Wdl | undefined {
    let best = Wdl.Loss;
    for (const move of moves) {
      const wdl = this.wdlAfter(position, move);
      if (wdl === undefined || wdl === Wdl.Win) return wdl;
      best = Math.max(best, wdl);
    }
    return best;
  }

  /** The winner takes the shortest way, and the loser the longest: either way the lowest number of the right sign. */
  private searchDistance(position: Position, moves: readonly Move[], wdl: Wdl): number | undefined {
    let best: number | undefined;
    for (const move of moves) {
      const distance = this.dtzAfter(position, move);
      if (distance === undefined) return undefined;
      if (Math.sign(distance) === Math.sign(wdl)) best = Math.min(best ?? distance, distance);
    }
    return best;
  }
}

const isCapture = (position: Position, move: Move): boolean => position.victimOf(move) !== Role.None;

const isZeroing = (position: Position, move: Move): boolean =>
  isCapture(position, move) || position.roleAt(origin(move)) === Role.Pawn;

/** The distance of a position in which the best move zeroes. */
const zeroingDistance = (wdl: Wdl): number => Math.sign(wdl) * (hangsOnFiftyMoves(wdl) ? FIFTY_MOVES + 1 : 1);

/** Looks at the position with a move made, and takes the move back. */
export function after<T>(position: Position, move: Move, look: () => T): T {
  const undo = new Undo();
  position.make(move, undo);
  const seen = look();
  position.unmake(undo);
  return seen;
}

function menOf(position: Position): Men {
  const squares = squaresOf(position.occupied());
  return { pieces: squares.map((square) => position.pieceAt(square)), squares, turn: position.turn };
}
