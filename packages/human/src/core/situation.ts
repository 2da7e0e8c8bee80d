// What a player has before them, besides the moves: the last few moves, and who attacks what.
import type { Board, Position } from "@ferz/board/core";
import { Side } from "@ferz/eval/core";
import { type Bitboard, Color, EMPTY, type Move, NO_MOVE, opposite, Role } from "@ferz/types/core";

export class Past {
  /** Half-moves since move one. */
  plies: i32 = 0;
  theirLast: Move = NO_MOVE;
  /** What that move took. */
  victim: Role = Role.None;
  ourLast: Move = NO_MOVE;
  ourEarlier: Move = NO_MOVE;
}

export const past = new Past();

/** Both sides' attacks, as the player sees them: "us" stays the player once a move is made. */
export class Scene {
  /** Men that are attacked, and either undefended or worth more than an attacker. */
  ourEndangered: Bitboard = EMPTY;
  theirEndangered: Bitboard = EMPTY;
  ourMobility: i32 = 0;
  theirMobility: i32 = 0;
  private readonly white: Side = new Side(Color.White);
  private readonly black: Side = new Side(Color.Black);

  survey(position: Position, player: Color): void {
    this.white.survey(position);
    this.black.survey(position);
    const us = this.sideOf(player);
    const them = this.sideOf(opposite(player));
    this.ourEndangered = endangered(us, them);
    this.theirEndangered = endangered(them, us);
    this.ourMobility = mobilityOf(us);
    this.theirMobility = mobilityOf(them);
  }

  private sideOf(color: Color): Side {
    return color === Color.White ? this.white : this.black;
  }
}

function endangered(us: Side, them: Side): Bitboard {
  const byMinors = them.pawnAttacks | them.knights.attacks | them.bishops.attacks;
  const hanging = (us.men ^ us.king) & them.attacks & ~us.attacks;
  return (
    hanging |
    (us.minors & them.pawnAttacks) |
    (us.majors & byMinors) |
    (us.queens.squares & them.rooks.attacks)
  );
}

function mobilityOf(side: Side): i32 {
  return side.knights.mobility + side.bishops.mobility + side.rooks.mobility + side.queens.mobility;
}

export function cheapestOf(board: Board, men: Bitboard): Role {
  let role = Role.Pawn;
  while (role < Role.None && (men & board.byRole(role)) === EMPTY) role++;
  return role;
}

/** Kings do not count. */
export function dearestOf(board: Board, men: Bitboard): Role {
  for (let role = Role.Queen; role >= Role.Pawn; role--)
    if ((men & board.byRole(role)) !== EMPTY) return role;
  return Role.None;
}
