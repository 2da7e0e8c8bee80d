import { integer } from "@ferz/command/arguments";
import type { Command } from "commander";

export function addGenfensCommand(program: Command): void {
  program
    .command("genfens")
    .description("print random balanced openings, as OpenBench asks for them")
    .argument("<count>", "how many", integer(1))
    .argument("[settings...]", "seed NUMBER, and book FILE or book None; other words are ignored")
    .allowUnknownOption()
    .action(async (count: number, words: string[]) =>
      (await import("../genfens")).printOpenings(count, words),
    );
}
