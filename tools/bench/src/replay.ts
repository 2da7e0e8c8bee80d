// Replays games from SAN through the public API, asking for the status after each move, beside chess.js.
// Usage: replay.ts games.pgn
import { readFileSync } from "node:fs";
import {
  applyMove,
  createInitialGameState,
  fromPgn,
  type GameStatus,
  getGameStatus,
  getStates,
} from "@ferz/api";
import { Chess } from "chess.js";
import { interleave, millisecondsOf, printRatio } from "./measure";

const ROUNDS = 15;

interface Script {
  readonly fen: string;
  readonly moves: readonly string[];
}

function withFerz({ fen, moves }: Script): GameStatus[] {
  let state = createInitialGameState(fen);
  return moves.map((move) => {
    state = applyMove(state, move).state;
    return getGameStatus(state);
  });
}

function withChessJs({ fen, moves }: Script): GameStatus[] {
  const chess = new Chess(fen);
  return moves.map((move) => {
    chess.move(move);
    if (chess.isCheckmate()) return "checkmate";
    if (chess.isDraw()) return chess.isStalemate() ? "stalemate" : "draw";
    return chess.isCheck() ? "check" : "active";
  });
}

if (process.argv.length !== 3) throw new Error("usage: replay.ts games.pgn");
const scripts = fromPgn(readFileSync(process.argv[2], "utf8")).flatMap(({ state }): Script[] => {
  if (!state || state.chess960) return [];
  const states = getStates(state);
  return [{ fen: states[0].fen, moves: states.flatMap(({ lastMove }) => lastMove?.san ?? []) }];
});
const moves = scripts.reduce((sum, script) => sum + script.moves.length, 0);
if (moves === 0) throw new Error(`${process.argv[2]} has no moves of standard chess`);
if (String(scripts.map(withFerz)) !== String(scripts.map(withChessJs)))
  throw new Error("the statuses differ");

const speedOf = (replay: (script: Script) => GameStatus[]) => async (): Promise<number> =>
  moves / (await millisecondsOf(async () => scripts.map(replay)));

const [ours, theirs] = await interleave(ROUNDS, speedOf(withFerz), speedOf(withChessJs));
printRatio(`Replaying ${moves} moves`, ours, "chess.js", theirs, "thousand moves a second");
