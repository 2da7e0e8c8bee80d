import { type Position, Undo } from "@ferz/board/core";
import {
  type Address,
  addressAt,
  load64,
  type ObjectArray,
  objectArray,
  scaleDown,
  store64,
  widen,
  wrappingMul,
} from "@ferz/types/core";
import { countLegalMoves } from "./endings";
import { generate, Moves } from "./generate";
import { MoveList } from "./move-sink";
import { takeSimpleMoves } from "./replies";

export const MAX_PERFT_DEPTH = 32;
export const PERFT_ENTRY_BYTES = 16;
/** A cached count stops here, so that the sum over any position's moves still fits 63 bits. */
export const PERFT_CEILING: u64 = 0x80000000000000n;

/** Counts the legal lines of a given length. Draw rules end none of them. */
export class Perft {
  /** Counts the last ply's moves without making them, nor the simple moves before them. */
  bulk: boolean = true;
  /** Zeroed shared memory for counts already made. With no entries, nothing is remembered. */
  cache: Address = 0;
  cacheEntries: i32 = 0;

  private readonly lists: ObjectArray<MoveList> = objectArray<MoveList>(MAX_PERFT_DEPTH + 1);
  private readonly undos: ObjectArray<Undo> = objectArray<Undo>(MAX_PERFT_DEPTH + 1);

  constructor() {
    for (let depth = 0; depth <= MAX_PERFT_DEPTH; depth++) {
      this.lists[depth] = new MoveList();
      this.undos[depth] = new Undo();
    }
  }

  /** @inline */
  count(position: Position, depth: i32): u64 {
    if (depth === 0) return 1n;
    if (depth === 1 && this.bulk) return widen(countLegalMoves(position));
    return this.cacheEntries > 0 ? this.recall(position, depth) : this.sumOverMoves(position, depth);
  }

  private sumOverMoves(position: Position, depth: i32): u64 {
    const moves = this.lists[depth];
    const undo = this.undos[depth];
    moves.clear();
    generate<MoveList>(position, Moves.All, moves);

    let nodes = depth === 2 && this.bulk ? widen(takeSimpleMoves(position, moves)) : 0n;
    for (let i = 0; i < moves.length; i++) {
      position.make(moves.at(i), undo);
      nodes += this.count(position, depth - 1);
      position.unmake(undo);
    }
    return nodes;
  }

  /** An entry is the count, and the count xor the key: one torn by another thread matches no key. */
  private recall(position: Position, depth: i32): u64 {
    const key = position.key ^ wrappingMul(widen(depth), 0x9e3779b97f4a7c15n);
    const entry = addressAt(this.cache, scaleDown(key, this.cacheEntries), PERFT_ENTRY_BYTES);
    const remembered = load64(entry);
    if ((remembered ^ load64(entry + 8)) === key) return remembered;

    const sum = this.sumOverMoves(position, depth);
    const nodes = sum < PERFT_CEILING ? sum : PERFT_CEILING;
    store64(entry, nodes);
    store64(entry + 8, nodes ^ key);
    return nodes;
  }
}
