import { parseFen } from "@ferz/board";
import { gameFrom } from "@ferz/movegen";
import { unwrap } from "@ferz/types";
import type { Engine } from "./contract";

export const BENCH_DEPTH = 13;

/** Openings, middlegames and endings; castling in Chess960, promotions, and a clock near fifty moves. */
export const BENCH_FENS: readonly string[] = [
  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
  "rnb1kb1r/1p3ppp/p2ppn2/6B1/3NPP2/q1N5/P1PQ2PP/1R2KB1R w Kkq - 2 10",
  "r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2N2P2/PP2BBPP/R2QNRK1 w - - 0 13",
  "r2q1rk1/pp2bppp/2n1bn2/3p4/3N4/2N3P1/PP2PPBP/R1BQ1RK1 w - - 3 11",
  "2kr3r/ppqn1pp1/2pbpn1p/7P/3P4/3Q1NN1/PPPB1PP1/1K1R3R w - - 6 15",
  "2r2rk1/1b2qppp/p3pn2/1p6/3P4/1B3N2/PP2QPPP/2RR2K1 b - - 4 19",
  "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1",
  "3r2k1/p4ppp/1p2b3/8/2p1P3/2N2P2/PP3KPP/3R4 w - - 0 27",
  "8/5pk1/4p1p1/3pP2p/r2P3P/4KP2/2R3P1/8 b - - 3 42",
  "6k1/5p2/6p1/3Q3p/7P/1q4P1/5PK1/8 w - - 78 90",
  "8/3k4/2p1n1p1/1pP2p1p/1P3P1P/3KB1P1/8/8 w - - 5 48",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
  "8/pp4k1/8/2P3p1/1P4P1/8/5K2/8 b - - 0 40",
  "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
];

export interface BenchResult {
  /** On one thread with the default hash size, this is a signature of how the engine plays. */
  readonly nodes: number;
  readonly milliseconds: number;
}

export async function bench(engine: Engine, depth: number = BENCH_DEPTH): Promise<BenchResult> {
  let nodes = 0;
  let milliseconds = 0;
  for (const fen of BENCH_FENS) {
    await engine.clear();
    const started = performance.now();
    const { report, fault } = await engine.search({
      game: gameFrom(unwrap(parseFen(fen))),
      limits: { depth },
    });
    if (fault) throw new Error(fault);
    milliseconds += performance.now() - started;
    nodes += report.nodes;
  }
  return { nodes, milliseconds };
}
