// A move keeps the side that its number gives. The count itself is only a hint, since people and programs miscount.
import type { PgnLine, PgnMove } from "./game";

/** For dots with no number, as in `(...Nf6)`. */
const SOME_BLACK_PLY = -1;

/** The ply that the text before a move gives it, counting from 0 for White's first move. */
export function plyOfNumber(text: string): number | undefined {
  const [, number, dots] = /(\d*)([\s.…]*)$/.exec(text) ?? [];
  const isBlack = /…|\.\s*\./.test(dots);
  if (number) return 2 * (Math.max(1, Number(number)) - 1) + Number(isBlack);
  return isBlack ? SOME_BLACK_PLY : undefined;
}

/** The ply of the move that is next. */
export function plyOfFen(fen: string): number {
  const [, turn, , , , fullmoves] = fen.trim().split(/\s+/);
  return 2 * ((Number(fullmoves) || 1) - 1) + (turn?.toLowerCase() === "b" ? 1 : 0);
}

type OnMoved = (first: PgnMove, insteadOf: PgnMove | undefined) => void;

/** Moves each variation that is numbered for the move before or after its own, and flags any other move out of turn. */
export function followNumbers(game: PgnLine, firstPly: number, onMoved: OnMoved): void {
  // Some programs number Black's moves as White's. Their numbers tell nothing.
  const blacksFirst = game.moves[1 - (firstPly % 2)]?.numbered;
  if (blacksFirst === undefined || blacksFirst % 2 !== 0) follow(game, firstPly, onMoved);
}

function follow({ moves }: PgnLine, firstPly: number, onMoved: OnMoved): void {
  let next = firstPly;
  const plies = moves.map((move) => {
    const { numbered = SOME_BLACK_PLY } = move;
    const repeatsWhitesNumber = next % 2 === 1 && numbered === next - 1;
    if (numbered !== SOME_BLACK_PLY && !repeatsWhitesNumber) {
      if ((numbered - next) % 2 === 0) next = numbered;
      else move.isOutOfTurn = true;
    }
    return next++;
  });

  for (const [index, move] of moves.entries()) {
    if (!move.variations) continue;
    move.variations = move.variations.filter((variation) => {
      const [first] = variation.moves;
      const { numbered = plies[index] } = first ?? {};
      const step = numbered === SOME_BLACK_PLY ? 1 - (plies[index] % 2) : numbered - plies[index];
      if (Math.abs(step) !== 1 || index + step < 0) return true;
      const owner: PgnMove | undefined = moves[index + step];
      onMoved(first, owner);
      // After a line's last move, a variation has to repeat that move.
      if (!owner) variation.moves.unshift({ san: move.san, line: move.line });
      else if (owner.variations) owner.variations.push(variation);
      else owner.variations = [variation];
      return !owner;
    });
  }
  for (const [index, { variations = [] }] of moves.entries())
    for (const variation of variations) follow(variation, plies[index], onMoved);
}
