// A game's review in a few lines, for standard error.
import { type GameReview, isMistake, type MoveReview } from "@ferz/api";
import { JUDGEMENT_MARKS, type Verdict } from "@ferz/api/judge";
import { describePlayer } from "@ferz/api/words";
import { formatMovetext, type PgnGame, plyOfFen, tagOf } from "@ferz/notation";

/** As in `4... Nf6??`. Plies count from 0, for White's first move. */
export const markedMove = ({ move, judgement }: Verdict, ply: number): string =>
  formatMovetext({ moves: [move] }, ply) + (judgement ? JUDGEMENT_MARKS[judgement] : "");

const mistakesIn = (moves: readonly MoveReview[], fen: string, lead = ""): string[] =>
  moves.flatMap((review, ply) =>
    isMistake(review) ? `  ${lead}${markedMove(review, plyOfFen(fen) + ply)} ${review.reason}` : [],
  );

export function summaryOf(pgn: PgnGame, review: GameReview, where: string): string[] {
  const { tree, moves, variations, opening, white, black } = review;
  if (moves.length === 0) return [];
  return [
    `Game ${pgn.number}${where}: ${tagOf(pgn, "White") ?? "?"} - ${tagOf(pgn, "Black") ?? "?"}, ${pgn.result}`,
    ...(opening ? [`  ${opening.eco} ${opening.name}`] : []),
    `  ${describePlayer("white", white)}`,
    `  ${describePlayer("black", black)}`,
    ...mistakesIn(moves, tree.root.fen),
    ...variations.flatMap((line) => mistakesIn(line.moves, line.fen, "In a variation: ")),
  ];
}
