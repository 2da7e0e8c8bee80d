// The loops in native/, compiled for this very machine when a command starts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail } from "@ferz/command/exit";

export type Device = "cpu" | "gpu";

interface Compiler {
  readonly command: string;
  readonly flags: readonly string[];
  readonly advice: string;
}

const COMPILERS: Readonly<Record<Device, Compiler>> = {
  cpu: {
    command: process.env.CC || "cc",
    flags: [
      ...["-fPIC", "-fno-math-errno", "-fno-trapping-math", "-fno-strict-aliasing"],
      ...(process.arch === "x64" ? ["-march=native", "-mprefer-vector-width=512"] : []),
    ],
    advice: "Install GCC or Clang, or name one in CC",
  },
  gpu: {
    command: "nvcc",
    flags: ["-x", "cu", "-Xcompiler", "-fPIC", "-arch=native"],
    advice: "--gpu needs an NVIDIA card, and the CUDA toolkit",
  },
};

/** By the compiler's arguments. */
const libraries = new Map<string, string>();
let directory: string | undefined;

/** Returns the path of a library, which lasts as long as this process. The constants become macros. */
export function compileNative(
  sources: readonly string[],
  constants: Readonly<Record<string, number>>,
  device: Device = "cpu",
): string {
  const args = [
    ...["-O3", "-shared", ...COMPILERS[device].flags],
    ...Object.entries(constants).map(([name, value]) => `-D${name}=${value}`),
    ...sources.map((name) => join(import.meta.dirname, "native", name)),
    "-lm",
  ];
  const path = libraries.get(args.join()) ?? compile(COMPILERS[device], args);
  libraries.set(args.join(), path);
  return path;
}

function compile({ command, advice }: Compiler, args: readonly string[]): string {
  if (directory === undefined) {
    const made = mkdtempSync(join(tmpdir(), "ferz-train-"));
    process.once("exit", () => rmSync(made, { recursive: true, force: true }));
    directory = made;
  }
  const path = join(directory, `${libraries.size}.so`);
  try {
    execFileSync(command, [...args, "-o", path], { stdio: ["ignore", "ignore", "inherit"] });
  } catch {
    fail(`${command} did not compile the trainer's loops. ${advice}`);
  }
  return path;
}
