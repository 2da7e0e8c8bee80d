// Plays quick, varied games, and has the teacher label a few of the moves at every turn.
import { type Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, generate, isInsufficientMaterial, MoveList, Moves } from "@ferz/movegen/core";
import {
  type Address,
  abs,
  addressAt,
  Color,
  clamp,
  countOnes,
  destination,
  distance,
  INFINITE,
  isDecisive,
  type Move,
  NO_MOVE,
  opposite,
  origin,
  Random,
  Role,
  type Score,
  store32,
  type U64Array,
  u64Array,
} from "@ferz/types/core";
import { Lookahead } from "./lookahead";
import { isQuiet } from "./quiet";
import { Recipe } from "./recipe";
import { STANDARD_START, START_COUNT, setUp } from "./start";
import { GAME_HEADER_BYTES, GameResult, MAX_LABEL, NO_LABEL, stepOf } from "./step";
import { Teacher } from "./teacher/teacher";

const recipe = new Recipe();

export class SelfPlay {
  readonly teacher: Teacher = new Teacher();
  private readonly position: Position;
  private readonly lookahead: Lookahead;
  private readonly random: Random = new Random(0n);
  private readonly moves: MoveList = new MoveList();
  private readonly labelled: MoveList = new MoveList();
  private readonly undo: Undo = new Undo();
  /** By half-moves since the last capture or pawn move. */
  private readonly keys: U64Array = u64Array(256);

  private steps: Address = 0;
  private stepCount: i32 = 0;
  private isCareless: boolean = false;
  private isGentle: boolean = false;
  private quietMovesSeen: i32 = 0;
  private tradeBonus: Score = 0;
  private attackBonus: Score = 0;

  private best: Move = NO_MOVE;
  private second: Move = NO_MOVE;
  private bestScore: Score = 0;

  constructor(position: Position) {
    this.position = position;
    this.lookahead = new Lookahead(position);
  }

  /** Writes the game that the seed stands for, as a game file holds it, and returns where it ends. */
  playGame(seed: u64, game: Address): Address {
    this.random.reseed(seed);
    this.steps = game + GAME_HEADER_BYTES;
    this.stepCount = 0;
    this.isCareless = this.chance(recipe.carelessGameChance);
    this.isGentle = this.chance(recipe.gentleGameChance);
    this.quietMovesSeen =
      recipe.fewestQuietMoves + this.random.below(recipe.mostQuietMoves - recipe.fewestQuietMoves + 1);
    this.tradeBonus = this.chance(recipe.tradingGameChance) ? recipe.tradeBonus : 0;
    this.attackBonus = this.chance(recipe.attackingGameChance) ? recipe.attackBonus : 0;

    const start = this.chance(recipe.chess960Chance) ? this.random.below(START_COUNT) : STANDARD_START;
    setUp(this.position, start);
    this.playOpening(1 + this.random.below(recipe.longestOpening));
    const result = resultOf(this.playOut());
    store32(game, this.stepCount);
    store32(game + 4, start | (result << 16));
    return addressAt(this.steps, this.stepCount, 4);
  }

  private playOpening(plies: i32): void {
    for (let ply = 0; ply < plies && this.listMoves(); ply++) this.play(this.randomMove(true), NO_LABEL);
  }

  /** Returns White's lead at the end. */
  private playOut(): Score {
    const position = this.position;
    const resignScore = this.chance(recipe.fightToTheEndChance) ? recipe.hopelessScore : recipe.resignScore;
    let lead = 0;
    let lopsidedFor = 0;
    this.bestScore = 0;
    this.lookahead.reset();
    for (let ply = 0; ply < recipe.longestGame && this.listMoves(); ply++) {
      this.rankMoves();
      lead = position.turn === Color.White ? this.bestScore : -this.bestScore;
      lopsidedFor = abs(lead) >= resignScore ? lopsidedFor + 1 : 0;
      if (isDecisive(lead) || lopsidedFor > recipe.resignLength) break;

      this.playTurn(ply >= recipe.unlabelledPlies);
      if (isInsufficientMaterial(position)) return 0;
      if (position.halfmoves >= recipe.longestShuffle) break;
      this.lookahead.refresh();
    }
    return lead;
  }

