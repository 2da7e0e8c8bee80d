// For tests and benchmarks: random endings, and what Stockfish reads for them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { formatFen, Position, parseFen } from "@ferz/board";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { ALL_SQUARES, NO_PIECE, NO_SQUARE, origin, type Piece, type Random } from "@ferz/types";
import { PUBLIC_DATA } from "@ferz/types/testing";
import { isPawn, withOtherColor } from "./material";
import { Wdl } from "./wdl";

/** Those of three men, and a few of four: see the folder's README. */
export const SMALL_TABLES = join(import.meta.dirname, "../tables");
/** All the tables of three and four men. They may be absent. */
export const SHARED_TABLES = join(PUBLIC_DATA, "syzygy");
/** The Stockfish on npm is built without tablebases. */
export const NATIVE_STOCKFISH = "/usr/games/stockfish";

/** A legal position with this material, for either colour. Where a move would allow en passant, it is played. */
export function randomEnding(material: readonly Piece[], random: Random): Position {
  while (true) {
    const placed = new Position();
    for (const piece of random.below(2) === 0 ? material : material.map(withOtherColor)) {
      let square = NO_SQUARE;
      while (placed.pieceAt(square) !== NO_PIECE) square = ALL_SQUARES[random.below(64)];
      placed.put(piece, square);
    }
    placed.turn = random.below(2);
    const legal = parseFen(formatFen(placed));
    if (!legal.ok) continue;
    const next = legalMoves(legal.value)
      .filter((move) => isPawn(legal.value.pieceAt(origin(move))))
      .map((move) => positionAfter(legal.value, move));
    return next.find(({ enPassant }) => enPassant !== NO_SQUARE) ?? legal.value;
  }
}

const WDL_NAMES = ["Loss", "Blessed loss", "Draw", "Cursed win", "Win"];

export function askStockfish(folders: string, fens: readonly string[]): { wdl: Wdl; dtz: number }[] {
  const input = [
    `setoption name SyzygyPath value ${folders}`,
    ...fens.map((fen) => `position fen ${fen}\nd`),
    "",
  ];
  const { stdout } = spawnSync(NATIVE_STOCKFISH, {
    input: input.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return Array.from(stdout.matchAll(/WDL: +(.+) \(.*\n.*DTZ: +(-?\d+)/g), ([, name, dtz]) => ({
    wdl: Wdl.Loss + WDL_NAMES.indexOf(name),
    dtz: Number(dtz),
  }));
}
