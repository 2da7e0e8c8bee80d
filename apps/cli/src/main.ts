#!/usr/bin/env node
import { exitOnError } from "@ferz/command/exit";

exitOnError();

// A GUI waits on every start, so speaking UCI loads nothing else.
if (process.argv.length > 2) import("./program").then(({ runCommand }) => runCommand(process.argv));
else import("./uci/speak").then(({ speakUci }) => speakUci());
