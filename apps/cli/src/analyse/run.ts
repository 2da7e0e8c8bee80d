import { text } from "node:stream/consumers";
import { createInitialGameState } from "@ferz/api";
import { formatFen, type Position } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { epdPosition, parseEpdLine } from "@ferz/notation";
import { readPositions } from "../read-positions";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, limitsOf } from "./flags";
import { analyseGames } from "./games-job";
import { fensIn, findFiles, openInputs } from "./input";
import { openOutput } from "./output";
import { analysePosition } from "./position";

type Job = (engine: Analyser) => Promise<void>;

export async function runAnalyse(words: readonly string[], flags: AnalyseFlags): Promise<void> {
  const fens = fensIn(words);
  const job =
    fens === undefined ? await filesJob(words, flags) : positionsJob(typedPositions(fens, flags), [], flags);
  const engine = await startAnalyser(flags);
  try {
    await job(engine);
  } finally {
    await engine.dispose();
  }
}

async function filesJob(paths: readonly string[], flags: AnalyseFlags): Promise<Job> {
  const files = await findFiles(paths);
  const { kind, inputs } = await openInputs(files, flags.encoding);
  if (kind === "games") return (engine) => analyseGames(engine, { paths, files, inputs }, flags);
  const positions: Position[][] = [];
  for await (const { name, chunks } of inputs) positions.push(positionsIn(await text(chunks), name, flags));
  return positionsJob(positions.flat(), paths, flags);
}

const positionsIn = (lines: string, name: string, flags: AnalyseFlags): Position[] =>
  readPositions(lines, name, (record) => epdPosition(record, flags)).items;

function typedPositions(fens: string, flags: AnalyseFlags): Position[] {
  if (fens.trim().includes("\n")) return positionsIn(fens, "FEN", flags);
  const record = parseEpdLine({ line: 1, text: fens.trim() });
  const position = record.ok ? epdPosition(record.value, flags) : record;
  return position.ok ? [position.value] : fail(`invalid FEN: ${position.error.message}`);
}

const positionsJob =
  (positions: readonly Position[], paths: readonly string[], flags: AnalyseFlags): Job =>
  async (engine) => {
    const forGames = (["variations", "puzzles", "player"] as const).find((flag) => flag in flags);
    if (forGames) fail(`--${forGames} needs games, and these are positions`);
    const output = await openOutput(flags.output, paths);
    for (const [index, position] of positions.entries()) {
      const state = createInitialGameState(formatFen(position), { chess960: flags.chess960 });
      const report = await analysePosition(engine, state, limitsOf(flags, "position"), flags);
      await output.print(index > 0 && !flags.json ? `\n${report}` : report);
    }
    await output.close(true);
  };
