// npm run executables [-- TARGET...] writes release/ferz-TARGET, for every target if none is named.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exitOnError, fail } from "@ferz/command/exit";
import { makeBlob, writeScripts } from "./blob";
import { injectUnix, injectWindows } from "./inject";
import { nodeBinary, nodeLicence } from "./node";
import { fileNameOf, isMac, isTarget, isWindows, runtimeOf, TARGETS, type Target } from "./targets";

const ROOT = join(import.meta.dirname, "../../..");
const RELEASE = join(ROOT, "release");
const SCRATCH = join(RELEASE, "scratch");

const parseTarget = (name: string): Target =>
  isTarget(name) ? name : fail(`${name} is not a target; choose from ${TARGETS.join(", ")}`);

function writeLicences(path: string): void {
  const read = (file: string): string => readFileSync(file, "utf8");
  const own = ["LICENSE", "THIRD-PARTY-NOTICES.md"].map((name) => read(join(ROOT, name)));
  const nodes = [...new Set(TARGETS.map((target) => runtimeOf(target).node))].map(
    (node) => `# Node.js ${node.version}\n\n${read(nodeLicence(node))}`,
  );
  writeFileSync(path, ["# Ferz\n", ...own, ...nodes].join("\n"));
}

function writeExecutable(target: Target, blob: string, path: string): void {
  const inject = isWindows(target) ? injectWindows : injectUnix;
  inject(nodeBinary(target), blob, path);
  if (!isMac(target)) return;
  // Apple silicon runs nothing unsigned, and an ad hoc signature needs no certificate.
  if (process.platform === "darwin") execFileSync("codesign", ["--force", "--sign", "-", path]);
  else console.log(`On a Mac, first sign it: codesign --force --sign - ${fileNameOf(target)}`);
}

exitOnError();
const named = new Set(process.argv.slice(2).map(parseTarget));
const targets = named.size > 0 ? named : TARGETS;

// Files of an earlier build would pass for this one's.
rmSync(RELEASE, { recursive: true, force: true });
mkdirSync(SCRATCH, { recursive: true });
const licences = join(RELEASE, "LICENSES.txt");
writeLicences(licences);
writeScripts(SCRATCH);

const checksums: string[] = [];
for (const target of targets) {
  const name = fileNameOf(target);
  const path = join(RELEASE, name);
  console.log(`Writing release/${name}`);
  writeExecutable(target, makeBlob(runtimeOf(target), licences, SCRATCH), path);
  checksums.push(`${createHash("sha256").update(readFileSync(path)).digest("hex")}  ${name}\n`);
}
writeFileSync(join(RELEASE, "SHA256SUMS"), checksums.join(""));
rmSync(SCRATCH, { recursive: true });
