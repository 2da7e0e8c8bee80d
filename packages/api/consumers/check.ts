// Installs the packed library beside the tools that people use it with, and runs it in each.
// It needs a build, the npm registry and Chromium. Usage: npx tsx packages/api/consumers/check.ts
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, PATIENCE, type Page } from "@ferz/ui/chromium";
import { preview } from "vite";

const EXPECTED = "threefold-repetition Müller A00 blunder";
const project = mkdtempSync(join(tmpdir(), "ferz-consumers-"));

const run = (file: string, ...args: string[]): string =>
  execFileSync(file, args, { cwd: project, encoding: "utf8", env: { ...process.env, EXPECTED } });

const readOutput = (page: Page): Promise<string | null> =>
  page.locator("output", { hasText: /./ }).textContent(PATIENCE);

/** In the manual's component, Black's reply changes one of its two ranks. */
async function playE4(page: Page): Promise<string | null> {
  await page.getByLabel("Your move").fill("e4", PATIENCE);
  await page.keyboard.press("Enter");
  const diagram = page.locator("pre", { hasNotText: /r n b q k b n r\s+7 +p p p p p p p p/ });
  return (await diagram.textContent(PATIENCE))?.match(/^2 .*/m)?.[0] ?? null;
}

/** `play` uses the page, and gives the outcome. */
async function checkInChromium(
  name: string,
  folder: string,
  play = readOutput,
  expected = EXPECTED,
): Promise<void> {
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
    assert.equal(await play(page), expected);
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
  for (const [runtime, ...flags] of [["bun"], ["deno", "run", "--allow-all"]]) {
    const isInstalled = spawnSync(runtime, ["--version"]).status === 0;
    if (isInstalled) assert.equal(run(runtime, ...flags, "runtime.mjs").trim(), EXPECTED);
    console.log(`${isInstalled ? "ok" : "skipped, as it is not on the PATH"}: ${runtime}`);
  }
  run(process.execPath, "node_modules/vite/bin/vite.js", "build", "svelte", "--logLevel", "error");
  await checkInChromium("Vite with Svelte", "svelte");
  const manual = readFileSync(join(project, "node_modules/ferz/docs/library.md"), "utf8");
  writeFileSync(join(project, "react/Game.jsx"), /```jsx\n(.*?)```/s.exec(manual)?.[1] ?? "");
  run(process.execPath, "node_modules/vite/bin/vite.js", "build", "react", "--logLevel", "error");
  await checkInChromium("the manual's React component", "react", playE4, "2  P P P P . P P P");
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
