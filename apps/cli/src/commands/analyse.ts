import { encodingOption, integer } from "@ferz/command/arguments";
import { MAX_HASH_MB, MAX_LINES, MAX_THREADS } from "@ferz/engine";
import { MAX_PLY } from "@ferz/types";
import type { Command } from "commander";
import type { AnalyseFlags } from "../analyse/flags";

export function addAnalyseCommand(program: Command): void {
  program
    .command("analyse")
    .alias("analyze")
    .description("find the best lines of a position, or annotate games with their mistakes")
    .argument("<input...>", "a FEN, files of PGN or FENs (also .gz or .zip), or - for standard input")
    .option("--depth <n>", "search each position this deep", integer(1, MAX_PLY))
    .option("--movetime <ms>", "or this long (default: 2000 for a position, 200 in a game)", integer(1))
    .option("--nodes <n>", "or for this many nodes, which gives the same output on every run", integer(1))
    .option(
      "--lines <n>",
      "best lines to show (default: 3 for a position, 1 in a game)",
      integer(1, MAX_LINES),
    )
    .option("--threads <n>", "threads that search", integer(1, MAX_THREADS))
    .option("--hash <mb>", "megabytes for the hash table", integer(1, MAX_HASH_MB))
    .option(
      "--concurrency <n>",
      "games to review at once (default: one for each core, up to 8)",
      integer(1, MAX_THREADS),
    )
    .option("--engine <program>", "a UCI engine to ask instead of Ferz: stockfish, ferz, or a program")
    .option("--syzygy-path <folders>", "endgame tablebases for the engine")
    .option("--output <file>", "write the results there instead of to standard output")
    .option("--variations", "review the games' variations too")
    .option("--puzzles <file>", "write the mistakes that have one clear solution there, as PGN")
    .option("--player <name>", "review only this player's games, and sum them up instead of annotating them")
    .addOption(encodingOption())
    .option("--chess960", "read a FEN's castling rights as in Chess960")
    .option("--json", "print one line of JSON for each position or game")
    .action(async (words: string[], flags: AnalyseFlags) => {
      await (await import("../analyse/run")).runAnalyse(words, flags);
    });
}
