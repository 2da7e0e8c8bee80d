// What becomes of the reviews: annotated games or a player's figures, and puzzles.
import { resolve } from "node:path";
import { fail } from "@ferz/command/exit";
import type { Analyser } from "./analyser";
import type { AnalyseFlags } from "./flags";
import { type Games, reviewGames } from "./games";
import { Journal } from "./journal";
import { openOutput } from "./output";
import { describeGames, type PlayerGame } from "./player";

export async function analyseGames(engine: Analyser, games: Games, flags: AnalyseFlags): Promise<void> {
  if (flags.puzzles && resolve(flags.puzzles) === resolve(flags.output ?? "-"))
    fail("the puzzles need a file of their own");
  const output = await openOutput(flags.output, games.paths);
  const puzzleFile = flags.puzzles === undefined ? undefined : await openOutput(flags.puzzles, games.paths);
  const journal = new Journal(games.paths, flags);
  const playerGames: PlayerGame[] = [];
  let hasReviews = false;
  let puzzleCount = 0;

  for await (const outcome of reviewGames(engine, games, journal, output.waiting, flags)) {
    const { text, messages, hasFailed, puzzles = [], playerGame } = outcome;
    await output.print(text);
    for (const puzzle of puzzles) await puzzleFile?.print(puzzle);
    for (const message of messages) console.error(message);
    if (playerGame) playerGames.push(playerGame);
    puzzleCount += puzzles.length;
    if (hasFailed) process.exitCode = 1;
    else hasReviews = true;
  }
  if (flags.player !== undefined) await output.print(describeGames(flags.player, playerGames, flags.json));
  await output.close(hasReviews);
  await puzzleFile?.close(puzzleCount > 0);
  if (puzzleFile) console.error(`Mistakes with one clear solution: ${puzzleCount}`);
  await journal.discard();
}
