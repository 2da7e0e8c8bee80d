// A game that follows the recipe. Whoever plays it says what is best at each turn, and which moves get labels.
import { Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, generate, isInsufficientMaterial, MoveList, Moves } from "@ferz/movegen/core";
import {
  type Address,
  abs,
  addressAt,
  Color,
  countOnes,
  type I32Array,
  i32Array,
  isDecisive,
  load32,
  type Move,
  min,
  NO_MOVE,
  Random,
  type Score,
  type U64Array,
  u64Array,
} from "@ferz/types/core";
import { longestSteps, recipe } from "./recipe";
import { STANDARD_START, START_COUNT, setUp } from "./start";
import { GameResult, gameLength, gameStart, NO_LABEL, stepAt, stepMove, stepOf } from "./step";

let openings: Address = 0;
let openingCount: i32 = 0;

/** `table` has the address of each real opening, which is a game with only played steps. */
export function useOpenings(table: Address, count: i32): void {
  openings = table;
  openingCount = count;
}

export class Playout {
  readonly position: Position = new Position();
  readonly random: Random = new Random(0n);
  /** The legal ones, in any order. */
  readonly moves: MoveList = new MoveList();
  readonly steps: I32Array;
  length: i32 = 0;
  start: i32 = 0;
  isOver: boolean = true;
  isGentle: boolean = false;

  private readonly undo: Undo = new Undo();
  /** By half-moves since the last capture or pawn move. */
  private readonly keys: U64Array = u64Array(256);
  private isCareless: boolean = false;
  private resignScore: Score = 0;
  private turns: i32 = 0;
  private unlabelledTurns: i32 = 0;
  private lopsidedFor: i32 = 0;
  /** White's. */
  private lead: Score = 0;

  constructor(labelsPerTurn: i32) {
    this.steps = i32Array(longestSteps(labelsPerTurn));
  }

  /** Plays the opening of the game that the seed stands for. */
  begin(seed: u64, allowsChess960: boolean): void {
    this.random.reseed(seed);
    this.length = 0;
    this.turns = 0;
    this.lopsidedFor = 0;
    this.lead = 0;
    this.isCareless = this.chance(recipe.carelessGameChance);
    this.isGentle = this.chance(recipe.gentleGameChance);
    this.resignScore = this.chance(recipe.fightToTheEndChance) ? recipe.hopelessScore : recipe.resignScore;
    if (openingCount > 0 && this.chance(recipe.realOpeningChance)) this.playRealOpening();
    else this.playRandomOpening(allowsChess960);
  }

  private playRealOpening(): void {
    const opening = load32(addressAt(openings, this.random.below(openingCount), 4)) as Address;
    const plies = 1 + this.random.below(min(gameLength(opening), recipe.longestRealOpening));
    this.setUp(gameStart(opening), 0);
    for (let ply = 0; ply < plies; ply++) this.play(stepMove(load32(stepAt(opening, ply))), NO_LABEL);
  }

  private playRandomOpening(allowsChess960: boolean): void {
    const isShuffled = allowsChess960 && this.chance(recipe.chess960Chance);
    this.setUp(isShuffled ? this.random.below(START_COUNT) : STANDARD_START, recipe.unlabelledPlies);
    for (let plies = 1 + this.random.below(recipe.longestRandomOpening); plies > 0 && !this.isOver; plies--)
      this.play(this.randomMove(true), NO_LABEL);
  }

  private setUp(start: i32, unlabelledTurns: i32): void {
    this.start = start;
    this.unlabelledTurns = unlabelledTurns;
    setUp(this.position, start);
    this.look();
  }

  /** Takes the best move and its score. Returns the move to play, unless that score ends the game. */
  choose(best: Move, score: Score): Move {
    this.turns++;
    this.lead = this.position.turn === Color.White ? score : -score;
    this.lopsidedFor = abs(score) >= this.resignScore ? this.lopsidedFor + 1 : 0;
    this.isOver = isDecisive(score) || this.lopsidedFor > recipe.resignLength;
    if (this.isOver) return NO_MOVE;

    if (this.isCareless && this.chance(recipe.slipChance)) return this.randomMove(false);
    const holdsBack = this.isGentle && score > recipe.gentleLead && this.position.isQuiet(best);
    return holdsBack || this.repeats(best) ? this.randomMove(true) : best;
  }

  /** Records a move that is not played, for the sake of its label. */
  consider(move: Move, label: Score): void {
    if (label !== NO_LABEL && this.takesLabels()) this.steps[this.length++] = stepOf(move, label, false);
  }

  play(move: Move, label: Score): void {
    this.steps[this.length++] = stepOf(move, this.takesLabels() ? label : NO_LABEL, true);
    this.keys[this.position.halfmoves] = this.position.key;
    this.position.make(move, this.undo);
    this.look();
  }

  private takesLabels(): boolean {
    return this.turns > this.unlabelledTurns;
  }

  private look(): void {
    const position = this.position;
    this.moves.clear();
    generate<MoveList>(position, Moves.All, this.moves);
    const isDrawn = isInsufficientMaterial(position) || (this.moves.length === 0 && !position.inCheck());
    if (isDrawn) this.lead = 0;
    this.isOver =
      isDrawn ||
      this.moves.length === 0 ||
      position.halfmoves >= recipe.longestShuffle ||
      this.turns >= recipe.longestGame ||
      (countOnes(position.occupied()) <= recipe.fewMen && this.chance(recipe.endingExitChance));
  }

  /** By the last score. */
  result(): GameResult {
    if (abs(this.lead) < recipe.winningScore) return GameResult.Draw;
    return this.lead > 0 ? GameResult.WhiteWins : GameResult.BlackWins;
  }

  private repeats(move: Move): boolean {
    const position = this.position;
    position.make(move, this.undo);
    let earlier = position.halfmoves - 4;
    while (earlier >= 0 && this.keys[earlier] !== position.key) earlier -= 2;
    position.unmake(this.undo);
    return earlier >= 0;
  }

  /** A careful one does not put the piece where it is lost, if a few tries can avoid that. */
  randomMove(isCareful: boolean): Move {
    let move = this.moves.at(this.random.below(this.moves.length));
    for (let tries = isCareful ? 8 : 0; tries > 0 && !exchangeAtLeast(this.position, move, 0); tries--) {
      move = this.moves.at(this.random.below(this.moves.length));
    }
    return move;
  }

  chance(percent: i32): boolean {
    return this.random.below(100) < percent;
  }
}
