import { fail } from "@ferz/command/exit";
import { type Progress, startProgress } from "@ferz/command/progress";
import { describePgnError, type PgnEntry, type UnreadGame } from "@ferz/notation";
import { pMapIterable } from "p-map";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, concurrencyOf } from "./flags";
import { type Outcome, reviewEntry } from "./game";
import type { Output } from "./output";

/** How many games each engine may finish while an earlier and longer one is still under way. */
const GAMES_AHEAD = 4;

/** Reviews several games at once, each on an engine of its own, and prints them in order as they are done. */
export async function analyseGames(
  first: Analyser,
  entries: AsyncIterable<PgnEntry>,
  file: string,
  output: Output,
  flags: AnalyseFlags,
): Promise<void> {
  const idle = [first];
  let printed = 0;
  let progress: Progress | undefined;

  async function review(entry: PgnEntry): Promise<Outcome | UnreadGame> {
    if (!entry.ok && entry.error.endsFile) return entry.error;
    const engine = idle.pop() ?? (await startAnalyser(flags));
    const outcome = await reviewEntry(engine, entry, file, flags, (game, done, total) => {
      // The bar is for the game that is next to be printed.
      if (game !== printed + 1) return;
      progress ??= startProgress(total, `half-moves of game ${game}`);
      progress.update(done);
    });
    idle.push(engine);
    return outcome;
  }

  const concurrency = concurrencyOf(flags);
  const outcomes = pMapIterable(entries, review, { concurrency, backpressure: concurrency * GAMES_AHEAD });
  for await (const outcome of outcomes) {
    progress?.stop();
    if (!("messages" in outcome)) fail(describePgnError(outcome, file));
    const { text, messages, hasFailed } = outcome;
    await output.print(text);
    for (const message of messages) console.error(message);
    if (hasFailed) process.exitCode = 1;
    progress = undefined;
    printed++;
  }
  await Promise.all(idle.filter((engine) => engine !== first).map((engine) => engine.dispose()));
  if (printed === 0) fail(`${file} holds no game and no position`);
}
