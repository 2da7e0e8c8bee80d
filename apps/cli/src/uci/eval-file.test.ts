import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeNetwork } from "@ferz/eval";
import { expect, test } from "vitest";
import { REPOSITORY, run, scratchDirectory } from "../testing";
import { Gui, scoredInfos } from "./testing";

/** It says of every position that the mover is 400 centipawns ahead. */
const optimist = encodeNetwork({
  width: 32,
  kingBuckets: new Array(32).fill(0),
  scale: 400,
  featureWeights: new Int16Array(768 * 32),
  featureBiases: new Int16Array(32),
  outputWeights: new Int16Array(16 * 32),
  outputBiases: new Int32Array(8).fill(255 * 64),
});

function saved(name, bytes) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, bytes);
  return path;
}

const evaluationAfter = async (gui, ...commands) => (await gui.sync(...commands, "eval")).at(-2);

test("EvalFile loads a network, keeps it through a change of threads, and gives it up when emptied", async () => {
  const gui = new Gui();
  const builtIn = await evaluationAfter(gui);
  expect(builtIn).not.toContain(" 400 cp");
  const path = saved("my  value.nnue", optimist);
  expect(await evaluationAfter(gui, `setoption name EvalFile value ${path}`)).toContain(" 400 cp");
  const search = await gui.search("setoption name Threads value 2", "go depth 1");
  expect(scoredInfos(search).at(-1).score.cp).toBeLessThan(-390);
  expect(await evaluationAfter(gui, "setoption name EvalFile value <empty>")).toBe(builtIn);
});

test.each([
  ["missing", () => join(scratchDirectory(), "none.nnue"), "no such file"],
  ["a directory", () => scratchDirectory(), "it is a directory"],
  ["of another engine", () => saved("big.nnue", new Uint8Array(5e6).fill(7)), "not a Ferz network"],
  ["cut short", () => saved("cut.nnue", optimist.subarray(0, 9000)), "cut short"],
  ["corrupt", () => saved("bad.nnue", optimist.with(500, 1)), "corrupt"],
])("a file that is %s is refused, and the network stays", async (_, file, reason) => {
  const gui = new Gui();
  await gui.sync(`setoption name EvalFile value ${saved("good.nnue", optimist)}`);
  expect((await gui.sync(`setoption name EvalFile value ${file()}`))[0]).toContain(reason);
  expect(await evaluationAfter(gui)).toContain(" 400 cp");
});

test("a build for OpenBench has its EVALFILE built in, and its margins on offer", async () => {
  const EXE = join(scratchDirectory(), "candidate");
  const build = (EVALFILE) =>
    run(process.execPath, ["--import=tsx", "openbench.ts"], {
      cwd: join(REPOSITORY, "apps/cli"),
      env: { ...process.env, EXE, EVALFILE, TUNING: "1" },
    });
  expect(await build(saved("cut.nnue", optimist.subarray(0, 100)))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("cut.nnue"),
  });
  expect((await build(saved("good.nnue", optimist))).code).toBe(0);
  const { stdout } = await run(process.execPath, [EXE], { input: "uci\neval\n" });
  expect(stdout).toContain("option name futilityPerPly");
  expect(stdout).toContain(" 400 cp");
});
