import { getAsset, isSea } from "node:sea";
import type { Command } from "commander";

/** An executable is passed around alone, so it carries the texts that the npm package has as files. */
export function addLicencesCommand(program: Command): void {
  if (!isSea()) return;
  program
    .command("licences")
    .description("print the licences of Ferz, of Node and of all else in this file")
    .action(() => console.log(getAsset("LICENSES.txt", "utf8")));
}
