import { integer } from "@ferz/command/arguments";
import { type Command, Option } from "commander";

/** Fixed, because a browser keeps the saved game under the page's address. */
const DEFAULT_PORT = 6464;

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("play against Ferz and analyse games, in the browser")
    .option(
      "--port <number>",
      "the port on 127.0.0.1, or 0 for any free one",
      integer(0, 65535),
      DEFAULT_PORT,
    )
    .addOption(
      new Option("--export <dir>", "copy the page to a new directory, for a static host").conflicts("port"),
    )
    .action(async (flags: { port: number; export?: string }) => {
      const { exportPage, servePage } = await import("../play");
      if (flags.export === undefined) {
        console.log(`Play at ${await servePage(flags.port)} (Ctrl-C ends the server)`);
      } else {
        exportPage(flags.export);
        console.log(`The page is in ${flags.export}`);
      }
    });
}
