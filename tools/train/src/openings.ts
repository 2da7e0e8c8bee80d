import { fail } from "@ferz/command/exit";
import type { Address } from "@ferz/types";
import { recipe } from "./core/recipe";
import { STANDARD_START } from "./core/start";
import { NO_LABEL } from "./core/step";
import { encodeGame } from "./game-file";
import { readPgnGames } from "./pgn-games";

/** The first moves of real games, for `useOpenings`. */
export class Openings {
  readonly count: number;
  readonly bytes: number;

  private constructor(private readonly games: readonly Uint8Array[]) {
    this.count = games.length;
    this.bytes = games.reduce((sum, { length }) => sum + 4 + length, 0);
  }

  static async read(paths: readonly string[]): Promise<Openings> {
    const games: Uint8Array[] = [];
    for (const path of paths) {
      const before = games.length;
      for await (const game of readPgnGames(path, {
        plies: recipe.longestRealOpening,
        labelOf: () => NO_LABEL,
      })) {
        if (game.start === STANDARD_START) games.push(encodeGame(game));
      }
      if (games.length === before) fail(`${path} has no game from the standard starting position`);
    }
    return new Openings(games);
  }

  /** Writes the table of their addresses, and then the games. */
  place(memory: ArrayBufferLike, table: Address): void {
    const [addresses, bytes] = [new Uint32Array(memory, table, this.count), new Uint8Array(memory)];
    let next = table + addresses.byteLength;
    for (const [index, game] of this.games.entries()) {
      addresses[index] = next;
      bytes.set(game, next);
      next += game.length;
    }
  }
}
