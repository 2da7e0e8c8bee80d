import { fail } from "@ferz/command/exit";
import { type Progress, startProgress } from "@ferz/command/progress";
import { describePgnError, streamPgn } from "@ferz/notation";
import { pMapIterable } from "p-map";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, concurrencyOf } from "./flags";
import { type FoundGame, type Outcome, reviewEntry } from "./game";
import type { Input } from "./input";
import type { Output } from "./output";

/** How many games each engine may finish while an earlier and longer one is still under way. */
const GAMES_AHEAD = 4;

/**
 * Reviews several games at once, each on an engine of its own, and prints them in order as they are done.
 * Says whether any could be reviewed.
 */
export async function analyseGames(
  first: Analyser,
  inputs: AsyncIterable<Input>,
  hasSeveralFiles: boolean,
  output: Output,
  flags: AnalyseFlags,
): Promise<boolean> {
  const idle = [first];
  let printed = 0;
  let hasReviews = false;
  let progress: Progress | undefined;

  async function review(found: Found, place: number): Promise<Outcome | Error> {
    if (!("entry" in found)) return found;
    const engine = idle.pop() ?? (await startAnalyser(flags));
    const outcome = await reviewEntry(engine, found, flags, (done, total) => {
      // The bar is for the game that is next to be printed.
      if (place !== printed) return;
      progress ??= startProgress(total, `half-moves of game ${place + 1}`);
      progress.update(done);
    });
    idle.push(engine);
    if (!outcome.hasFailed) output.waiting?.set(place, outcome.text);
    return outcome;
  }

  const concurrency = concurrencyOf(flags);
  const options = { concurrency, backpressure: concurrency * GAMES_AHEAD };
  for await (const outcome of pMapIterable(gamesIn(inputs, hasSeveralFiles), review, options)) {
    progress?.stop();
    progress = undefined;
    if (outcome instanceof Error) throw outcome;
    output.waiting?.delete(printed++);
    await output.print(outcome.text);
    for (const message of outcome.messages) console.error(message);
    if (outcome.hasFailed) process.exitCode = 1;
    else hasReviews = true;
  }
  await Promise.all(idle.filter((engine) => engine !== first).map((engine) => engine.dispose()));
  return hasReviews;
}

/** An error stops the reading, but comes in its turn, so that the games before it are finished first. */
type Found = FoundGame | Outcome | Error;

async function* gamesIn(inputs: AsyncIterable<Input>, isOneOfSeveral: boolean): AsyncGenerator<Found> {
  try {
    for await (const { name: file, chunks } of inputs) {
      let isEmpty = true;
      for await (const entry of streamPgn(chunks)) {
        if (!entry.ok && entry.error.endsFile) fail(describePgnError(entry.error, file));
        isEmpty = false;
        yield { entry, file, isOneOfSeveral };
      }
      if (isEmpty)
        yield { text: "", messages: [`error: ${file} holds no game and no position`], hasFailed: true };
    }
  } catch (error) {
    yield error as Error;
  }
}
