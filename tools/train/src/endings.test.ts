import { existsSync } from "node:fs";
import { formatFen } from "@ferz/board";
import { findTables, Prober } from "@ferz/syzygy";
import { askStockfish, NATIVE_STOCKFISH, SHARED_TABLES } from "@ferz/syzygy/testing";
import { Random } from "@ferz/types";
import { expect, test } from "vitest";
import { EndingLines, endingLabel } from "./endings";

test.each([
  ["a draw is level", 0, 300, 0],
  ["a win that the teacher misses is clear", 1, -20, 250],
  ["a loss that the teacher sees keeps its score", -1, -700, -700],
])("%s", (_, outcome, teacherScore, label) => expect(endingLabel(outcome, teacherScore)).toBe(label));

test.skipIf(!existsSync(SHARED_TABLES) || !existsSync(NATIVE_STOCKFISH))(
  "lines of bishop and pawn hold many draws, with the results that Stockfish reads in the tablebases",
  async () => {
    const { files } = await findTables(SHARED_TABLES);
    const { material } = files.find(({ path }) => path.endsWith("KBPvK.rtbw"));
    const lines = new EndingLines(new Prober(files, expect.fail), new Random(1n));
    const endings = [];
    while (endings.length < 1000) {
      for (const { position, outcome } of lines.line(material))
        endings.push({ fen: formatFen(position), outcome });
    }
    const answers = askStockfish(
      SHARED_TABLES,
      endings.map(({ fen }) => fen),
    );
    expect(endings.map(({ outcome }) => outcome)).toEqual(answers.map(({ wdl }) => wdl / 2));
    expect(endings.filter(({ outcome }) => outcome === 0).length).toBeGreaterThan(100);
  },
);
