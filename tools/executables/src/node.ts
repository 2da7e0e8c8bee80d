// Node's own binaries, fetched through npm and kept between builds.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";
import { extract } from "tar";
import { isWindows, NODE_PACKAGES, NODE_VERSION, type Target } from "./targets";

const CACHE = join(import.meta.dirname, "../node_modules/.cache", `node-${NODE_VERSION}`);

export const nodeBinary = (target: Target): string =>
  join(unpacked(target), isWindows(target) ? "bin/node.exe" : "bin/node");

/** One text covers every system, and the Windows package leaves it out. */
export const nodeLicence = (): string => join(unpacked("linux-x64"), "LICENSE");

function unpacked(target: Target): string {
  const directory = join(CACHE, target);
  if (existsSync(directory)) return directory;

  const draft = `${directory}.part`;
  mkdirSync(draft, { recursive: true });
  const tarball = download(target, draft);
  const filter = (path: string): boolean => /^package\/(bin\/node(\.exe)?|LICENSE)$/.test(path);
  extract({ file: tarball, cwd: draft, strip: 1, filter, sync: true });
  rmSync(tarball);
  renameSync(draft, directory);
  return directory;
}

function download(target: Target, directory: string): string {
  const { name, integrity } = NODE_PACKAGES[target];
  const npm = process.env.npm_execpath ?? fail("run this as: npm run executables");
  const args = [
    "pack",
    `${name}@${NODE_VERSION}`,
    "--json",
    "--loglevel=error",
    "--pack-destination",
    directory,
  ];
  const [packed] = JSON.parse(
    execFileSync(process.execPath, [npm, ...args], { encoding: "utf8", maxBuffer: Infinity }),
  );
  if (packed.integrity !== integrity) fail(`${name}@${NODE_VERSION} does not have the hash in targets.ts`);
  return join(directory, packed.filename);
}
