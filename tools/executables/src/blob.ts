// The blob is what Node runs when it finds one inside itself: a script, and its assets.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";
import { nodeBinary } from "./node";
import { isTarget, type NodeRelease, type Runtime } from "./targets";

const CLI = join(import.meta.dirname, "../../../apps/cli");
const SITE = join(CLI, "dist/web");

export function writeScripts(scratch: string): void {
  const tsup = createRequire(import.meta.url).resolve("tsup/dist/cli-default.js");
  const flags = ["--silent", "--config", "tsup.executable.config.ts", "--out-dir", scratch];
  execFileSync(process.execPath, [tsup, ...flags], { cwd: CLI });
}

/** Returns its path, beside the scripts. It has no code cache and no snapshot, so any system can make it. */
export function makeBlob({ node, flags }: Runtime, licences: string, scratch: string): string {
  const site = readdirSync(SITE).map((name) => [`web/${name}`, join(SITE, name)]);
  const config = {
    main: "ferz.js",
    output: "ferz.blob",
    assets: {
      ...Object.fromEntries(site),
      "commands.js": "commands.js",
      "ferz.nnue": join(CLI, "dist/ferz.nnue"),
      "human.model": join(CLI, "dist/human.model"),
      "LICENSES.txt": licences,
    },
    disableExperimentalSEAWarning: true,
    execArgv: flags,
    // A NODE_OPTIONS that the user set for some other program must not reach the engine.
    execArgvExtension: "none",
  };
  writeFileSync(join(scratch, "sea.json"), JSON.stringify(config));
  execFileSync(hostNode(node), ["--experimental-sea-config", "sea.json"], { cwd: scratch, stdio: "pipe" });
  return join(scratch, config.output);
}

/** A blob must be made by the version of Node that will run it. */
function hostNode(node: NodeRelease): string {
  const host = process.platform === "win32" ? "win-x64" : `${process.platform}-${process.arch}`;
  return isTarget(host) ? nodeBinary(host, node) : fail(`the executables cannot be built on ${host}`);
}
