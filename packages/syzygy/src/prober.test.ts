import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { formatFen } from "@ferz/board";
import { gameAt } from "@ferz/movegen/arbitraries";
import { Random } from "@ferz/types";
import { describe, expect, onTestFinished, test } from "vitest";
import { findTables, Prober, Wdl } from ".";
import { parseMaterial } from "./material";
import { askStockfish, NATIVE_STOCKFISH, randomEnding, SHARED_TABLES, SMALL_TABLES } from "./testing";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "ferz-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

async function open(...folders) {
  const { files, faults } = await findTables(folders.join(delimiter));
  const prober = new Prober(files, (fault) => faults.push(fault));
  onTestFinished(() => prober.close());
  return { prober, files, faults };
}

/** A table that is all header: White to move always wins, and Black to move always loses. */
const KQVK = Buffer.alloc(80);
KQVK.set([0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0x66, 0x55, 0xee, 0, 0x80, 4, 0x80, 0]);

test.each([
  ["8/8/8/4k3/8/8/8/KQ6 w", Wdl.Win],
  ["8/8/8/4k3/8/8/8/KQ6 b", Wdl.Loss],
  ["8/8/8/4K3/8/8/8/kq6 b", Wdl.Win],
  ["8/8/8/4k3/4Q3/8/8/K7 b", Wdl.Draw],
  ["8/8/8/4k3/8/8/8/KR6 w", undefined],
])("a table serves both colours, and a capture overrules it: %s", async (fen, wdl) => {
  const { prober, faults } = await open(folderWith({ "KQvK.rtbw": KQVK }));
  expect([prober.wdl(gameAt(fen).position), faults]).toEqual([wdl, []]);
});

test("what cannot be used is named, and the rest is found", async () => {
  const folder = folderWith({ "KQvK.rtbw": KQVK, "KRvK.rtbw": KQVK.subarray(0, 70), "notes.txt": "" });
  const { files, faults } = await open(join(folder, "missing"), "", ` "${folder}" `, folderWith({}));
  expect(files).toHaveLength(1);
  expect(faults).toEqual(
    ["no such folder", "no whole table has 70 bytes", "holds no Syzygy tables"].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

test.each([
  ["KQvK.rtbw", Buffer.alloc(80), "not a Syzygy table"],
  ["KQvK.rtbw", Buffer.concat([KQVK, Buffer.alloc(64)]), "header promises 80"],
  ["KRvK.rtbw", KQVK, "not those of its name"],
])("a wrong header is reported once (%#)", async (name, bytes, fault) => {
  const { prober, faults } = await open(folderWith({ [name]: bytes }));
  const { position } = gameAt(`8/8/8/4k3/8/8/8/K${name[1]}6 w`);
  expect([prober.wdl(position), prober.wdl(position)]).toEqual([undefined, undefined]);
  expect(faults).toEqual([expect.stringContaining(fault)]);
});

test("a table that was away for a while is reported once, and used again", async () => {
  const folder = folderWith({ "KQvK.rtbw": KQVK });
  const { prober, faults } = await open(folder);
  const { position } = gameAt("8/8/8/4k3/8/8/8/KQ6 w");
  rmSync(join(folder, "KQvK.rtbw"));
  expect([prober.wdl(position), prober.wdl(position)]).toEqual([undefined, undefined]);
  writeFileSync(join(folder, "KQvK.rtbw"), KQVK);
  expect([prober.wdl(position), faults]).toEqual([Wdl.Win, [expect.stringContaining("for now")]]);
});

describe("with the real tables", () => {
  const tables = existsSync(SHARED_TABLES) ? SHARED_TABLES : SMALL_TABLES;

  test.skipIf(!existsSync(NATIVE_STOCKFISH))("results and distances are Stockfish's", async () => {
    const { prober, files } = await open(tables);
    const random = new Random(2n);
    const positions = files
      .filter(({ kind }) => kind === "dtz")
      .flatMap(({ material }) => Array.from({ length: 30 }, () => randomEnding(material, random)));
    // En passant, which the tables do not know of.
    if (tables === SHARED_TABLES)
      for (const fen of ["8/8/8/8/pP6/8/8/k6K b - b3", "8/8/8/8/Pp6/1K6/8/k7 b - a3"])
        positions.push(gameAt(fen).position);
    const fens = positions.map((position) => formatFen(position));
    const ours = positions.map((position) => ({ wdl: prober.wdl(position), dtz: prober.dtz(position) }));
    expect(ours).toEqual(askStockfish(tables, fens));
  });

  test.each(["KPvK.rtbw", "KPvK.rtbz"])("no damage to %s makes a probe throw or hang", async (name) => {
    const random = new Random(3n);
    let noticed = 0;
    for (let trial = 0; trial < 20; trial++) {
      const bytes = readFileSync(join(SMALL_TABLES, name));
      // Half the trials aim at the header.
      for (let hit = 0; hit < 5; hit++)
        bytes[random.below(trial % 2 ? 600 : bytes.length)] = random.below(256);
      const { prober, faults } = await open(folderWith({ [name]: bytes }), SMALL_TABLES);
      for (let probe = 0; probe < 10; probe++) prober.dtz(randomEnding(parseMaterial("KPvK"), random));
      noticed += faults.length;
    }
    expect(noticed).toBeGreaterThan(0);
  });
});
