#!/usr/bin/env node
import { exitOnError } from "./exit";

exitOnError();

// A GUI waits on every start, so speaking UCI loads nothing else.
if (process.argv.length > 2) {
  const { runCommand } = await import("./program");
  await runCommand(process.argv);
} else {
  const { speakUci } = await import("./speak-uci");
  await speakUci();
}
