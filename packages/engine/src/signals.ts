import { MAX_THREADS } from "./contract";

const STOPPED = 0;
const PONDERING = 1;
const FLAG_BYTES = 8;
/** The counters: each thread's nodes, and then the tablebase hits of all. */
const TABLEBASE_HITS = MAX_THREADS;

export const SIGNAL_BYTES = FLAG_BYTES + 8 * (TABLEBASE_HITS + 1);

/** The words through which threads reach one another during a search, when none reads its messages. */
export class Signals {
  private readonly flags: Int32Array;
  private readonly counters: BigUint64Array;

  constructor(readonly buffer: ArrayBufferLike) {
    this.flags = new Int32Array(buffer, 0, 2);
    this.counters = new BigUint64Array(buffer, FLAG_BYTES);
  }

  /** Only while no thread searches. */
  reset(): void {
    this.flags.fill(0);
    this.counters.fill(0n);
  }

  get stopped(): boolean {
    return Atomics.load(this.flags, STOPPED) !== 0;
  }

  set stopped(value: boolean) {
    Atomics.store(this.flags, STOPPED, Number(value));
  }

  get pondering(): boolean {
    return Atomics.load(this.flags, PONDERING) !== 0;
  }

  set pondering(value: boolean) {
    Atomics.store(this.flags, PONDERING, Number(value));
  }

  get tablebaseHits(): number {
    return Number(Atomics.load(this.counters, TABLEBASE_HITS));
  }

  countTablebaseHit(): void {
    Atomics.add(this.counters, TABLEBASE_HITS, 1n);
  }

  /** Publishes one thread's node count, and returns the sum over all. */
  sumNodes(thread: number, own: number, threads: number): number {
    Atomics.store(this.counters, thread, BigInt(own));
    let total = 0;
    for (let other = 0; other < threads; other++) total += Number(Atomics.load(this.counters, other));
    return total;
  }
}
