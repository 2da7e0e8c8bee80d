import { Command } from "commander";
import { version } from "../../../package.json";
import { addArenaCommand } from "./commands/arena";

/** Each adds one command, and imports its heavy code only when that command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  // One a line.
  addArenaCommand,
];

export async function runCommand(argv: readonly string[]): Promise<void> {
  const program = new Command("ferz")
    .description("A chess engine. With no arguments, it speaks UCI.")
    .version(version);
  for (const addCommand of COMMANDS) addCommand(program);
  await program.parseAsync(argv);
}
