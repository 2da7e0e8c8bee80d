// Installs the packed library beside the tools that people use it with, and runs it in each.
// It needs a build, the npm registry and Chromium. Usage: npx tsx packages/api/consumers/check.ts
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, PATIENCE } from "@ferz/ui/chromium";
import { preview } from "vite";

const EXPECTED = "threefold-repetition Müller A00 blunder";
const project = mkdtempSync(join(tmpdir(), "ferz-consumers-"));

const run = (file: string, ...args: string[]): string =>
  execFileSync(file, args, { cwd: project, encoding: "utf8", env: { ...process.env, EXPECTED } });

async function checkInChromium(name: string, folder: string): Promise<void> {
  const server = await preview({
    root: join(project, folder),
    configFile: false,
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    await page.goto(String(server.resolvedUrls?.local[0]));
    assert.equal(await page.locator("output", { hasText: /./ }).textContent(PATIENCE), EXPECTED);
    console.log(`ok: ${name}`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

try {
  cpSync(import.meta.dirname, project, { recursive: true });
  const tarball = run("npm", "pack", "--ignore-scripts", "--silent", join(import.meta.dirname, "../../.."));
  run(
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    "--ignore-scripts",
    "--silent",
    `./${tarball.trim()}`,
  );

  run(
    "npx",
    "jest",
    "--runInBand",
    "--config",
    JSON.stringify({ transform: {}, testMatch: ["**/*.jest.cjs"] }),
  );
  console.log("ok: Jest");
  run(process.execPath, "node_modules/vite/bin/vite.js", "build", "svelte", "--logLevel", "error");
  await checkInChromium("Vite with Svelte", "svelte");
  // Version 7 bundles with Rollup, which is stricter about workers.
  for (const vite of ["vite", "vite-7"]) {
    run(process.execPath, `node_modules/${vite}/bin/vite.js`, "build", "worker", "--logLevel", "error");
    await checkInChromium(`a worker bundled by ${vite}`, "worker");
  }
  run(process.execPath, "webpack/build.cjs");
  await checkInChromium("webpack", "webpack");
} finally {
  rmSync(project, { recursive: true, force: true });
}
