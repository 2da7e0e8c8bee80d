// Rates the players of PGN files, from their tags alone.
import { cannotRead, STANDARD_INPUT, textOf } from "@ferz/command/files";
import { filesIn, type Unpacked } from "@ferz/command/unpack";
import { describePgnError, parseResult, streamPgnTags, type TagSection } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";
import { type Anchor, type ListedGame, type ListStandings, RatingList } from "../stats/rating-list";
import { ARENA_EVENT } from "../store/pgn";

/** The time that the error bars take grows with the players times the pairings. */
const MOST_PLAYERS = 5000;

export interface RateResult extends ListStandings {
  /** The games left out, for each reason. */
  readonly skipped: readonly { readonly reason: string; readonly games: number; readonly first: string }[];
}

/** The path `-` is standard input. Throws if a file cannot be read. */
export async function rateFiles(
  paths: readonly string[],
  anchor?: Anchor,
  encoding?: string,
): Promise<Result<RateResult, string>> {
  const list = new RatingList();
  const skipped = new Map<string, { reason: string; games: number; first: string }>();
  for (const file of await filesAt(paths)) {
    let sections = 0;
    for await (const batch of streamPgnTags(textOf(file, encoding))) {
      if (!batch.ok) return err(describePgnError(batch.error, file.name));
      sections += batch.value.length;
      for (const section of batch.value) {
        const game = gameOf(section);
        if (game.ok) list.add(game.value);
        else {
          const entry = skipped.get(game.error) ?? {
            reason: game.error,
            games: 0,
            first: `${file.name}:${section.line}`,
          };
          skipped.set(game.error, { ...entry, games: entry.games + 1 });
        }
      }
      if (list.players.size > MOST_PLAYERS)
        return err(`the games have over ${MOST_PLAYERS} players, which is too many to rate`);
    }
    if (sections === 0) return err(`${file.name} holds no game with tags`);
  }

  const [unusable] = skipped.values();
  if (list.finishedGames === 0)
    return err(`no game can be rated: that at ${unusable.first} has ${unusable.reason}`);
  if (anchor && !list.players.has(anchor.name)) {
    const names = [...list.players.keys()].slice(0, 20).map((name) => JSON.stringify(name));
    return err(
      `--anchor: no game was played by ${JSON.stringify(anchor.name)}; the players include ${names.join(", ")}`,
    );
  }
  return ok({ ...list.standings(anchor), skipped: [...skipped.values()] });
}

async function filesAt(paths: readonly string[]): Promise<Unpacked[]> {
  const files: Unpacked[][] = [];
  for (const path of new Set(paths)) {
    const found =
      path === "-"
        ? [STANDARD_INPUT]
        : await filesIn(path, /\.pgn$/i).catch((error) => cannotRead(path, error));
    files.push(found.length > 0 ? found : cannotRead(path, new Error("it holds no .pgn file")));
  }
  return files.flat();
}

/** The error says what the game has, that it cannot be rated. */
function gameOf({ tags }: TagSection): Result<ListedGame, string> {
  const tag = (name: string): string => tags.get(name)?.trim() ?? "";
  const [white, black, event] = [tag("white"), tag("black"), tag("event")];
  if ([white, black].some((name) => name === "" || name === "?")) return err("an unnamed player");
  if (white === black) return err("one name for both players");
  const result = parseResult(tag("result"));
  if (result === undefined) return err("no readable Result tag");
  if (result === "*") return err("no result");
  // Other match runners give both games of a pair one Round, and the arena numbers them apart.
  const round = event.startsWith(ARENA_EVENT) ? Math.ceil(Number(tag("round")) / 2) : tag("round");
  return ok({ white, black, result, round: `${round} ${event} ${tag("fen")}` });
}
