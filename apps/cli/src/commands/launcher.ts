import type { Command } from "commander";

export function addLauncherCommand(program: Command): void {
  program
    .command("launcher")
    .description("write a small script that starts Ferz, for a chess GUI to run")
    .argument("[directory]", "where to write it", ".")
    .action(async (directory: string) => (await import("../launcher")).writeLauncher(directory));
}
