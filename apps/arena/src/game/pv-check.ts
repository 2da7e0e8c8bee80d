// Finds what is wrong with the principal variations (PVs) that an engine sends during one search.
import { type Game, isCheckmate, type Outcome, outcomeOf, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import type { Move } from "@ferz/types";
import type { Info } from "@ferz/uci/client";
import type { WarningKind } from "../events";

export interface Finding {
  readonly kind: WarningKind;
  readonly message: string;
  readonly info: string;
}

interface Variation {
  readonly info: Info;
  readonly pv: readonly string[];
  readonly line: string;
}

/** Lines are checked after the search, when the engine's clock has stopped, unless this many pile up. */
const MOST_WAITING = 1000;
/** Reversible half-moves that a threefold repetition needs. */
const SHORTEST_REPETITION = 8;

/** Insufficient material is left out: engines search on there, and no GUI minds. */
const ENDS: Partial<Record<Outcome["kind"], string>> = {
  checkmate: "checkmate",
  stalemate: "stalemate",
  "threefold-repetition": "a threefold repetition",
  "fifty-moves": "a draw by the fifty-move rule",
};

export class PvCheck {
  private readonly findings = new Map<WarningKind, Finding>();
  private waiting: Variation[] = [];
  /** Of the best variation: the last line, and the last one whose score is no mere bound. */
  private last: Variation | undefined;
  private lastExact: Variation | undefined;
  /** The moves last replayed, and the game before each and after the last. PVs mostly begin alike. */
  private readonly moves: string[] = [];
  private readonly stages: Game[];

  constructor(private readonly root: Game) {
    this.stages = [root];
  }

  hear(info: Info, line: string): void {
    const { pv, multipv = 1, bound, malformedMove } = info;
    if (!pv || (pv.length === 0 && !malformedMove)) return;
    const variation = { info, pv, line };
    if (multipv === 1 && pv.length > 0) {
      this.last = variation;
      if (!bound) this.lastExact = variation;
    }
    if (this.waiting.push(variation) === MOST_WAITING) this.checkWaiting();
  }

  /** The first finding of each kind. Without `bestMove`, the move is not compared with the PV. */
  conclude(bestMove?: { readonly move: Move; readonly text: string }): Finding[] {
    this.checkWaiting();
    const { last, lastExact } = this;
    const leadsWithBest = (variation?: Variation): boolean =>
      variation !== undefined && parseUciMove(this.root.position, variation.pv[0]) === bestMove?.move;
    if (bestMove && last && !leadsWithBest(last) && !leadsWithBest(lastExact))
      this.note(
        "bestmove-not-in-pv",
        `its bestmove is ${bestMove.text}, but its PV begins with ${last.pv[0]}`,
        last,
      );
    return [...this.findings.values()];
  }

  private checkWaiting(): void {
    for (const variation of this.waiting) {
      const end = this.replay(variation);
      if (end) this.checkMateScore(variation, end);
    }
    this.waiting = [];
  }

  /** The game at the end of the line, unless the line is faulty. */
  private replay(variation: Variation): Game | undefined {
    const { pv, info } = variation;
    const words = info.malformedMove ? [...pv, info.malformedMove] : pv;
    let shared = 0;
    while (shared < words.length && words[shared] === this.moves[shared]) shared++;
    this.moves.length = shared;
    this.stages.length = shared + 1;

    for (let ply = shared; ply < words.length; ply++) {
      const game = this.stages[ply];
      const move = parseUciMove(game.position, words[ply]);
      const mayBeOver = move === undefined || game.position.halfmoves >= SHORTEST_REPETITION;
      const outcome = mayBeOver ? outcomeOf(game) : undefined;
      const end = outcome && ENDS[outcome.kind];
      if (end || move === undefined) {
        const which = `${words[ply].slice(0, 20)} (half-move ${ply + 1})`;
        if (end) this.note("pv-past-end", `its PV goes on with ${which} after ${end}`, variation);
        else this.note("illegal-pv", `its PV has the illegal move ${which}`, variation);
        return undefined;
      }
      this.moves.push(words[ply]);
      this.stages.push(play(game, move));
    }
    return this.stages[words.length];
  }

  /** A bound promises no line. */
  private checkMateScore(variation: Variation, end: Game): void {
    const { score, bound } = variation.info;
    if (!score || !("mate" in score) || bound) return;
    const promised = score.mate > 0 ? 2 * score.mate - 1 : -2 * score.mate;
    const { length } = variation.pv;
    const mates = isCheckmate(end.position);
    if (mates && length === promised) return;
    const ending = mates ? `ends in mate on half-move ${length}, not ${promised}` : "does not end in mate";
    this.note("false-mate", `its score is mate ${score.mate}, but its PV ${ending}`, variation);
  }

  private note(kind: WarningKind, message: string, { line }: Variation): void {
    if (!this.findings.has(kind)) this.findings.set(kind, { kind, message, info: line });
  }
}
