import { max, widen } from "@ferz/types/core";
import { grantNodes } from "./host";

/** Counts nodes, which the host grants in batches: that one question covers every limit and `stop`. */
class Progress {
  /** Once set, every score on its way up the tree is meaningless. */
  stopped: boolean = false;
  deepestPly: i32 = 0;
  private granted: u64 = 0n;
  private unspent: i32 = 0;

  reset(): void {
    this.stopped = false;
    this.granted = 0n;
    this.unspent = 0;
  }

  nodes(): u64 {
    return this.granted - widen(this.unspent);
  }

  /** False if the search must stop instead. */
  visit(ply: i32): boolean {
    if (this.unspent === 0 && !this.renew()) return false;
    this.unspent--;
    this.deepestPly = max(this.deepestPly, ply);
    return true;
  }

  private renew(): boolean {
    if (!this.stopped) this.unspent = grantNodes();
    this.granted += widen(this.unspent);
    this.stopped = this.unspent === 0;
    return !this.stopped;
  }
}

export const progress = new Progress();
