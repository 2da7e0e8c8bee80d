import { createInitialGameState } from "@ferz/api";
import { formatFen, type Position } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { epdPosition, parseEpdLine, streamPgn } from "@ferz/notation";
import { readPositions } from "../read-positions";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, limitsOf } from "./flags";
import { analyseGames } from "./games";
import { openInput } from "./input";
import { type Output, openOutput } from "./output";
import { analysePosition } from "./position";

export async function runAnalyse(argument: string, flags: AnalyseFlags): Promise<void> {
  const input = await openInput(argument, flags.encoding);
  const positions = input.kind === "positions" ? positionsOf(input.text, input.name, flags) : [];
  const engine = await startAnalyser(flags);
  // Last, so that a mistake in the command leaves an existing file alone.
  const output = await openOutput(flags.output, input.name && argument);
  try {
    if (input.kind === "games")
      await analyseGames(engine, streamPgn(input.chunks), input.name, output, flags);
    else await analysePositions(engine, positions, output, flags);
  } catch (error) {
    await output.discard();
    throw error;
  } finally {
    await Promise.all([output.close(), engine.dispose()]);
  }
}

/** `name` is undefined for a FEN on the command line. */
function positionsOf(text: string, name: string | undefined, flags: AnalyseFlags): Position[] {
  if (name !== undefined || text.trim().includes("\n"))
    return readPositions(text, name ?? "FEN", (record) => epdPosition(record, flags)).items;
  const record = parseEpdLine({ line: 1, text: text.trim() });
  const position = record.ok ? epdPosition(record.value, flags) : record;
  return position.ok ? [position.value] : fail(`invalid FEN: ${position.error.message}`);
}

async function analysePositions(
  engine: Analyser,
  positions: readonly Position[],
  output: Output,
  flags: AnalyseFlags,
): Promise<void> {
  for (const [index, position] of positions.entries()) {
    const state = createInitialGameState(formatFen(position), flags);
    const text = await analysePosition(engine, state, limitsOf(flags, "position"), flags);
    await output.print(index > 0 && !flags.json ? `\n${text}` : text);
  }
}
