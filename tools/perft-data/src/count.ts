// Has Stockfish count every position in perft-data/, and writes the counts beside them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHESS960_COUNT, chess960Fen, formatFen, parseFen, START_FEN } from "@ferz/board";
import { gameFrom, playRandomly } from "@ferz/movegen";
import { readEpd } from "@ferz/notation";
import { Random, unwrap } from "@ferz/types";
import { findStockfish, UciClient } from "@ferz/uci/client";

const DIRECTORY = join(import.meta.dirname, "../../../perft-data");
const RANDOM_POSITIONS = 100;
const MAX_DEPTH = 7;

interface Fixture {
  readonly fen: string;
  readonly id: string;
}

function readFixtures(file: string): Fixture[] {
  const records = unwrap(readEpd(readFileSync(join(DIRECTORY, file), "utf8")));
  return records.map(({ fen, operations }) => ({ fen, id: operations.get("id")?.[0] ?? "" }));
}

/** Chess960 games are kept short, so that many still have castling rights. */
function randomFixtures(chess960: boolean): Fixture[] {
  const random = new Random(960n);
  return Array.from({ length: RANDOM_POSITIONS }, () => {
    const start = chess960 ? chess960Fen(random.below(CHESS960_COUNT)) : START_FEN;
    const game = playRandomly(
      gameFrom(unwrap(parseFen(start))),
      8 + random.below(chess960 ? 40 : 200),
      random,
    );
    return {
      fen: formatFen(game.position, chess960 ? "shredder" : "x-fen"),
      id: `${game.plies} random half-moves`,
    };
  });
}

/** Goes deeper until a count reaches `enough`. */
async function countLine(stockfish: UciClient, { fen, id }: Fixture, enough: number): Promise<string> {
  let line = fen;
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const { nodes } = unwrap(await stockfish.perft({ fen }, depth));
    line += ` ;D${depth} ${nodes}`;
    if (nodes === 0n || nodes >= enough) break;
  }
  return `${line} ;id "${id}"`;
}

const stockfish = unwrap(await UciClient.start(unwrap(findStockfish(process.argv[2]))));
for (const file of readdirSync(DIRECTORY).filter((name) => name.endsWith(".epd"))) {
  const chess960 = file.includes("960");
  const isRandom = file.startsWith("random");
  const enough = file === "well-known.epd" ? 50_000_000 : isRandom ? 100_000 : 500_000;
  unwrap(stockfish.setOption("UCI_Chess960", chess960));

  const lines = [`# Counted by ${stockfish.name}, through tools/perft-data.`];
  for (const fixture of isRandom ? randomFixtures(chess960) : readFixtures(file)) {
    lines.push(await countLine(stockfish, fixture, enough));
  }
  writeFileSync(join(DIRECTORY, file), `${lines.join("\n")}\n`);
  console.log(`${file}: ${lines.length - 1} positions`);
}
await stockfish.quit();
