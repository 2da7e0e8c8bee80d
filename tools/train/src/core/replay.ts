// Turns a stored game into samples.
import { Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, generate, isLegal, MoveList, Moves } from "@ferz/movegen/core";
import { type Address, addressAt, Color, load32, NO_SQUARE, pieceOf, Role, squareAt } from "@ferz/types/core";
import { SAMPLE_BYTES, writeSample } from "./sample";
import { NO_LABEL, stepLabel, stepMove, wasPlayed } from "./step";

export const ILLEGAL_GAME = -1;
/** More than a bishop for a knight, and less than a pawn. */
const CLEAR_GAIN = 50;

const position = new Position();
const undo = new Undo();
const noisy = new MoveList();

/**
 * Writes a sample for each quiet position with a label, and returns their number or `ILLEGAL_GAME`.
 * `backRank` has a nibble for each file, holding the role that starts there.
 */
export function replay(
  backRank: i32,
  whiteHalfPoints: i32,
  steps: Address,
  length: i32,
  samples: Address,
): i32 {
  setUp(backRank);
  let count = 0;
  for (let i = 0; i < length; i++) {
    const step = load32(addressAt(steps, i, 4));
    if (!isLegal(position, stepMove(step))) return ILLEGAL_GAME;
    position.make(stepMove(step), undo);
    if (stepLabel(step) !== NO_LABEL && isQuiet()) {
      const halfPoints = position.turn === Color.White ? whiteHalfPoints : 2 - whiteHalfPoints;
      writeSample(addressAt(samples, count++, SAMPLE_BYTES), position, stepLabel(step), halfPoints);
    }
    if (!wasPlayed(step)) position.unmake(undo);
  }
  return count;
}

/** The search settles checks and winning captures itself, so the network need not learn them. */
function isQuiet(): boolean {
  if (position.inCheck()) return false;
  noisy.clear();
  generate<MoveList>(position, Moves.Noisy, noisy);
  for (let i = 0; i < noisy.length; i++) if (exchangeAtLeast(position, noisy.at(i), CLEAR_GAIN)) return false;
  return true;
}

function setUp(backRank: i32): void {
  position.clear();
  for (let file = 0; file < 8; file++) {
    const role: Role = (backRank >> (file * 4)) & 7;
    position.put(pieceOf(Color.White, role), squareAt(file, 0));
    position.put(pieceOf(Color.White, Role.Pawn), squareAt(file, 1));
    position.put(pieceOf(Color.Black, Role.Pawn), squareAt(file, 6));
    position.put(pieceOf(Color.Black, role), squareAt(file, 7));
  }
  position.turn = Color.White;
  position.enPassant = NO_SQUARE;
  position.castlingRooks = position.byRole(Role.Rook);
  position.refresh();
}
