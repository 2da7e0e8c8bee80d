import { addArenaCommand, inOurSpelling } from "@ferz/arena/command";
import { Command } from "commander";
import { version } from "../../../package.json";
import { addAnalyseCommand } from "./commands/analyse";
import { addBenchCommand } from "./commands/bench";
import { addGenfensCommand } from "./commands/genfens";
import { addLauncherCommand } from "./commands/launcher";
import { addLicencesCommand } from "./commands/licences";
import { addPerftCommand } from "./commands/perft";
import { addPlayCommand } from "./commands/play";
import { addSuiteCommand } from "./commands/suite";

/** Each adds one command, and imports its heavy code only when that command runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  // One a line.
  addAnalyseCommand,
  addSuiteCommand,
  addArenaCommand,
  addPerftCommand,
  addBenchCommand,
  addLauncherCommand,
  addGenfensCommand,
  addPlayCommand,
  addLicencesCommand,
];

export async function runCommand(argv: readonly string[]): Promise<void> {
  const program = new Command("ferz")
    .description("A chess engine. With no arguments, it speaks UCI.")
    .version(version);
  for (const addCommand of COMMANDS) addCommand(program);
  // OpenBench passes a whole line as one argument, and "quit" as the next.
  const [node, script, first] = argv;
  if (first === "arena") argv = [node, script, first, ...inOurSpelling(argv.slice(3))];
  await program.parseAsync(first.startsWith("genfens ") ? [node, script, ...first.trim().split(" ")] : argv);
}
