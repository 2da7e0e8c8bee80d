import type { GoLimits } from "@ferz/uci/client";
import type { TimeControl } from "../settings/limits";

/** One side's time, in milliseconds. As in other match runners, the first move has its increment too. */
export class Clock {
  remaining: number;
  private movesMade = 0;

  constructor(private readonly control: TimeControl) {
    this.remaining = control.base + control.increment;
  }

  get increment(): number | undefined {
    return this.control.increment || undefined;
  }

  get movesToGo(): number | undefined {
    const { moves } = this.control;
    return moves && moves - (this.movesMade % moves);
  }

  /** Ends a move. Time overstepped within the margin is forgiven. */
  press(spent: number): void {
    const newPeriod = this.movesToGo === 1 ? this.control.base : 0;
    this.remaining = Math.max(0, this.remaining - spent) + this.control.increment + newPeriod;
    this.movesMade++;
  }
}

/** Indexed by colour. A side may have none. */
export type Clocks = readonly (Clock | undefined)[];

/** Never `wtime 0`, which some engines take for no limit. */
export function clockLimits([white, black]: Clocks, mover: Clock): GoLimits {
  return {
    wtime: white && Math.max(1, Math.floor(white.remaining)),
    btime: black && Math.max(1, Math.floor(black.remaining)),
    winc: white?.increment,
    binc: black?.increment,
    movestogo: mover.movesToGo,
  };
}
