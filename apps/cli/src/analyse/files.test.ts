import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readTrees } from "@ferz/api";
import { describe, expect, onTestFinished, test } from "vitest";
import { FERZ, ferz, run, scratchDirectory } from "../testing";

const OLD = "1. h4 {my life's work} *\n";
const FEN = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

function folderWith(files) {
  const cwd = scratchDirectory();
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(cwd, name), content);
  return {
    cwd,
    analyse: (...args) => ferz(["analyse", ...args, "--depth", "1"], { cwd }),
    read: (name) => fs.readFileSync(join(cwd, name), "utf8"),
    list: () => fs.readdirSync(cwd).sort(),
  };
}
const firstMoves = (pgn) => readTrees(pgn).map(({ tree }) => tree.root.children[0].move.san);

test("several files are read in order, also from .gz and .zip", async () => {
  const { analyse } = folderWith({ "a.pgn": "1. e4 *", "empty.pgn": "", "b.pgn.gz": gzipSync("1. d4 *") });
  const zip = join(import.meta.dirname, "two-files.zip");
  const { code, stdout, stderr } = await analyse("a.pgn", "empty.pgn", "b.pgn.gz", zip, "--json");
  const records = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records.map(({ file, game, moves }) => [file, game, moves[0].san])).toEqual([
    ["a.pgn", 1, "e4"],
    ["b.pgn", 1, "d4"],
    [`${zip}/a.pgn`, 1, "c4"],
    [`${zip}/more/b.pgn`, 1, "b3"],
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("error: empty.pgn holds no game")]);
});

test("a damaged zip is refused", async () => {
  const zip = fs.readFileSync(join(import.meta.dirname, "two-files.zip"));
  // The first file's checksum, as the central directory lists it.
  zip[zip.indexOf("PK\x01\x02") + 16] ^= 1;
  const { code, stderr } = await folderWith({ "a.zip": zip }).analyse("a.zip");
  expect([code, stderr]).toEqual([1, expect.stringContaining("a.pgn fails its checksum")]);
});

test("positions may come in several files or arguments, but not among games", async () => {
  const { analyse } = folderWith({ "a.epd": FEN, "a.pgn": "1. e4 *" });
  for (const input of ["a.epd", FEN])
    expect((await analyse(input, input)).stdout.match(/Ra8#/g)).toHaveLength(2);
  expect((await analyse("a.epd", "a.pgn")).stderr).toContain("not both games or both positions");
});

test("a title is named, whether or not its game can be read", async () => {
  const { analyse } = folderWith({ "a.pgn": "1. e4 *\n\nRound two\n\n1. d4 *\n\nRound three\n\n1. Ke2 *" });
  expect((await analyse("a.pgn")).stderr).toMatch(
    /a.pgn:3: game 2: "Round two".*a.pgn:7: game 3: "Round three"/s,
  );
});

describe("an existing output", () => {
  test.each([
    ["prose", "Buy milk.\n"],
    ["no game that can be read", "1. e4 e5 2. Ke3 *\n"],
    ["no text", gzipSync("1. e4 *")],
  ])("outlives an input with %s", async (_name, notes) => {
    const { analyse, read, list } = folderWith({ "notes.txt": notes, "old.pgn": OLD });
    const { code, stderr } = await analyse("notes.txt", "--output", "old.pgn");
    expect([code, read("old.pgn"), list()]).toEqual([1, OLD, ["notes.txt", "old.pgn"]]);
    expect(stderr).toContain("old.pgn is unchanged");
  });

  test("outlives an input that breaks off, and so does an earlier draft", async () => {
    const files = { "a.pgn": "1. e4 *", "b.pgn.gz": "no gzip", "old.pgn": OLD, "old.partial.pgn": OLD };
    const { analyse, read } = folderWith(files);
    const { code, stderr } = await analyse("a.pgn", "b.pgn.gz", "--output", "old.pgn");
    expect(stderr).toMatch(/cannot read b.pgn: incorrect header.*1 finished result is in old.partial-2.pgn/s);
    expect([code, read("old.pgn"), read("old.partial.pgn")]).toEqual([1, OLD, OLD]);
    expect(firstMoves(read("old.partial-2.pgn"))).toEqual(["e4"]);
  });

  describe.skipIf(process.platform === "win32")("on a POSIX system", () => {
    test("outlives a full disk, and the draft has only whole games", async () => {
      const { cwd, read } = folderWith({ "a.pgn": "1. e4 *\n".repeat(20), "old.pgn": OLD });
      const command = [process.execPath, FERZ, "analyse", "a.pgn", "--depth", "1", "--output", "old.pgn"];
      const { code, stderr } = await run("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", ...command], { cwd });
      const kept = firstMoves(read("old.partial.pgn"));
      expect([code, read("old.pgn"), read("old.partial.pgn").endsWith("*\n\n")]).toEqual([1, OLD, true]);
      expect(stderr).toMatch(
        new RegExp(`cannot write old.pgn: file too large.*${kept.length} finished`, "s"),
      );
    });

    test("outlives Ctrl-C, and a review that waited for a slower one is kept", async () => {
      // It answers all but 1. d4, and tells when it is asked about 1. c4, by which time 1. e4 is done.
      const engine = `let position;
        require("readline").createInterface(process.stdin).on("line", (line) => {
          if (line.startsWith("position")) position = line;
          if (line.startsWith("go") && position.includes("c2c4")) require("fs").writeFileSync("asked", "");
          if (line.startsWith("go") && /d2d4|c2c4/.test(position)) return;
          const go = "info score cp 20\\nbestmove " + (position?.includes("moves") ? "e7e5" : "e2e4");
          console.log({ uci: "uciok", isready: "readyok", go }[line.split(" ")[0]] ?? "");
        });`;
      const { cwd, read, list } = folderWith({
        "a.pgn": "1. d4 *\n1. e4 *\n1. c4 *",
        "old.pgn": OLD,
        "slow.cjs": engine,
      });
      const flags = ["--engine", "./slow.cjs", "--concurrency", "2", "--depth", "1", "--output", "old.pgn"];
      const child = spawn(process.execPath, [FERZ, "analyse", "a.pgn", ...flags], { cwd });
      onTestFinished(() => child.kill());
      const stderr = child.stderr.toArray();
      await expect.poll(list, { timeout: 100_000 }).toContain("asked");
      child.kill("SIGINT");
      expect(await once(child, "exit")).toEqual([130, null]);
      expect([read("old.pgn"), firstMoves(read("old.partial.pgn"))]).toEqual([OLD, ["e4"]]);
      expect((await stderr).join("")).toContain("1 finished result is in old.partial.pgn");
    });

    test("is replaced through a link, and keeps its permissions", async () => {
      const { cwd, analyse, read, list } = folderWith({ "a.pgn": "1. e4 *", "old.pgn": OLD });
      fs.chmodSync(join(cwd, "old.pgn"), 0o600);
      fs.symlinkSync("old.pgn", join(cwd, "link"));
      expect((await analyse("a.pgn", "--output", "link")).code).toBe(0);
      expect([firstMoves(read("old.pgn")), list()]).toEqual([["e4"], ["a.pgn", "link", "old.pgn"]]);
      expect(fs.statSync(join(cwd, "old.pgn")).mode & 0o777).toBe(0o600);
    });
  });
});
