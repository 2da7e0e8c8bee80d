// Which men attack each other, or are neighbouring pawns. Both of the teacher's views are told from one list.
import { Position } from "@ferz/board/core";
import {
  type Address,
  type Bitboard,
  type Color,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  only,
  type Piece,
  Role,
  type Square,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { Change } from "../difference";
import { readSample } from "../sample";
import { relationFeature, relativesOf } from "./features";

/** Thirty men attack up to eight each, and sixteen pawns make 120 pairs. */
export const MAX_RELATIONS = 30 * 8 + 120;

/** A board, and its men's relatives. */
export class Survey {
  readonly position: Position = new Position();
  /** By square, and right only for the `subjects`. */
  readonly relatives: U64Array = u64Array(64);
  subjects: Bitboard = EMPTY;

  load(sample: Address): void {
    const position = this.position;
    readSample(sample, position);
    this.subjects = position.occupied() & ~position.byRole(Role.King);
    for (let role = Role.Pawn; role < Role.King; role++) {
      for (let rest = position.byRole(role); rest !== EMPTY; rest = withoutFirst(rest))
        this.relatives[first(rest)] = relativesOf(position, role, first(rest));
    }
  }
}

// A relation's fields, by their lowest bits. Its subject's square comes first.
const TO = 6;
const PIECE = 12;
const RELATIVE = 16;
const CHANGE = 20;

export class Relations {
  length: i32 = 0;
  private readonly entries: I32Array = i32Array(2 * MAX_RELATIONS);

  listAll(survey: Survey): void {
    this.length = 0;
    this.addAll(survey, survey.subjects, Change.Came);
  }

  listChanges(before: Survey, now: Survey, changed: Bitboard): void {
    this.length = 0;
    this.addAll(before, before.subjects & changed, Change.Went);
    this.addAll(now, now.subjects & changed, Change.Came);
    // Few of the men that stay are touched. Finding them first spares a branch for each.
    let touched = EMPTY;
    for (let rest = now.subjects & ~changed; rest !== EMPTY; rest = withoutFirst(rest)) {
      const had = before.relatives[first(rest)];
      touched |= ((had ^ now.relatives[first(rest)]) | (had & changed)) === EMPTY ? EMPTY : only(first(rest));
    }
    for (; touched !== EMPTY; touched = withoutFirst(touched)) {
      const from = first(touched);
      const kept = before.relatives[from] & now.relatives[from] & ~changed;
      this.add(before.position, from, before.relatives[from] & ~kept, Change.Went);
      this.add(now.position, from, now.relatives[from] & ~kept, Change.Came);
    }
  }

  /** `view` is the viewer's `orientation`. */
  featureAt(index: i32, viewer: Color, view: i32): i32 {
    const seen = this.entries[index] ^ (view | (view << TO) | (viewer << PIECE) | (viewer << RELATIVE));
    const piece = ((seen >> PIECE) & 15) as Piece;
    const relative = ((seen >> RELATIVE) & 15) as Piece;
    return relationFeature(piece, (seen & 63) as Square, relative, ((seen >> TO) & 63) as Square);
  }

  changeAt(index: i32): Change {
    return this.entries[index] >> CHANGE;
  }

  private addAll(survey: Survey, subjects: Bitboard, change: Change): void {
    for (let rest = subjects; rest !== EMPTY; rest = withoutFirst(rest))
      this.add(survey.position, first(rest), survey.relatives[first(rest)], change);
  }

  private add(position: Position, from: Square, relatives: Bitboard, change: Change): void {
    const subject = from | (position.pieceAt(from) << PIECE) | (change << CHANGE);
    for (let rest = relatives; rest !== EMPTY; rest = withoutFirst(rest))
      this.entries[this.length++] =
        subject | (first(rest) << TO) | (position.pieceAt(first(rest)) << RELATIVE);
  }
}
