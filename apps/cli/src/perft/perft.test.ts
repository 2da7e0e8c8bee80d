import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { PUBLIC_DATA } from "@ferz/types/testing";
import { findStockfish } from "@ferz/uci/client";
import { describe, expect, test } from "vitest";
import { ferz, REPOSITORY, scratchDirectory } from "../testing";

const KINGS = "k7/8/8/8/8/8/8/K7 w - -";

async function perft(...args) {
  const { code, stdout } = await ferz(["perft", ...args, "--json"]);
  return { code, ...JSON.parse(stdout) };
}

function scratchFile(name, content) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, content);
  return path;
}

const filesIn = (directory) =>
  existsSync(directory) ? readdirSync(directory).map((name) => join(directory, name)) : [];

describe("the move generator", () => {
  const gate = async (file, backend, maxNodes) => {
    const result = await perft("--suite", file, "--backend", backend, "--max-nodes", maxNodes);
    expect(result).toMatchObject({ code: 0, mismatches: [] });
  };

  test.each(filesIn(join(REPOSITORY, "perft-data")))("matches %s on both back ends", async (file) => {
    await Promise.all([gate(file, "wasm", "1e7"), gate(file, "bigint", "10000")]);
  });

  for (const file of filesIn(join(PUBLIC_DATA, "perft"))) {
    test(`matches ${file}`, () => gate(file, "wasm", "20000"));
  }
});

describe("perft", () => {
  test.each([
    [[]],
    [["--no-bulk"]],
    [["--threads", "2", "--hash", "1"]],
    [["--backend", "bigint", "--hash", "1"]],
  ])("counts alike with %j", async (flags) => {
    const result = await perft("4", ...flags);
    expect(result).toMatchObject({ code: 0, nodes: 197281 });
    expect(result.nps).toBeGreaterThan(0);
  });

  test("plays moves first, and divides", async () => {
    const { stdout } = await ferz(["perft", "1", "--moves", "e2e4 f7f6", "d1h5", "--divide"]);
    expect(stdout).toMatch(/^g7g6: 1\n\nNodes searched: 1\n/);
    const { divide } = await perft("2", "--fen", KIWIPETE, "--divide", "--chess960");
    expect(divide.e1h1).toBe(43);
  });

  test("drops a castling right that has no rook", async () => {
    expect((await perft("2", "--fen", "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1")).nodes).toBe(71);
  });

  test("stays exact past 2^32 and 2^53, and refuses what it cannot hold", async () => {
    const countLines = (depth) => {
      let level = new Map([[0n, { position: gameAt(KINGS).position, lines: 1n }]]);
      for (let ply = 0; ply < depth; ply++) {
        const next = new Map();
        for (const { position, lines } of level.values()) {
          for (const child of legalMoves(position).map((move) => positionAfter(position, move))) {
            next.set(child.key, { position: child, lines: lines + (next.get(child.key)?.lines ?? 0n) });
          }
        }
        level = next;
      }
      return [...level.values()].reduce((sum, { lines }) => sum + lines, 0n);
    };
    const hashed = (depth) => ferz(["perft", depth, "--fen", KINGS, "--hash", "16", "--json"]);
    const nodes = countLines(21);
    expect(nodes).toBeGreaterThan(2n ** 53n);
    expect((await hashed("21")).stdout).toContain(`"nodes":${nodes},`);
    expect(await hashed("30")).toMatchObject({ code: 1, stderr: expect.stringContaining("2^55") });
  });

  test("names a fault in one line", async () => {
    expect(await ferz(["perft", "1", "--fen", "8/8/8/3k4/8/8/P7/8 w - - 0 1"])).toEqual({
      code: 1,
      stdout: "",
      stderr: "error: White has 0 kings, expected 1\n",
    });
  });
});

describe("--suite", () => {
  test("reads a file as people save it, and exits 1 on a mismatch", async () => {
    const file = scratchFile(
      "a.epd",
      `\ufeff${KINGS}; d1 3;\tD2 9 \0\r\n\r\n${KINGS} 0 1 ;D3 55 ;D9 1,000,000\r\n`,
    );
    expect(await perft("--suite", file, "--max-nodes", "100")).toMatchObject({
      code: 1,
      cases: 3,
      skipped: 1,
      mismatches: [{ line: 3, depth: 3, expected: 55, counted: 54 }],
    });
  });

  test.each([
    [`${KINGS} ;D1 3\n${KINGS} ;D1 three`, 'a.epd:2: found "D1 three"'],
    [`${KINGS} bm Kb1;`, "a.epd:1: expected counts"],
    [gzipSync(`${KINGS} ;D1 3`), "compressed"],
    ["", "holds no positions"],
  ])("refuses a bad file: %#", async (content, fault) => {
    const run = await ferz(["perft", "--suite", scratchFile("a.epd", content)]);
    expect(run).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(fault) });
  });
});

