// The loops in native/, compiled for this very processor when a command starts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";

const FLAGS = ["-O3", "-shared", "-fPIC", "-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing"];
const MACHINE_FLAGS = process.arch === "x64" ? ["-march=native", "-mprefer-vector-width=512"] : [];

/** By the compiler's arguments. */
const libraries = new Map<string, string>();
let directory: string | undefined;

/** Returns the path of a library, which lasts as long as this process. The constants become macros. */
export function compileNative(
  sources: readonly string[],
  constants: Readonly<Record<string, number>>,
): string {
  const args = [
    ...FLAGS,
    ...MACHINE_FLAGS,
    ...Object.entries(constants).map(([name, value]) => `-D${name}=${value}`),
    ...sources.map((name) => join(import.meta.dirname, "native", name)),
    "-lm",
  ];
  const path = libraries.get(args.join()) ?? compile(args);
  libraries.set(args.join(), path);
  return path;
}

function compile(args: readonly string[]): string {
  if (directory === undefined) {
    const made = mkdtempSync(join(tmpdir(), "ferz-train-"));
    process.once("exit", () => rmSync(made, { recursive: true, force: true }));
    directory = made;
  }
  const [compiler, path] = [process.env.CC || "cc", join(directory, `${libraries.size}.so`)];
  try {
    execFileSync(compiler, [...args, "-o", path], { stdio: ["ignore", "ignore", "inherit"] });
  } catch {
    fail(`${compiler} did not compile the trainer's loops. Install GCC or Clang, or name one in CC`);
  }
  return path;
}
