import { once } from "node:events";
import type { AnalysisOptions, Engine, GameState } from "@ferz/api";
import {
  annotateTree,
  describePlayer,
  type MoveReview,
  replayEntry,
  reviewGame,
  summarise,
} from "@ferz/api/internal";
import { fail } from "@ferz/command/exit";
import { startProgress } from "@ferz/command/progress";
import { formatTree, type PgnEntry, type PgnGame, tagOf, treeOfPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import type { AnalyseFlags } from "./run";

/** Prints each game as soon as it is done. A bad game is reported and skipped, and makes the exit code 1. */
export async function analyseGames(
  engine: Engine,
  entries: AsyncIterable<PgnEntry>,
  file: string,
  limits: AnalysisOptions,
  { json }: AnalyseFlags,
): Promise<void> {
  let number = 0;
  for await (const entry of entries) {
    number++;
    const { state, error } = replayEntry(entry, file);
    if (!entry.ok || !state) {
      process.exitCode = 1;
      console.error(`error: ${error}`);
      if (json) await print(`${JSON.stringify({ game: number, error })}\n`);
      continue;
    }
    const pgn = entry.value;
    const reviews = await review(engine, pgn, state, limits);
    const output = json
      ? `${JSON.stringify(recordOf(pgn, reviews))}\n`
      : formatTree(annotateTree(unwrap(treeOfPgn(pgn)).tree, reviews));
    await print(output);
    if (output.includes("\ufffd"))
      console.error(
        `warning: ${file}:${pgn.line}: game ${number}: some letters are lost; save the file as UTF-8`,
      );
    if (json || reviews.length === 0) continue;
    console.error(
      `Game ${number}: ${tagOf(pgn, "White") ?? "?"} - ${tagOf(pgn, "Black") ?? "?"}, ${pgn.result}`,
    );
    console.error(`  ${describePlayer(reviews, "white")}\n  ${describePlayer(reviews, "black")}`);
  }
  if (number === 0) fail(`${file} holds no game and no position`);
}

async function review(
  engine: Engine,
  pgn: PgnGame,
  last: GameState,
  limits: AnalysisOptions,
): Promise<MoveReview[]> {
  const reviews: MoveReview[] = [];
  if (pgn.moves.length === 0) return reviews;
  const progress = startProgress(pgn.moves.length, `half-moves of game ${pgn.number}`);
  for await (const moveReview of reviewGame(engine, last, limits)) progress.update(reviews.push(moveReview));
  progress.stop();
  return reviews;
}

/** Waits for a slow reader, so that output never piles up in memory. */
async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

function recordOf(pgn: PgnGame, reviews: readonly MoveReview[]): object {
  return {
    game: pgn.number,
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
    white: summarise(reviews, "white"),
    black: summarise(reviews, "black"),
    moves: reviews.map(({ mover, move, after, loss, judgement, lines }) => ({
      color: mover,
      san: move.san,
      uci: move.uci,
      score: after.score,
      mate: after.mate,
      loss,
      judgement,
      lines: lines.map(({ score, mate, moves }) => ({
        score,
        mate,
        san: moves.map((each) => each.san),
        uci: moves.map((each) => each.uci),
      })),
    })),
  };
}
