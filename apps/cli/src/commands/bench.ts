import { backendOption, integer } from "@ferz/command/arguments";
import type { Backend } from "@ferz/engine";
import { MAX_PLY } from "@ferz/types";
import type { Command } from "commander";

export function addBenchCommand(program: Command): void {
  program
    .command("bench")
    .description("search a fixed set of positions, and print the node count and the speed")
    .argument("[depth]", "how deep to search each", integer(1, MAX_PLY))
    .addOption(backendOption())
    .action(async (depth: number | undefined, flags: { backend: Backend }) => {
      const { bench } = await import("@ferz/engine");
      const { formatBench } = await import("@ferz/uci");
      const { withEngine } = await import("../start-engine");
      console.log(formatBench(await withEngine(flags, (engine) => bench(engine, depth))));
    });
}
