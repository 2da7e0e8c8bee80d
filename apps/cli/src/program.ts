import { Command } from "commander";

export async function runCommand(argv: readonly string[]): Promise<void> {
  const program = new Command("ferz").description("A chess engine. With no arguments, it speaks UCI.");
  await program.parseAsync(argv);
}
