// The library as its users get it: installed from the packed tarball into a project of their own.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { launchChromium, skipBrowserTests } from "@ferz/ui/chromium";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const REPOSITORY = join(import.meta.dirname, "../../..");
const project = mkdtempSync(join(tmpdir(), "ferz-library-"));
const run = (file, ...args) => promisify(execFile)(file, args, { cwd: project });
const save = (name, text) => writeFileSync(join(project, name), text);

beforeAll(async () => {
  save("package.json", '{ "type": "module" }');
  const { stdout } = await run("npm", "pack", "--ignore-scripts", "--silent", REPOSITORY);
  await run("npm", "install", "--offline", "--no-audit", "--ignore-scripts", `./${stdout.trim()}`);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

const examples = [...readFileSync(join(REPOSITORY, "docs/library.md"), "utf8").matchAll(/```js\n(.*?)```/gs)];

test.each(examples.map(([, code], index) => [index + 1, code]))(
  "example %i of the manual holds",
  async (number, code) => {
    const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepStrictEqual($1, $2);");
    expect(checked).toContain("assert");
    expect(checked).not.toContain("// =>");
    save(`example-${number}.js`, `import assert from "node:assert";\n${checked}`);
    expect((await run(process.execPath, `example-${number}.js`)).stderr).toBe("");
  },
);

test("the README's links reach files of the package", () => {
  const installed = join(project, "node_modules/ferz");
  const links = readFileSync(join(installed, "README.md"), "utf8").match(/(?<=\]\()(?!http)[^)#]+/g);
  expect(links).toContain("docs/library.md");
  expect(links.filter((link) => !existsSync(join(installed, link)))).toEqual([]);
});

test("the exports are those promised, and importing them starts nothing", async () => {
  const script = `
    const globals = Object.keys(globalThis).length;
    globalThis.WebAssembly = undefined;
    const ferz = await import("ferz");
    console.log(Object.keys(ferz).join(" "), Object.keys(globalThis).length - globals);`;
  expect((await run(process.execPath, "--input-type=module", "-e", script)).stdout).toBe(
    "addLine annotateNode applyMove canMate chooseMove countVariations createEngine createInitialGameState createTree currentReview deleteLine " +
      "endOfLine findOpening findThreat fromPgn getAttackers getBitboards getDetailedMoves getDrawReason getGameStatus " +
      "getHistory getLegalMoves getStates hintFor isCheck isMistake judgeRetry mainLine makeMainLine nodeAt promoteLine putPiece readTrees removePiece " +
      "reviewGame stateAt streamTrees summarisePlayer toDiagram toPgn tryLine validateFen walkTree writeReview writeTree 0\n",
  );
});

test("an engine that is never disposed of lets Node exit", async () => {
  const script = `
    import { createEngine, createInitialGameState } from "ferz";
    for await (const { lines } of createEngine({ threads: 2 }).analyse(createInitialGameState())) {
      console.log(lines.length);
      break;
    }`;
  expect((await run(process.execPath, "--input-type=module", "-e", script)).stdout).toBe("1\n");
});

test("engines that are disposed of give their memory back", async () => {
  const script = `
    import { createEngine } from "ferz";
    let peak = 0;
    for (let round = 0; round < 6; round++) {
      const engine = createEngine({ hashMb: 128, threads: 1 + (round % 2) });
      await engine.clear();
      await engine.dispose();
      peak = Math.max(peak, process.memoryUsage.rss() >> 20);
    }
    console.log(peak);`;
  expect(Number((await run(process.execPath, "--input-type=module", "-e", script)).stdout)).toBeLessThan(200);
});

test("reviews that start engines of their own leave memory flat", async () => {
  const script = `
    import { fromPgn, reviewGame } from "ferz";
    for (let round = 0; round < 16; round++) await reviewGame(fromPgn("1. e4")[0].state, { depth: 1 });
    console.log(process.resourceUsage().maxRSS >> 10);`;
  expect(Number((await run(process.execPath, "--input-type=module", "-e", script)).stdout)).toBeLessThan(250);
});

test("a size that cannot be had is halved until it can, with a warning", async () => {
  const script = `
    process.constrainedMemory = () => 256 << 20;
    const { createEngine } = await import("ferz");
    await createEngine({ hashMb: 1024, onWarning: console.log }).clear();`;
  expect((await run(process.execPath, "--input-type=module", "-e", script)).stdout).toMatch(
    /^hashMb is 128,/,
  );
});

test("the types stand alone, and catch a wrong square", async () => {
  save(
    "typed.ts",
    `import { applyMove, type Board, type Color, createEngine, createInitialGameState, type Piece, type PieceType } from "ferz";
    const board: Board = applyMove(createInitialGameState(), { from: "e2", to: "e4" }).state.board;
    const piece: Piece | undefined = board.e4;
    export const parts: [Color?, PieceType?] = [piece?.color, piece?.type];
    await using engine = createEngine();
    // @ts-expect-error
    applyMove(createInitialGameState(), { from: "e2", to: "e9" });`,
  );
  save(
    "typed.cts",
    'import { readTrees } from "ferz"; export const fen: string | undefined = readTrees("")[0].tree?.root.fen;',
  );
  const flags = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--skipDefaultLibCheck",
  ];
  const tsc = join(REPOSITORY, "node_modules/typescript/bin/tsc");
  expect(
    (await run(process.execPath, tsc, ...flags, "typed.ts", "typed.cts").catch((error) => error)).stdout,
  ).toBe("");
});

describe.skipIf(skipBrowserTests)("through Vite, in Chromium", () => {
  const PAGE = `<script type="module">
    import { applyMove, chooseMove, createEngine, createInitialGameState } from "ferz";
    window.outcome = (async () => {
      const start = createInitialGameState();
      const engine = createEngine({ threads: 2 });
      for await (const { depth } of engine.analyse(start)) if (depth >= 5) break;
      let mate;
      for await (const { lines } of engine.analyse(createInitialGameState("7k/8/5K2/8/8/8/8/R7 w - - 0 1"), { depth: 8 })) mate = lines[0].mate;
      await engine.dispose();
      return { crossOriginIsolated, mate, turn: applyMove(start, await chooseMove(start, "easy")).state.turn };
    })();
  </script>`;
  const ISOLATING = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  const config = { root: project, configFile: false, logLevel: "error" };
  const loopback = { host: "127.0.0.1", port: 0 };
  const context = {};

  beforeAll(async () => {
    save("index.html", PAGE);
    await build(config);
    context.browser = await launchChromium();
  });
  afterAll(() => context.browser?.close());

  test.each([
    ["a build on a plain host", false, () => preview({ ...config, preview: loopback })],
    [
      "a build on an isolated host",
      true,
      () => preview({ ...config, preview: { ...loopback, headers: ISOLATING } }),
    ],
    [
      "the development server",
      false,
      async () => (await createServer({ ...config, server: loopback })).listen(),
    ],
  ])("%s analyses, stops and plays", async (_name, crossOriginIsolated, serve) => {
    const server = await serve();
    const page = await context.browser.newPage();
    onTestFinished(() => page.close().then(() => server.close()));
    await page.goto(server.resolvedUrls.local[0], { timeout: 0 });
    expect(await page.evaluate("window.outcome")).toEqual({ crossOriginIsolated, mate: 2, turn: "black" });
  });
});
