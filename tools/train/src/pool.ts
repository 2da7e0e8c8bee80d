// Which of a student's slots hold which round's lessons, as they go round. A new round takes the place of the oldest.
import type { Random } from "@ferz/types";
import type { Draw } from "./student-thread";

/** Strides of this part of a span spread over it most evenly. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export class Pool {
  /** The one that is being played. */
  round = 0;

  constructor(
    private readonly roundLessons: number,
    private readonly rounds: number,
  ) {}

  get capacity(): number {
    return this.rounds * this.roundLessons;
  }

  /** Where this round's lessons go. */
  get firstFreeSlot(): number {
    return this.firstSlotOf(this.round);
  }

  /** From the finished rounds alone, so that a GPU can learn while the threads play. No lesson comes twice before all have. */
  draw(count: number, random: Random): Draw {
    const finished = Math.min(this.round, this.rounds - 1);
    const span = finished * this.roundLessons;
    let stride = Math.round(GOLDEN_RATIO * span);
    while (gcd(stride, span) > 1) stride++;
    return {
      first: this.firstSlotOf(this.round - finished),
      span,
      offset: random.below(span),
      stride,
      count,
    };
  }

  private firstSlotOf(round: number): number {
    return (round % this.rounds) * this.roundLessons;
  }
}
