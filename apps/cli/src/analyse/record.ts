// A game's review as `--json` gives it.
import type { GameReview, MoveReview, NotatedMove } from "@ferz/api";
import type { PgnGame } from "@ferz/notation";

const lineOf = (moves: readonly NotatedMove[]): object => ({
  san: moves.map(({ san }) => san),
  uci: moves.map(({ uci }) => uci),
});

function moveOf(review: MoveReview): object {
  const { mover, move, after, loss, judgement, shortMate, reason, refutation, motifs, missed, lines } =
    review;
  return {
    color: mover,
    san: move.san,
    uci: move.uci,
    score: after.score,
    mate: after.mate,
    loss,
    judgement,
    shortMate,
    reason,
    refutation: refutation && lineOf(refutation),
    motifs,
    missed: missed && { motifs: missed.motifs, ...lineOf(missed.moves) },
    lines: lines.map(({ score, mate, moves }) => ({ score, mate, ...lineOf(moves) })),
  };
}

export function recordOf(pgn: PgnGame, review: GameReview, warnings: readonly string[]): object {
  const { white, black, opening, moves, variations } = review;
  return {
    game: pgn.number,
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
    opening,
    warnings,
    white,
    black,
    moves: moves.map(moveOf),
    ...(variations.length > 0 && {
      variations: variations.map((line) => ({ ...line, moves: line.moves.map(moveOf) })),
    }),
  };
}
