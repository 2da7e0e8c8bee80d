// A GUI runs one file, with no arguments, from any directory and with a bare PATH.
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fail } from "@ferz/command/exit";
import { ferzCommand } from "@ferz/uci/client";

const SIGNATURE = "Written by ferz launcher.";

export interface Launcher {
  readonly name: string;
  readonly text: string;
}

export function launcherFor(platform: NodeJS.Platform, ...words: string[]): Launcher {
  if (platform === "win32") {
    const command = words.map((path) => `"${path.replaceAll("%", "%%")}"`).join(" ");
    // cmd reads a batch file in the console's code page, and 65001 is UTF-8.
    const useUtf8 = '"%SystemRoot%\\System32\\chcp.com" 65001 >nul <nul';
    const lines = ["@echo off", `rem ${SIGNATURE}`, useUtf8, `${command} %*`, ""];
    return { name: "ferz-uci.cmd", text: lines.join("\r\n") };
  }
  const command = words.map((path) => `'${path.replaceAll("'", "'\\''")}'`).join(" ");
  return { name: "ferz-uci", text: `#!/bin/sh\n# ${SIGNATURE}\nexec ${command} "$@"\n` };
}

export function writeLauncher(directory: string): void {
  const { command, args = [] } = ferzCommand();
  const { name, text } = launcherFor(process.platform, command, ...args);
  const path = resolve(directory, name);
  mkdirSync(directory, { recursive: true });
  if (existsSync(path) && !readFileSync(path, "utf8").includes(SIGNATURE)) {
    fail(`${path} exists and is not a launcher; move it, or name another directory`);
  }
  writeFileSync(path, text);
  chmodSync(path, 0o755);
  console.log(`Wrote ${path}

In your chess GUI, add a UCI engine and choose that file. It needs no arguments.
It runs ${[command, ...args].join(" ")}, so write it again if that moves.`);
}
