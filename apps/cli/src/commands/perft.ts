import { backendOption, encodingOption, integer } from "@ferz/command/arguments";
import { fail } from "@ferz/command/exit";
import { MAX_HASH_MB, MAX_THREADS } from "@ferz/engine";
import { MAX_PERFT_DEPTH } from "@ferz/movegen";
import { type Command, Option } from "commander";
import type { PerftFlags } from "../perft/counter";

export function addPerftCommand(program: Command): void {
  program
    .command("perft")
    .description("count the legal lines from a position, to check and time move generation")
    .argument("[depth]", "in half-moves; with --suite, the deepest to check", integer(0, MAX_PERFT_DEPTH))
    .option("--fen <fen>", "the position (default: the start)")
    .option("--moves <moves...>", "moves to play first, such as e2e4 e7e5")
    .option("--divide", "show the count below each move")
    .option("--chess960", "read castling rights and write castling moves as in Chess960")
    .option("--threads <n>", "threads that count", integer(1, MAX_THREADS), 1)
    .option("--hash <mb>", "megabytes for counts already made (default: none)", integer(0, MAX_HASH_MB))
    .option("--no-bulk", "make the last moves too, instead of only counting them")
    .addOption(backendOption())
    .addOption(
      new Option(
        "--suite <file>",
        "check each count in a file of lines such as: FEN ;D1 20 ;D2 400",
      ).conflicts(["fen", "moves", "divide"]),
    )
    .addOption(encodingOption())
    .option("--max-nodes <n>", "with --suite, skip larger counts", integer(1))
    .addOption(
      new Option(
        "--against <engine>",
        "find the first position where a UCI engine or a perftree script disagrees; with --suite, it makes the counts",
      ).conflicts("divide"),
    )
    .option("--json", "print the result as JSON")
    .action(perft);
}

async function perft(depth: number | undefined, flags: PerftFlags): Promise<void> {
  if (flags.suite !== undefined) return (await import("../perft/suite")).runSuite(flags.suite, depth, flags);
  if (flags.maxNodes !== undefined) fail("--max-nodes needs --suite");
  if (depth === undefined) fail("give a depth before --moves or any other flag, as in: ferz perft 5");
  if (flags.against === undefined) return (await import("../perft/count")).runCount(depth, flags);
  return (await import("../perft/against")).runAgainst(flags.against, depth, flags);
}
