// The quick checks that a build must pass before any game is spent on it.

import { START_FEN } from "@ferz/board";
import { err, ok, type Result } from "@ferz/types";
import {
  describeFault,
  type EngineCommand,
  runOnce,
  type TrafficListener,
  UciClient,
} from "@ferz/uci/client";
import { amount, struct, type TypeOf } from "../record/shape";

/** Well-known counts. Between them they cover castling, en passant, promotions and pins. */
const PERFT_CASES = [
  { fen: START_FEN, depth: 4, nodes: 197_281n },
  {
    fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    depth: 4,
    nodes: 4_085_603n,
  },
  { fen: "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", depth: 5, nodes: 674_624n },
  { fen: "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", depth: 4, nodes: 422_333n },
  { fen: "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", depth: 4, nodes: 2_103_487n },
];

export const BENCH = struct({ nodes: amount, nps: amount });
export type Bench = TypeOf<typeof BENCH>;

/** Errors here read on from the build's name. */
export async function checkPerft(
  command: EngineCommand,
  timeout: number,
  signal?: AbortSignal,
  listener?: TrafficListener,
): Promise<Result<void, string>> {
  const started = await UciClient.start(command, timeout, signal, listener);
  if (!started.ok) return err(describeFault(started.error));
  const client = started.value;
  try {
    for (const { fen, depth, nodes } of PERFT_CASES) {
      const counted = await client.perft({ fen }, depth, timeout);
      if (!counted.ok) return err(`${describeFault(counted.error)}; if it has no perft, pass --skip-perft`);
      if (counted.value.nodes !== nodes)
        return err(`counts ${counted.value.nodes} nodes for perft ${depth} of ${fen}, not ${nodes}`);
    }
    return ok(undefined);
  } finally {
    await client.quit();
  }
}

/** Reads `<n> nodes <n> nps`, or Stockfish's closing lines. */
export async function runBench(
  command: EngineCommand,
  timeout: number,
  signal?: AbortSignal,
): Promise<Result<Bench, string>> {
  const { stdout, stderr, timedOut, failure } = await runOnce(command, ["bench"], timeout, signal);
  if (timedOut) return err(`did not finish bench within ${timeout / 1000} s`);
  if (failure) return err(`failed bench (${failure})`);
  const totals = /\b(\d+)\s+nodes\s+(\d+)\s+nps|Nodes searched\s*:\s*(\d+)\s+Nodes\/second\s*:\s*(\d+)/gi;
  const [, nodes, nps] = [...`${stdout}\n${stderr}`.matchAll(totals)].at(-1)?.filter(Boolean) ?? [];
  return nodes
    ? ok({ nodes: Number(nodes), nps: Number(nps) })
    : err('prints no "<n> nodes <n> nps" for bench');
}
