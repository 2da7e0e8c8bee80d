import { type Game, isCheckmate, play } from "@ferz/movegen";
import type { Move } from "@ferz/types";

/**
 * A position, and the lines from it that were found to be sound. PVs mostly repeat earlier ones, of this search
 * or the one before, so each move is checked once.
 */
export class LineTree {
  /** By the engine's own text for the move. */
  readonly children = new Map<string, LineTree>();
  private played: Game | undefined;
  private mated: boolean | undefined;

  private constructor(private readonly reach: () => Game) {}

  static of(game: Game): LineTree {
    return new LineTree(() => game);
  }

  /** Played only when asked for, which the last move of a PV seldom is. */
  get game(): Game {
    this.played ??= this.reach();
    return this.played;
  }

  /** Remembered, since an engine that has found a mate repeats its line at every depth. */
  get isCheckmate(): boolean {
    this.mated ??= isCheckmate(this.game.position);
    return this.mated;
  }

  /** The move must be legal. */
  add(text: string, move: Move): LineTree {
    const { game } = this;
    const child = new LineTree(() => play(game, move));
    this.children.set(text, child);
    return child;
  }
}