  /** A search meets good moves and idle ones alike, so the best two and some random ones get labels. */
  private playTurn(withLabels: boolean): void {
    const slips = this.isCareless && this.chance(recipe.slipChance);
    const idle = this.randomMove(!slips);
    const holdsBack = this.isGentle && this.bestScore > recipe.gentleLead && this.position.isQuiet(this.best);
    let choice = slips || holdsBack ? idle : this.best;
    if (this.repeats(choice)) choice = idle;

    if (withLabels) {
      this.labelled.clear();
      this.labelled.add(choice);
      this.addAlternative(this.best);
      this.addAlternative(this.second);
      this.addAlternative(idle);
      for (let i = 1; i < recipe.randomAlternatives; i++) this.addAlternative(this.randomMove(true));
    }
    this.play(choice, withLabels ? this.labelAfter(choice) : NO_LABEL);
  }

  /** Finds the best of a sample of the moves, and the one that led before it. Overlooking some saves time, and varies the play. */
  private rankMoves(): void {
    const position = this.position;
    let bestRank = -INFINITE;
    this.best = NO_MOVE;
    this.second = NO_MOVE;
    const count = this.moves.length;
    const expected = -this.bestScore;
    let quietsSeen = 0;
    for (let i = 0; i < count; i++) {
      const move = this.drawMove(i);
      // While every move so far loses material, the search for a defence goes on.
      const isContent = quietsSeen >= this.quietMovesSeen && bestRank > expected - recipe.alarmingLoss;
      if (position.isQuiet(move) && isContent) continue;
      if (this.best !== NO_MOVE && !exchangeAtLeast(position, move, 0)) continue;
      if (position.isQuiet(move)) quietsSeen++;

      const bonus = this.styleBonus(move);
      const score = this.lookahead.score(move, bestRank - bonus);
      if (score + bonus > bestRank) {
        this.second = this.best;
        this.best = move;
        this.bestScore = score;
        bestRank = score + bonus;
      }
    }
  }

  /** Shuffles a random one of the moves from `index` on into that place. */
  private drawMove(index: i32): Move {
    const moves = this.moves;
    const other = index + this.random.below(moves.length - index);
    const move = moves.at(other);
    moves.moves[other] = moves.at(index);
    moves.moves[index] = move;
    return move;
  }

  /** Never negative, so that every move ranks above none. */
  private styleBonus(move: Move): Score {
    const position = this.position;
    const victim = position.victimOf(move);
    if (victim !== Role.None) return this.tradeBonus + 2 * this.attackBonus;
    if (position.roleAt(origin(move)) === Role.King || countOnes(position.occupied()) < 16) return 0;
    const king = position.kingOf(opposite(position.turn));
    return this.attackBonus * clamp(distance(origin(move), king) - distance(destination(move), king), 0, 2);
  }

  private addAlternative(move: Move): void {
    if (move === NO_MOVE || this.labelled.includes(move)) return;
    this.labelled.add(move);
    const label = this.labelAfter(move);
    if (label !== NO_LABEL) this.addStep(stepOf(move, label, false));
  }

  private labelAfter(move: Move): Score {
    const position = this.position;
    position.make(move, this.undo);
    const isWanted = isQuiet(position) || (!position.inCheck() && this.chance(recipe.noisyLabelChance));
    const label = isWanted ? clamp(this.teacher.evaluate(position), -MAX_LABEL, MAX_LABEL) : NO_LABEL;
    position.unmake(this.undo);
    return label;
  }

  private play(move: Move, label: Score): void {
    this.addStep(stepOf(move, label, true));
    this.keys[this.position.halfmoves] = this.position.key;
    this.position.make(move, this.undo);
  }

  private addStep(step: i32): void {
    store32(addressAt(this.steps, this.stepCount++, 4), step);
  }

  private repeats(move: Move): boolean {
    const position = this.position;
    position.make(move, this.undo);
    let earlier = position.halfmoves - 4;
    while (earlier >= 0 && this.keys[earlier] !== position.key) earlier -= 2;
    position.unmake(this.undo);
    return earlier >= 0;
  }

  /** False if there are none. */
  private listMoves(): boolean {
    this.moves.clear();
    generate<MoveList>(this.position, Moves.All, this.moves);
    return this.moves.length > 0;
  }

  /** A careful one does not put the piece where it is lost, if a few tries can avoid that. */
  private randomMove(isCareful: boolean): Move {
    let move = this.moves.at(this.random.below(this.moves.length));
    for (let tries = isCareful ? 8 : 0; tries > 0 && !exchangeAtLeast(this.position, move, 0); tries--) {
      move = this.moves.at(this.random.below(this.moves.length));
    }
    return move;
  }

  private chance(percent: i32): boolean {
    return this.random.below(100) < percent;
  }
}

function resultOf(lead: Score): GameResult {
  if (abs(lead) < recipe.winningScore) return GameResult.Draw;
  return lead > 0 ? GameResult.WhiteWins : GameResult.BlackWins;
}
