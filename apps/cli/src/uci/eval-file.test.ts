import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeNetwork, layersOf, ONE_KING_BUCKET, placeNetwork } from "@ferz/eval";
import { expect, test } from "vitest";
import { REPOSITORY, run, scratchDirectory } from "../testing";
import { Gui, scoredInfos } from "./testing";

/** It says of every position that the mover is 400 centipawns ahead. */
const optimist = (() => {
  const network = placeNetwork({ width: 32, kingBuckets: ONE_KING_BUCKET }, 400);
  for (let bucket = 0; bucket < 8; bucket++) {
    const output = layersOf(network, bucket).at(-1);
    output.biases[output.biasIndex(0)] = 1024 * 1024;
  }
  return encodeNetwork(network);
})();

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
  const search = await gui.search("go depth 1");
  expect(scoredInfos(search).at(-1).score.cp).toBeLessThan(-390);
  expect(await evaluationAfter(gui, "setoption name Threads value 2")).toContain(" 400 cp");
  expect(await evaluationAfter(gui, "setoption name EvalFile value <empty>")).toBe(builtIn);
});

test.each([
  ["missing", () => join(scratchDirectory(), "none.nnue"), "no such file"],
  ["a directory", () => scratchDirectory(), "illegal operation on a directory"],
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
