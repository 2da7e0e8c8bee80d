import { CHESS960_COUNT, chess960Fen, formatFen, type Position, parseFen, Undo } from "@ferz/board";
import { exchangeAtLeast, legalMoves } from "@ferz/movegen";
import { countLegalMoves, isInsufficientMaterial } from "@ferz/movegen/core";
import { Color, isDecisive, MATE, type Move, type Random, type Score, unwrap } from "@ferz/types";
import { isQuiet } from "./core/quiet";
import { Recipe } from "./core/recipe";
import { STANDARD_START } from "./core/start";
import { GameResult, NO_LABEL, stepOf } from "./core/step";
import type { GameRecord } from "./game-file";

/** A move that the engine has searched. */
export interface Candidate {
  readonly move: Move;
  /** For the side that makes it. */
  readonly score: Score;
  /** Whether the engine's line goes on without a capture or a promotion. */
  readonly isCalm: boolean;
}

const recipe = new Recipe();
const undo = new Undo();

/** A game that a UCI engine plays and labels. It asks for one search at a time, and is steered toward varied positions. */
export class Playout {
  readonly position: Position;
  private readonly start: number;
  private readonly isCareless: boolean;
  private readonly isGentle: boolean;
  private readonly mayResign: boolean;
  private readonly steps: number[] = [];
  /** Since the last capture or pawn move. */
  private readonly seen: bigint[] = [];
  private lopsidedFor = 0;

  constructor(
    private readonly random: Random,
    private readonly chess960: boolean,
  ) {
    this.start =
      chess960 && this.chance(recipe.chess960Chance) ? random.below(CHESS960_COUNT) : STANDARD_START;
    this.position = unwrap(parseFen(chess960Fen(this.start)));
    this.isCareless = this.chance(recipe.carelessGameChance);
    this.isGentle = this.chance(recipe.gentleGameChance);
    this.mayResign = !this.chance(recipe.fightToTheEndChance);
    this.playOpening(1 + random.below(recipe.longestOpening));
  }

  /** The counters are reset: the network cannot see them, so the labels must not depend on them. */
  fen(): string {
    return formatFen(this.position, this.chess960 ? "shredder" : "x-fen").replace(/\d+ \d+$/, "0 1");
  }

  /** Takes the engine's candidates, best first, and plays on. Returns the game once it is over. */
  answer(candidates: readonly Candidate[]): GameRecord | undefined {
    const { score } = candidates[0];
    const mover = this.position.turn;
    if (isDecisive(score)) return this.record(mover, score);

    const choice = this.choose(candidates);
    let chosenLabel = NO_LABEL;
    for (const candidate of candidates) {
      const isLearnt =
        candidate.isCalm && !isDecisive(candidate.score) && this.after(candidate.move, isQuiet);
      const label = isLearnt ? -candidate.score : NO_LABEL;
      if (candidate.move === choice) chosenLabel = label;
      else if (label !== NO_LABEL) this.steps.push(stepOf(candidate.move, label, false));
    }
    const isRepetition = this.play(choice, chosenLabel);

    if (countLegalMoves(this.position) === 0) return this.record(mover, this.position.inCheck() ? MATE : 0);
    if (isInsufficientMaterial(this.position)) return this.record(mover, 0);
    this.lopsidedFor = Math.abs(score) >= recipe.resignScore ? this.lopsidedFor + 1 : 0;
    const isSettled =
      isRepetition ||
      this.position.halfmoves >= recipe.longestShuffle ||
      (this.mayResign && this.lopsidedFor >= recipe.resignLength);
    return isSettled ? this.record(mover, score) : undefined;
  }

  private playOpening(plies: number): void {
    while (this.steps.length < plies) {
      const move = this.isCareless ? this.pick(legalMoves(this.position)) : this.safeMove();
      if (this.after(move, countLegalMoves) === 0) return;
      this.play(move, NO_LABEL);
    }
  }

  private choose(candidates: readonly Candidate[]): Move {
    if (this.isCareless && this.chance(recipe.slipChance)) return this.pick(legalMoves(this.position));
    const modest = this.isGentle ? candidates.findLast(({ score }) => score >= recipe.gentleLead) : undefined;
    // The engine is told no history, so it would go round in circles.
    const isNew = ({ move }: Candidate): boolean => !this.after(move, ({ key }) => this.seen.includes(key));
    return (modest ? [modest, ...candidates] : candidates).find(isNew)?.move ?? this.safeMove();
  }

  /** Returns whether the position has occurred before. */
  private play(move: Move, label: Score): boolean {
    this.steps.push(stepOf(move, label, true));
    this.seen.push(this.position.key);
    this.position.make(move, undo);
    if (this.position.halfmoves === 0) this.seen.length = 0;
    return this.seen.includes(this.position.key);
  }

  private after<T>(move: Move, look: (position: Position) => T): T {
    this.position.make(move, undo);
    const seen = look(this.position);
    this.position.unmake(undo);
    return seen;
  }

  /** Adjudicates by a score for `side`. */
  private record(side: Color, score: Score): GameRecord {
    const lead = side === Color.White ? score : -score;
    const win = lead > 0 ? GameResult.WhiteWins : GameResult.BlackWins;
    const result = Math.abs(lead) >= recipe.winningScore ? win : GameResult.Draw;
    return { start: this.start, result, steps: Int32Array.from(this.steps) };
  }

  /** A random move, if possible one that does not put the piece where it is lost. */
  private safeMove(): Move {
    const moves = legalMoves(this.position);
    const safe = moves.filter((move) => exchangeAtLeast(this.position, move, 0));
    return this.pick(safe.length > 0 ? safe : moves);
  }

  private pick(moves: readonly Move[]): Move {
    return moves[this.random.below(moves.length)];
  }

  private chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }
}
