import { encodingOption, integer } from "@ferz/command/arguments";
import { MAX_HASH_MB, MAX_THREADS } from "@ferz/engine";
import { MAX_PLY } from "@ferz/types";
import type { Command } from "commander";
import type { SuiteFlags } from "../suite/solver";

export function addSuiteCommand(program: Command): void {
  program
    .command("suite")
    .description("run a test suite of best moves or mates, on Ferz or on any UCI engine")
    .argument("<file.epd>", "positions with bm, am, dm, bm #N or STS points")
    .option("--engine <program>", "a UCI engine to test instead of Ferz: stockfish, ferz, or a program")
    .option("--movetime <ms>", "search each position this long (default: 1000)", integer(1))
    .option("--depth <n>", "or this deep", integer(1, MAX_PLY))
    .option("--nodes <n>", "or for this many nodes", integer(1))
    .option("--threads <n>", "threads that search", integer(1, MAX_THREADS))
    .option("--hash <mb>", "megabytes for the hash table", integer(1, MAX_HASH_MB))
    .option("--chess960", "read castling rights as in Chess960")
    .addOption(encodingOption())
    .option("--json", "print the result as JSON")
    .action(async (file: string, flags: SuiteFlags) => (await import("../suite/run")).runSuite(file, flags));
}
