// Has the teacher label games that were played elsewhere.
import { existsSync } from "node:fs";
import { fail, orFail } from "@ferz/command/exit";
import { encodeHeader, readAt, startsAs } from "./container";
import { isQuiet } from "./core/quiet";
import { NO_LABEL, WANTED_LABEL } from "./core/step";
import { encodeGame, GAME_FILE, readGameFile, tallyGames } from "./game-file";
import { readPgnGames } from "./pgn-games";
import { startLabeller } from "./teacher";
import { TEACHER } from "./teacher-file";
import { writeStream } from "./write-stream";

/** More than a block of the longest games that can be labelled. */
const PART_BYTES = 64 << 20;

export async function labelFiles(
  paths: readonly string[],
  out: string,
  file: string | undefined,
): Promise<{ games: number; labels: number }> {
  using teacher = await startLabeller(file, PART_BYTES);
  const total = { games: 0, labels: 0 };
  async function* labelled(): AsyncGenerator<Uint8Array> {
    yield encodeHeader(GAME_FILE, { labeller: TEACHER });
    for (const path of paths) {
      const before = total.games;
      for await (const games of gamesIn(path)) {
        teacher.bytes.set(games, teacher.free);
        teacher.thread.labelGames(teacher.free, games.length);
        const tally = tallyGames(games);
        total.games += tally.games;
        total.labels += tally.labels;
        yield teacher.bytes.slice(teacher.free, teacher.free + games.length);
      }
      if (total.games === before) fail(`${path} holds no game`);
    }
  }
  await writeStream(out, labelled());
  return total;
}

/** A game file keeps its choice of positions. Of PGN, the quiet ones are taken. */
async function* gamesIn(path: string): AsyncGenerator<Uint8Array> {
  if (existsSync(path) && startsAs(path, GAME_FILE)) {
    for (const { start, bytes } of orFail(readGameFile(path)).blocks)
      yield readAt(path, start, new Uint8Array(bytes));
    return;
  }
  const games = readPgnGames(path, { labelOf: (position) => (isQuiet(position) ? WANTED_LABEL : NO_LABEL) });
  for await (const game of games) yield encodeGame(game);
}
