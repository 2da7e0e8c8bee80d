// Finds what is wrong with the principal variations (PVs) that an engine sends during one search.
import { type Game, type Outcome, outcomeOf, repeatableKeys } from "@ferz/movegen";
import { FIFTY_MOVES } from "@ferz/movegen/core";
import { parseUciMove } from "@ferz/notation";
import type { Move } from "@ferz/types";
import type { Info } from "@ferz/uci/client";
import type { WarningKind } from "../record/game";
import type { LineTree } from "./line-tree";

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

  constructor(private readonly root: LineTree) {}

  hear(info: Info, line: string): void {
    const { pv, multipv = 1, bound, malformedMove } = info;
    if (!pv || (pv.length === 0 && !malformedMove)) return;
    const variation = { info, pv, line };
    if (multipv === 1 && pv.length > 0) {
      this.last = variation;
      if (!bound) this.lastExact = variation;
    }
    if (this.waiting.push(variation) < MOST_WAITING) return;
    this.checkWaiting();
    // Or a long search would keep every position of every line.
    this.root.children.clear();
  }

  /** The first finding of each kind. Without `bestMove`, the move is not compared with the PV. */
  conclude(bestMove?: { readonly move: Move; readonly text: string }): Finding[] {
    this.checkWaiting();
    const { last, lastExact } = this;
    const leadsWithBest = (variation?: Variation): boolean =>
      variation !== undefined &&
      (variation.pv[0] === bestMove?.text ||
        parseUciMove(this.root.game.position, variation.pv[0]) === bestMove?.move);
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

  /** Where the line ends, unless it is faulty. */
  private replay(variation: Variation): LineTree | undefined {
    const { pv, info } = variation;
    const words = info.malformedMove ? [...pv, info.malformedMove] : pv;
    let node: LineTree | undefined = this.root;
    for (let ply = 0; node && ply < words.length; ply++)
      node = node.children.get(words[ply]) ?? this.extend(node, words[ply], ply, variation);
    return node;
  }

  /** Adds the move to the tree, or notes why the line cannot go on with it. */
  private extend(node: LineTree, word: string, ply: number, variation: Variation): LineTree | undefined {
    const { game } = node;
    const move = parseUciMove(game.position, word);
    const outcome = move === undefined || mayBeDrawn(game) ? outcomeOf(game) : undefined;
    const end = outcome && ENDS[outcome.kind];
    if (!end && move !== undefined) return node.add(word, move);

    const which = `${word.slice(0, 20)} (half-move ${ply + 1})`;
    if (end) this.note("pv-past-end", `its PV goes on with ${which} after ${end}`, variation);
    else this.note("illegal-pv", `its PV has the illegal move ${which}`, variation);
    return undefined;
  }

  /** A bound promises no line. */
  private checkMateScore(variation: Variation, end: LineTree): void {
    const { score, bound } = variation.info;
    if (!score || !("mate" in score) || bound) return;
    const promised = score.mate > 0 ? 2 * score.mate - 1 : -2 * score.mate;
    const { length } = variation.pv;
    const mates = end.isCheckmate;
    if (mates && length === promised) return;
    const ending = mates ? `ends in mate on half-move ${length}, not ${promised}` : "does not end in mate";
    this.note("false-mate", `its score is mate ${score.mate}, but its PV ${ending}`, variation);
  }

  private note(kind: WarningKind, message: string, { line }: Variation): void {
    if (!this.findings.has(kind)) this.findings.set(kind, { kind, message, info: line });
  }
}

/** Spares most positions the count of their legal moves that `outcomeOf` makes. */
function mayBeDrawn(game: Game): boolean {
  const { halfmoves, key } = game.position;
  return halfmoves >= FIFTY_MOVES || repeatableKeys(game, FIFTY_MOVES).includes(key);
}
