// Where an executable starts. Node parses this whole bundle while a GUI waits, so the other commands are an asset.
import { getAsset } from "node:sea";
import { runInThisContext } from "node:vm";
import { exitOnError } from "@ferz/command/exit";
import { speakUci } from "../uci/speak";

if (process.argv.length > 2) {
  runInThisContext(getAsset("commands.js", "utf8"), "commands.js");
} else {
  exitOnError();
  speakUci();
}
