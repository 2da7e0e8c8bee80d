import { text } from "node:stream/consumers";
import { createInitialGameState } from "@ferz/api";
import { formatFen, type Position } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { epdPosition, parseEpdLine } from "@ferz/notation";
import { readPositions } from "../read-positions";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, limitsOf } from "./flags";
import { analyseGames } from "./games";
import { fensIn, findFiles, openInputs } from "./input";
import { type Output, openOutput } from "./output";
import { analysePosition } from "./position";

/** Says whether anything could be analysed. */
type Job = (engine: Analyser, output: Output) => Promise<boolean>;

export async function runAnalyse(words: readonly string[], flags: AnalyseFlags): Promise<void> {
  const fens = fensIn(words);
  const job =
    fens === undefined ? await filesJob(words, flags) : positionsJob(typedPositions(fens, flags), flags);
  const engine = await startAnalyser(flags);
  try {
    const output = await openOutput(flags.output, fens === undefined ? words : []);
    await output.close(await job(engine, output));
  } finally {
    await engine.dispose();
  }
}

async function filesJob(paths: readonly string[], flags: AnalyseFlags): Promise<Job> {
  const files = await findFiles(paths);
  const { kind, inputs } = await openInputs(files, flags.encoding);
  if (kind === "games")
    return (engine, output) => analyseGames(engine, inputs, files.length > 1, output, flags);
  const positions: Position[][] = [];
  for await (const { name, chunks } of inputs) positions.push(positionsIn(await text(chunks), name, flags));
  return positionsJob(positions.flat(), flags);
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
  (positions: readonly Position[], flags: AnalyseFlags): Job =>
  async (engine, output) => {
    for (const [index, position] of positions.entries()) {
      const state = createInitialGameState(formatFen(position), { chess960: flags.chess960 });
      const report = await analysePosition(engine, state, limitsOf(flags, "position"), flags);
      await output.print(index > 0 && !flags.json ? `\n${report}` : report);
    }
    return true;
  };
