// A game of the teacher against the student. Each picks the moves that it likes best, so the game drifts to where they
// disagree, as it does when a search meets a better judge. A turn has two halves, and both networks score between them.
import { Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, immediateGain } from "@ferz/movegen/core";
import {
  type Address,
  addressAt,
  clamp,
  countOnes,
  destination,
  distance,
  type I32Array,
  INFINITE,
  i32Array,
  kindOf,
  load32,
  type Move,
  MoveKind,
  max,
  NO_MOVE,
  opposite,
  origin,
  Role,
  type Score,
  store32,
  unpackMove,
} from "@ferz/types/core";
import { Playout } from "./playout";
import { forcedMove, settle, UNSETTLED } from "./quiet";
import { recipe } from "./recipe";
import { endLine, RUN_LENGTH, SAMPLE_BYTES, sampleLabel, sampleTurn, writeSample } from "./sample";
import { GameResult, NO_LABEL, stepAt } from "./step";

/** Which position of a move's line a sample shows. */
enum Reach {
  /** The one after the move, which is quiet. */
  Quiet,
  /** The one after the move, whose score says little, since a capture is due. */
  Noisy,
  /** The one after the captures that follow. A game file has no step for it. */
  Settled,
}

const NOBODY = -1;
const NO_SAMPLE = -1;
/** Every settled move gains more. */
const NO_FLOOR: Score = UNSETTLED;

const leaf = new Position();
const undo = new Undo();

export class Sparring {
  readonly playout: Playout = new Playout(RUN_LENGTH);
  /** The colour that the student plays. */
  private student: i32 = NOBODY;
  private tradeBonus: Score = 0;
  private attackBonus: Score = 0;

  /** This turn's samples, and what each stands for. */
  private run: Address = 0;
  private length: i32 = 0;
  private readonly moves: I32Array = i32Array(RUN_LENGTH);
  private readonly reaches: I32Array = i32Array(RUN_LENGTH);

  begin(seed: u64): void {
    const playout = this.playout;
    playout.begin(seed, true);
    this.student = playout.chance(recipe.studentGameChance) ? playout.random.below(2) : NOBODY;
    this.tradeBonus = playout.chance(recipe.tradingGameChance) ? recipe.tradeBonus : 0;
    this.attackBonus = playout.chance(recipe.attackingGameChance) ? recipe.attackBonus : 0;
  }

  /** Writes a run of samples, of where some of the moves lead, and returns its length. */
  propose(run: Address): i32 {
    this.run = run;
    this.length = 0;
    if (!this.playout.isOver) this.lookAtMoves();
    if (this.length < RUN_LENGTH) endLine(this.sampleAt(this.length));
    return this.length;
  }

  /** Captures and castling come first, and then the other moves at random. Overlooking some saves time, and varies the play. */
  private lookAtMoves(): void {
    const playout = this.playout;
    const position = playout.position;
    const moves = playout.moves;
    let bestGain = NO_FLOOR;
    let best = NO_MOVE;
    let hasSample = false;
    for (let i = 0, rare = this.bringRareForward(); i < moves.length && this.length < RUN_LENGTH; i++) {
      const move = this.drawMove(i, i < rare ? rare : moves.length);
      const floor = playout.chance(recipe.losingMoveChance)
        ? NO_FLOOR
        : max(bestGain, 0) - recipe.alarmingLoss;
      if (floor > NO_FLOOR && best !== NO_MOVE && !exchangeAtLeast(position, move, floor)) continue;
      const gain = this.lookAt(move, floor);
      if (gain <= bestGain) continue;
      best = move;
      bestGain = gain;
      hasSample = gain > floor;
    }
    // Where every move loses material, the least harmful one must be there, if need be in the last one's place.
    if (best === NO_MOVE || hasSample) return;
    if (this.length === RUN_LENGTH) this.length--;
    this.lookAt(best, NO_FLOOR);
  }

  /** Returns the material that the move wins. It gets a sample only if that is above the floor. */
  private lookAt(move: Move, floor: Score): Score {
    leaf.copyFrom(this.playout.position);
    let gain = immediateGain(leaf, move);
    leaf.make(move, undo);
    const forced = forcedMove(leaf);
    const reach = forced === NO_MOVE && !leaf.inCheck() ? Reach.Quiet : Reach.Settled;
    if (reach === Reach.Settled) {
      const hasRoom = this.length < RUN_LENGTH - 1 && !leaf.inCheck();
      if (hasRoom && this.playout.chance(recipe.noisyLabelChance)) this.addSample(move, Reach.Noisy);
      const loss = settle(leaf, forced);
      if (loss === UNSETTLED) return UNSETTLED;
      gain -= loss;
    }
    if (gain > floor) this.addSample(move, reach);
    return gain;
  }

