// Builds the command as one file for tools/openbench/Makefile, which passes EXE, EVALFILE and TUNING in the environment.
// It runs in this folder, and its argument is the folder from which those paths are meant.
import { chmod, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { exitOnError, fail } from "@ferz/command/exit";
import { readBytes } from "@ferz/command/files";
import { decodeNetwork } from "@ferz/eval";
import { build, type Options } from "tsup";
import type { Plugin } from "./tsup.config";
import single from "./tsup.single.config";

/** Puts a network in the place of the engine's own. */
async function embedNetwork(path: string): Promise<Plugin> {
  const file = await readBytes(path);
  const network = decodeNetwork(file);
  if (!network.ok) fail(`cannot build in ${path}: ${network.error}`);
  const contents = `export const networkFile = () => Buffer.from("${file.toString("base64")}", "base64");`;
  return {
    name: "evalfile",
    setup: ({ onLoad }) => onLoad({ filter: /embedded-network\.ts$/ }, () => ({ contents })),
  };
}

exitOnError();
const { EXE = "ferz", EVALFILE, TUNING } = process.env;
const [base = "."] = process.argv.slice(2);
const executable = resolve(base, EXE);
const options = single as Options;
const esbuildPlugins = EVALFILE ? [await embedNetwork(resolve(base, EVALFILE))] : [];
const define = { ...options.define, ...(TUNING === "1" && { "process.env.FERZ_TUNING": '"1"' }) };

const outDir = await mkdtemp(join(tmpdir(), "ferz-"));
await build({ ...options, esbuildPlugins, define, outDir, config: false, silent: true });
await copyFile(join(outDir, "ferz.js"), executable);
await chmod(executable, 0o755);
await rm(outDir, { recursive: true });
