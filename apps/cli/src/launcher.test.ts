import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { launcherFor } from "./launcher";
import { FERZ, ferz, run, scratchDirectory } from "./testing";

test.skipIf(process.platform === "win32")("the launcher speaks UCI from anywhere, with no PATH", async () => {
  const home = join(scratchDirectory(), `Ferz's "$HOME" ♞`);
  cpSync(dirname(FERZ), home, { recursive: true });
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  const launcher = join(home, "new", "ferz-uci");
  const written = await run(process.execPath, [join(home, "ferz.js"), "launcher", dirname(launcher)]);
  expect(written.stdout).toContain(launcher);
  const { stdout } = await run(launcher, [], { input: "go depth 1\n", cwd: tmpdir(), env: { PATH: "" } });
  expect(stdout).toMatch(/^bestmove [a-h]/m);
});

test("it replaces an earlier launcher, and no other file", async () => {
  const cwd = scratchDirectory();
  const path = join(cwd, launcherFor(process.platform, "", "").name);
  await ferz(["launcher"], { cwd });
  expect((await ferz(["launcher"], { cwd })).code).toBe(0);
  writeFileSync(path, "mine");
  expect((await ferz(["launcher"], { cwd })).stderr).toContain("is not a launcher");
  expect(readFileSync(path, "utf8")).toBe("mine");
});

test("on Windows it is a silent batch file", () => {
  const { name, text } = launcherFor("win32", "C:\\Program Files\\node.exe", "C:\\100% R&D\\ferz.js");
  expect(name).toBe("ferz-uci.cmd");
  expect(text).toMatch(/^@echo off\r\n/);
  expect(text).toContain('"C:\\Program Files\\node.exe" "C:\\100%% R&D\\ferz.js" %*\r\n');
});