  private addSample(move: Move, reach: Reach): void {
    this.moves[this.length] = move;
    this.reaches[this.length] = reach;
    writeSample(this.sampleAt(this.length++), leaf, NO_LABEL, GameResult.Draw);
  }

  /** Returns how many captures, promotions and castlings there are. */
  private bringRareForward(): i32 {
    const moves = this.playout.moves;
    let rare = 0;
    for (let i = 0; i < moves.length; i++) {
      const move = moves.at(i);
      if (kindOf(move) === MoveKind.Castle || !this.playout.position.isQuiet(move)) this.swapMoves(i, rare++);
    }
    return rare;
  }

  /** Shuffles a random one of the moves from `index` up to `end` into that place. */
  private drawMove(index: i32, end: i32): Move {
    this.swapMoves(index, index + this.playout.random.below(end - index));
    return this.playout.moves.at(index);
  }

  private swapMoves(one: i32, other: i32): void {
    const moves = this.playout.moves.moves;
    const move = moves[one];
    moves[one] = moves[other];
    moves[other] = move;
  }

  /** Call it once the run has the teacher's labels. `scores` has the student's. */
  play(scores: Address): void {
    const playout = this.playout;
    const best = this.favourite(scores);
    if (best === NO_SAMPLE) playout.isOver = true;
    if (playout.isOver) return;
    // A game ends, or its leader holds back, by what the student sees. Else it would learn to doubt every lead.
    const choice = playout.choose(unpackMove(this.moves[best]), this.byStudent(best, scores));
    if (choice === NO_MOVE) return;

    let chosenLabel = NO_LABEL;
    for (let i = 0; i < this.length; i++) {
      if (this.reaches[i] === Reach.Settled) continue;
      if (this.moves[i] === choice) chosenLabel = sampleLabel(this.sampleAt(i));
      else playout.consider(unpackMove(this.moves[i]), sampleLabel(this.sampleAt(i)));
    }
    playout.play(choice, chosenLabel);
  }

  /** The place of the sample that the side to move likes best. */
  private favourite(scores: Address): i32 {
    const playout = this.playout;
    let best = NO_SAMPLE;
    let bestRank = -INFINITE;
    for (let i = 0; i < this.length; i++) {
      if (this.reaches[i] === Reach.Noisy) continue;
      const rank =
        this.appeal(i, scores) +
        this.styleBonus(unpackMove(this.moves[i])) +
        playout.random.below(recipe.whim);
      if (best !== NO_SAMPLE && rank <= bestRank) continue;
      best = i;
      bestRank = rank;
    }
    return best;
  }

  /** To the side to move. In a gentle game, a lead beyond the limit counts against a move. */
  private appeal(place: i32, scores: Address): Score {
    const playout = this.playout;
    const byStudent = this.byStudent(place, scores);
    if (playout.isGentle && byStudent > recipe.gentleLead) return 2 * recipe.gentleLead - byStudent;
    return playout.position.turn === this.student
      ? byStudent
      : this.forMover(place, sampleLabel(this.sampleAt(place)));
  }

  private styleBonus(move: Move): Score {
    const position = this.playout.position;
    if (kindOf(move) === MoveKind.Castle) return recipe.castlingBonus;
    if (position.victimOf(move) !== Role.None) return this.tradeBonus + 2 * this.attackBonus;
    if (position.roleAt(origin(move)) === Role.King || countOnes(position.occupied()) < 16) return 0;
    const king = position.kingOf(opposite(position.turn));
    return this.attackBonus * clamp(distance(origin(move), king) - distance(destination(move), king), 0, 2);
  }

  private byStudent(place: i32, scores: Address): Score {
    return this.forMover(place, load32(addressAt(scores, place, 4)));
  }

  /** Turns a sample's score into one for the side that is to choose. */
  private forMover(place: i32, score: Score): Score {
    return sampleTurn(this.sampleAt(place)) === this.playout.position.turn ? score : 0 - score;
  }

  private sampleAt(place: i32): Address {
    return addressAt(this.run, place, SAMPLE_BYTES);
  }

  /** As a game file holds it. Returns where it ends. */
  writeGame(game: Address): Address {
    const playout = this.playout;
    store32(game, playout.length);
    store32(game + 4, playout.start | (playout.result() << 16));
    for (let i = 0; i < playout.length; i++) store32(stepAt(game, i), playout.steps[i]);
    return stepAt(game, playout.length);
  }
}
