// A GUI runs one file, with no arguments, from any directory and with a bare PATH.
import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fail } from "@ferz/command/exit";

const SIGNATURE = "Written by ferz launcher.";

export interface Launcher {
  readonly name: string;
  readonly text: string;
}

export function launcherFor(platform: NodeJS.Platform, node: string, script: string): Launcher {
  if (platform === "win32") {
    const command = [node, script].map((path) => `"${path.replaceAll("%", "%%")}"`).join(" ");
    // cmd reads a batch file in the console's code page, and 65001 is UTF-8.
    const lines = ["@echo off", `rem ${SIGNATURE}`, "chcp 65001 >nul <nul", `${command} %*`, ""];
    return { name: "ferz-uci.cmd", text: lines.join("\r\n") };
  }
  const command = [node, script].map((path) => `'${path.replaceAll("'", "'\\''")}'`).join(" ");
  return { name: "ferz-uci", text: `#!/bin/sh\n# ${SIGNATURE}\nexec ${command} "$@"\n` };
}

export function writeLauncher(directory: string): void {
  const { name, text } = launcherFor(process.platform, process.execPath, realpathSync(process.argv[1]));
  const path = resolve(directory, name);
  mkdirSync(directory, { recursive: true });
  if (existsSync(path) && !readFileSync(path, "utf8").includes(SIGNATURE)) {
    fail(`${path} exists and is not a launcher; move it, or name another directory`);
  }
  writeFileSync(path, text);
  chmodSync(path, 0o755);
  console.log(`Wrote ${path}

In your chess GUI, add a UCI engine and choose that file. It needs no arguments.
It names this Node and this copy of Ferz, so write it again if you move or remove either.`);
}
