// Peak resident memory over a game and some long searches, with default settings, against Stockfish's.
import { unwrap } from "@ferz/types";
import { type EngineCommand, findStockfish } from "@ferz/uci/client";
import { FERZ, memoryOf, printRatio, searchSpeed, startReady } from "./measure";

async function peakOf(command: EngineCommand): Promise<number> {
  const engine = await startReady(command);
  const moves: string[] = [];
  while (moves.length < 200) {
    const { bestMove } = unwrap(await engine.go({ moves }, { movetime: 50 }));
    if (bestMove === "(none)") break;
    moves.push(bestMove);
  }
  await searchSpeed(engine);
  const peak = memoryOf(engine, "peak");
  await engine.quit();
  return peak;
}

printRatio("Peak memory", await peakOf(FERZ), "Stockfish", await peakOf(unwrap(findStockfish())), "MB");
