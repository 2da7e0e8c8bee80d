// The built command's live page and report, for each kind of run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PATIENCE, skipBrowserTests } from "@ferz/ui/chromium";
import { describe, expect, onTestFinished, test } from "vitest";
import { FERZ, scratchDirectory } from "../../../../cli/src/testing";
import { expectReadableCharts, legendOf, PHONE, statusOf, useBrowser } from "./testing-browser";

const QUICK = "--nodes 100 --max-moves 10 --concurrency 1 --seed 1";

/** A directory in which `./held.mjs` is Ferz, kept from starting until `release`, so that no page misses a run. */
function workplace() {
  const cwd = scratchDirectory();
  const flag = join(cwd, "released");
  writeFileSync(
    join(cwd, "held.mjs"),
    `import { existsSync } from "node:fs";
    while (!existsSync(${JSON.stringify(flag)})) await new Promise((wake) => setTimeout(wake, 20));
    if (process.argv[2] === "bench") process.argv.push("2");
    await import(${JSON.stringify(pathToFileURL(FERZ))});`,
  );
  async function start(line) {
    rmSync(flag, { force: true });
    const env = { ...process.env, FERZ_TUNING: "1" };
    const child = spawn(process.execPath, [FERZ, "arena", ...line.split(" ")], { cwd, env });
    onTestFinished(() => void child.kill());
    let said = "";
    child.stderr.on("data", (text) => (said += text));
    child.stdout.resume();
    const ended = once(child, "close").then(() => said);
    await expect.poll(() => said, PATIENCE).toMatch(/Watch at \S+\n/);
    return { child, ended, url: /http\S+/.exec(said)[0] };
  }
  const report = (folder) => pathToFileURL(join(cwd, folder, "report.html")).href;
  return { start, report, release: () => writeFileSync(flag, "") };
}

describe.skipIf(skipBrowserTests)("in Chromium", () => {
  const open = useBrowser();
  const headerOf = (page) => expect.poll(() => page.locator("header").innerText(), PATIENCE);
  const engines = (...names) => names.map((name) => `--engine cmd=./held.mjs name=${name}`).join(" ");

  async function watched(line) {
    const place = workplace();
    const arena = await place.start(`${line} ${QUICK} --out out --watch`);
    const page = await open(arena.url);
    await page.getByText("Waiting for the match to start").waitFor();
    place.release();
    return { place, arena, page };
  }

  test.each([
    ["a match", `${engines("A", "B")} --games 2 --chess960`, /^A vs B\n/, /^Elo against B/],
    ["a round robin", `${engines("A", "B", "C")} --games 2`, /^A round robin of 3 engines/, /^Rating/],
    [
      "an SPRT",
      `${engines("A", "B")} --games 2 --sprt`,
      /--resume \S+out --watch \d+ --games N/,
      /^Log-likelihood/,
    ],
    [
      "a gate",
      "gate --base held.mjs --candidate held.mjs --skip-perft --games 2",
      /^candidate vs base/,
      /^Log-likelihood/,
    ],
    [
      "a ladder",
      `ladder ${engines("A")} --rungs 2 --games 2`,
      /^Rung 2: A vs Stockfish/,
      /^Elo/,
      "out/rung-2",
    ],
    ["a tune", `tune ${engines("A")} --games 2`, /^A tune of A\n/, /^Value of/],
  ])("%s has a live page and a report", async (_, line, header, chart, folder = "out") => {
    const { place, arena, page } = await watched(line);
    await arena.ended;
    await headerOf(page).toMatch(header);
    await statusOf(page).toBe("Finished");
    const report = await open(place.report(folder));
    await headerOf(report).toBe(await page.locator("header").innerText());
    await report.setViewportSize(PHONE);
    for (const each of [page, report]) {
      await each.getByLabel("Replay game 1", { exact: true }).click();
      await each.getByLabel("Last position").click();
      expect(await legendOf(each, chart)).not.toEqual([]);
      await expectReadableCharts(each);
    }
  });

  test("an interrupted match says how to go on, and its page follows", async () => {
    const { place, arena, page } = await watched(`${engines("A", "B")} --games 10000`);
    await page.getByLabel("Replay game 1", { exact: true }).waitFor();
    arena.child.kill("SIGINT");
    const watch = `--watch ${new URL(arena.url).port}`;
    expect(await arena.ended).toContain(`Go on with: ferz arena --resume out ${watch}\n`);
    await statusOf(page).toBe("Interrupted");
    const hint = await page.locator("kbd").innerText();
    expect(hint).toMatch(new RegExp(`^ferz arena --resume \\S+[/\\\\]out ${watch}$`));
    expect(await (await open(place.report("out"))).locator("kbd").innerText()).toBe(hint);

    const resumed = await place.start(hint.replace("ferz arena ", ""));
    await statusOf(page).toBe("Live");
    place.release();
    await page.getByText("Resumed").first().waitFor();
    resumed.child.kill("SIGINT");
    await resumed.ended;
  });

  test("a finished match's page follows when the match is extended", async () => {
    const { place, arena, page } = await watched(`${engines("A", "B")} --games 2`);
    await arena.ended;
    await headerOf(page).toMatch(/Finished\s+2 of 2 games/);
    const extended = await place.start("--resume out --games 4 --watch");
    await headerOf(page).toMatch(/Live\s+2 of 4 games/);
    place.release();
    await extended.ended;
    await headerOf(page).toMatch(/Finished\s+4 of 4 games/);
  });
});
