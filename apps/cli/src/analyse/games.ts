import { statSync } from "node:fs";
import { fail } from "@ferz/command/exit";
import { type Progress, startProgress } from "@ferz/command/progress";
import type { Unpacked } from "@ferz/command/unpack";
import { describePgnError, streamPgn } from "@ferz/notation";
import { decodeStream } from "@ferz/notation/decode";
import { pMapIterable } from "p-map";
import { type Analyser, startAnalyser } from "./analyser";
import { type AnalyseFlags, concurrencyOf } from "./flags";
import { type FoundGame, type Outcome, reviewEntry } from "./game";
import type { Input } from "./input";
import type { Journal } from "./journal";
import type { Output } from "./output";

/** How many games each engine may finish while an earlier and longer one is still under way. */
const GAMES_AHEAD = 4;

export interface Games {
  /** As they were typed. */
  readonly paths: readonly string[];
  readonly files: readonly Unpacked[];
  readonly inputs: AsyncIterable<Input>;
}

/** Reviews several games at once, each on an engine of its own, and gives them in order as they are done. */
export async function* reviewGames(
  first: Analyser,
  games: Games,
  journal: Journal,
  waiting: Output["waiting"],
  flags: AnalyseFlags,
): AsyncGenerator<Outcome> {
  const idle = [first];
  let given = 0;
  let hasResumed = false;
  let progress: Progress | undefined;
  let ofAll = "";
  // Reviews need not wait for the count, and they report any fault in a file.
  countGames(games).then(
    (count) => {
      ofAll = count ? `of ${count}` : "";
    },
    () => {},
  );

  async function review(found: Found, place: number): Promise<Outcome | Error> {
    if (!("entry" in found)) return found;
    const known = await journal.read(found);
    if (known && !hasResumed) console.error("Going on with a review that was interrupted.");
    hasResumed ||= known !== undefined;
    if (known) return known;
    const engine = idle.pop() ?? (await startAnalyser(flags));
    const outcome = await reviewEntry(engine, found, flags, (done, total) => {
      // The bar is for the game that is next to be printed.
      if (place !== given) return;
      progress ??= startProgress(total, "half-moves");
      progress.update(done, `game ${place + 1} ${ofAll}`);
    });
    idle.push(engine);
    if (outcome.hasFailed) return outcome;
    waiting?.set(place, outcome.text);
    if (outcome.playerGame?.played.length !== 0) await journal.write(found, outcome);
    return outcome;
  }

  const concurrency = concurrencyOf(flags);
  const options = { concurrency, backpressure: concurrency * GAMES_AHEAD };
  for await (const outcome of pMapIterable(gamesIn(games.inputs, games.files.length > 1), review, options)) {
    progress?.stop();
    progress = undefined;
    if (outcome instanceof Error) throw outcome;
    waiting?.delete(given++);
    yield outcome;
  }
  await Promise.all(idle.filter((engine) => engine !== first).map((engine) => engine.dispose()));
}

/** Undefined if a pipe is among the files, since it can be read only once. */
async function countGames({ paths, files }: Games): Promise<number | undefined> {
  if (paths.some((path) => path === "-" || !statSync(path).isFile())) return undefined;
  let count = 0;
  for (const { bytes } of files) for await (const _game of streamPgn(decodeStream(bytes(), {}))) count++;
  return count;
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
