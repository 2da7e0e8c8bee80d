// Static exchange: what a move wins if both sides keep recapturing on its square, cheapest piece first.
import { bishopAttacks, captureSquare, type Position, rookAttacks } from "@ferz/board/core";
import {
  destination,
  EMPTY,
  first,
  i32Array,
  kindOf,
  type Move,
  MoveKind,
  only,
  opposite,
  origin,
  promotedRole,
  Role,
  type Score,
} from "@ferz/types/core";

const VALUES = i32Array(Role.None + 1);
VALUES[Role.Pawn] = 100;
VALUES[Role.Knight] = 320;
VALUES[Role.Bishop] = 320;
VALUES[Role.Rook] = 500;
VALUES[Role.Queen] = 950;

/** Zero for a king, which is never taken, and for `Role.None`. */
export function exchangeValue(role: Role): Score {
  return VALUES[role];
}

/** The material a move wins before any reply. */
export function immediateGain(position: Position, move: Move): Score {
  const capture = exchangeValue(position.victimOf(move));
  if (kindOf(move) !== MoveKind.Promotion) return capture;
  return capture + exchangeValue(promotedRole(move)) - exchangeValue(Role.Pawn);
}

/** Pins are ignored. */
export function exchangeAtLeast(position: Position, move: Move, threshold: Score): boolean {
  if (kindOf(move) === MoveKind.Castle) return threshold <= 0;
  const square = destination(move);
  const exposed = kindOf(move) === MoveKind.Promotion ? promotedRole(move) : position.roleAt(origin(move));

  // How far the side that captured last is above what it needs, should it lose the piece it captured with.
  let surplus = immediateGain(position, move) - threshold;
  if (surplus < 0) return false;
  surplus -= exchangeValue(exposed);
  if (surplus >= 0) return true;

  const us = position.turn;
  let occupied = position.occupied() & ~(only(origin(move)) | only(captureSquare(move)));
  let attackers = position.attackers(square, occupied);
  let side = opposite(us);
  while (true) {
    attackers &= occupied;
    const candidates = attackers & position.byColor(side);
    if (candidates === EMPTY) return side !== us;

    let role = Role.Pawn;
    while ((candidates & position.byRole(role)) === EMPTY) role++;
    if (role === Role.King) return (attackers === candidates) === (side === us);

    surplus = -surplus - 1 - exchangeValue(role);
    if (surplus >= 0) return side === us;

    // The capturer leaves its square, which may uncover a slider behind it.
    occupied ^= only(first(candidates & position.byRole(role)));
    attackers |= bishopAttacks(square, occupied) & position.diagonalSliders();
    attackers |= rookAttacks(square, occupied) & position.orthogonalSliders();
    side = opposite(side);
  }
}
