import { formatFen, type Position } from "@ferz/board";
import { positionAfter } from "@ferz/movegen";
import { isDecisive, NO_MOVE, type Random, type Score } from "@ferz/types";
import type { Candidate } from "./candidates";
import { Playout } from "./core/playout";
import { isQuiet } from "./core/quiet";
import { NO_LABEL } from "./core/step";
import type { GameRecord } from "./game-file";

/** A game that a UCI engine plays and labels, one search at a time. */
export class EngineGame {
  readonly position: Position;
  private readonly playout: Playout;

  constructor(
    seeds: Random,
    lines: number,
    private readonly chess960: boolean,
  ) {
    this.playout = new Playout(lines);
    this.position = this.playout.position;
    do this.playout.begin(seeds.next(), chess960);
    while (this.playout.isOver);
  }

  /** The counters are reset: the network cannot see them, so the labels must not depend on them. */
  fen(): string {
    return formatFen(this.position, this.chess960 ? "shredder" : "x-fen").replace(/\d+ \d+$/, "0 1");
  }

  /** Takes the engine's candidates, best first, and plays on. Returns the game once it is over. */
  answer(candidates: readonly Candidate[]): GameRecord | undefined {
    const { playout } = this;
    const choice = playout.choose(candidates[0].move, candidates[0].score);
    if (choice !== NO_MOVE) {
      let chosenLabel = NO_LABEL;
      for (const candidate of candidates) {
        if (candidate.move === choice) chosenLabel = this.labelOf(candidate);
        else playout.consider(candidate.move, this.labelOf(candidate));
      }
      playout.play(choice, chosenLabel);
    }
    if (!playout.isOver) return undefined;
    const steps = Int32Array.from({ length: playout.length }, (_, index) => playout.steps[index]);
    return { start: playout.start, result: playout.result(), steps };
  }

  private labelOf({ move, score, isCalm }: Candidate): Score {
    return isCalm && !isDecisive(score) && isQuiet(positionAfter(this.position, move)) ? 0 - score : NO_LABEL;
  }
}
