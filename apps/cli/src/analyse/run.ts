import { type AnalysisOptions, createEngine, type Engine } from "@ferz/api";
import { fail } from "@ferz/command/exit";
import { describeEpdError, epdPosition, readEpd, streamPgn } from "@ferz/notation";
import { analyseGames } from "./games";
import { openInput } from "./input";
import { analysePosition } from "./position";

export interface AnalyseFlags {
  readonly depth?: number;
  readonly movetime?: number;
  readonly lines?: number;
  readonly threads?: number;
  readonly hash?: number;
  readonly chess960?: boolean;
  readonly json?: boolean;
}

const POSITION_DEFAULTS = { moveTime: 2000, lines: 3 };
const GAME_DEFAULTS = { moveTime: 200, lines: 1 };

function limitsOf({ depth, movetime, lines }: AnalyseFlags, defaults: AnalysisOptions): AnalysisOptions {
  return {
    depth,
    moveTime: movetime ?? (depth ? undefined : defaults.moveTime),
    lines: lines ?? defaults.lines,
  };
}

export async function runAnalyse(argument: string, flags: AnalyseFlags): Promise<void> {
  const input = await openInput(argument);
  const engine = createEngine({ threads: flags.threads, hashMb: flags.hash });
  try {
    if (input.kind === "positions") await analysePositions(engine, input.text, input.name, flags);
    else
      await analyseGames(engine, streamPgn(input.chunks), input.name, limitsOf(flags, GAME_DEFAULTS), flags);
  } finally {
    await engine.dispose();
  }
}

/** `name` is undefined for a FEN on the command line. */
async function analysePositions(
  engine: Engine,
  text: string,
  name: string | undefined,
  flags: AnalyseFlags,
): Promise<void> {
  const records = readEpd(text);
  if (!records.ok) fail(describeEpdError(records.error, name ?? "FEN"));
  const positions = records.value.map((record) => {
    const position = epdPosition(record, flags);
    if (position.ok) return position.value;
    return fail(name ? describeEpdError(position.error, name) : `invalid FEN: ${position.error.message}`);
  });
  for (const [index, position] of positions.entries()) {
    if (index > 0 && !flags.json) console.log();
    await analysePosition(engine, position, limitsOf(flags, POSITION_DEFAULTS), flags);
  }
}