describe("--against", () => {
  /** An engine on chess.js, whose list of legal moves passes through `distort`. */
  const engineThat = (distort) =>
    scratchFile(
      "engine.cjs",
      `const { Chess } = require(${JSON.stringify(join(REPOSITORY, "node_modules/chess.js"))});
      const movesOf = (fen) => (${distort})(new Chess(fen).moves({ verbose: true }));
      const count = (fen, depth) => (depth ? movesOf(fen).reduce((sum, m) => sum + count(m.after, depth - 1), 0) : 1);
      let fen;
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const [command, , ...rest] = line.split(" ");
        if (command === "uci") console.log("id name Faulty\\nuciok");
        if (command === "quit") process.exit();
        if (command === "position") {
          const game = new Chess(rest.slice(0, 6).join(" "));
          for (const move of rest.slice(7)) game.move(move);
          fen = game.fen();
        }
        if (command !== "go") return;
        for (const move of movesOf(fen)) console.log(move.lan + ": " + count(move.after, rest[0] - 1));
        console.log("Nodes searched: " + count(fen, Number(rest[0])));
      });`,
    );
  const PAWNS = "7k/8/8/8/3p4/8/4P3/K7 w - - 0 1";

  test("agrees with Stockfish, in Chess960 too", async () => {
    const { command, args } = findStockfish().value;
    const stockfish = args[0] ?? command;
    const result = await perft("3", "--fen", "r5kr/8/8/8/8/8/8/R5KR w HAha -", "--against", stockfish);
    expect(result).toMatchObject({ code: 0, agrees: true, nodes: 11069 });
  });

  test("knows the shorthand ferz", async () => {
    expect(await perft("2", "--against", "ferz")).toMatchObject({ code: 0, agrees: true, nodes: 400 });
  });

  test("drives a script in perftree's convention", async () => {
    const script = scratchFile(
      "perft.cjs",
      `const { Chess } = require(${JSON.stringify(join(REPOSITORY, "node_modules/chess.js"))});
      const [depth, fen, played] = process.argv.slice(2);
      if (!depth) process.exit(2);
      const game = new Chess(fen);
      for (const move of played?.split(" ") ?? []) game.move(move);
      const movesOf = (fen) => new Chess(fen).moves({ verbose: true }).filter((move) => !move.isEnPassant());
      const count = (fen, depth) => (depth ? movesOf(fen).reduce((sum, m) => sum + count(m.after, depth - 1), 0) : 1);
      for (const move of movesOf(game.fen())) console.log(move.lan, count(move.after, depth - 1));
      console.log("\\n" + count(game.fen(), Number(depth)));`,
    );
    const { disagreement } = await perft("3", "--fen", PAWNS, "--against", script);
    expect(disagreement).toMatchObject({ moves: ["e2e4"], missing: ["d4e3"] });
    const { stderr } = await ferz(["perft", "1", "--against", scratchFile("empty.cjs", "")]);
    expect(stderr).toMatch(/is no UCI engine: it crashed.*Nor is it a perftree script: it printed no line/);
  });

  test("walks down to a missing move", async () => {
    const engine = engineThat((moves) => moves.filter((move) => !move.isEnPassant()));
    const { code, stdout } = await ferz(["perft", "5", "--fen", PAWNS, "--against", engine]);
    expect(code).toBe(1);
    expect(stdout).toContain("after e2e4\nPosition: 7k/8/8/8/3pP3/8/8/K7 b - e3 0 1");
    expect(stdout).toContain("Faulty is missing the legal move d4e3");
  });

  describe("with --suite", () => {
    const suite = (...lines) => ["--suite", scratchFile("a.epd", lines.join("\n"))];
    const BOTH = [`${KINGS} ;D0 1 ;D1 3 ;D2 9`, `${PAWNS} ;D1 5 ;D2 22`, `${KINGS} ;D3 54`];

    test("gives each position its own rules", async () => {
      const { command, args } = findStockfish().value;
      const file = suite("r5kr/8/8/8/8/8/8/R5KR w HAha - ;D3 11069", `${KIWIPETE} ;D2 2039`, ...BOTH);
      const result = await perft(...file, "--against", args[0] ?? command);
      expect(result).toMatchObject({ code: 0, cases: 7, skipped: 1, mismatches: [] });
      expect(result.engine).toContain("Stockfish");
      const { stderr } = await ferz(["perft", ...file, "--against", engineThat((moves) => moves)]);
      expect(stderr).toContain("UCI_Chess960");
    });

    test("runs to the end, and bisects the first mismatch", async () => {
      const engine = engineThat((moves) => moves.filter((move) => !move.isEnPassant()));
      const { code, stdout } = await ferz(["perft", ...suite(...BOTH), "--against", engine]);
      expect(code).toBe(1);
      expect(stdout).toContain("a.epd:2: depth 2 has 21 nodes, expected 22");
      expect(stdout).toContain("4 of 5 counts match");
      expect(stdout).toMatch(/a\.epd:2: Faulty disagrees after e2e4\n.*missing the legal move d4e3/s);
    });

    test("blames the file where both engines agree, and keeps that past a crash", async () => {
      const engine = engineThat((moves) =>
        moves.some(({ piece }) => piece === "p") ? process.exit(3) : moves,
      );
      const args = [...suite(`${KINGS} ;D2 10`, ...BOTH), "--against", engine];
      expect(await perft(...args)).toMatchObject({
        code: 1,
        cases: 3,
        bisection: { nodes: 9 },
        fault: { line: 3, fen: PAWNS, depth: 1, message: expect.stringContaining("Faulty crashed") },
      });
      expect((await ferz(["perft", ...args])).stdout).toMatch(
        /the file's count is wrong.*a\.epd:3: .*crashed/s,
      );
    });
  });

  test("walks down to an extra move", async () => {
    const engine = engineThat((moves) =>
      moves.flatMap((move) => (move.lan === "d4e3" ? [move, { ...move, lan: "d4c3" }] : move)),
    );
    expect((await perft("5", "--fen", PAWNS, "--against", engine)).disagreement).toMatchObject({
      moves: ["e2e3"],
      missing: [],
      extra: ["d4c3"],
    });
  });
});
