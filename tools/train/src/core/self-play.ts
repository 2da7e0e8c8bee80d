// Plays quick games with a Ferz network, and marks a few moves at every turn for the teacher to label.
import { type Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, MoveList } from "@ferz/movegen/core";
import {
  type Address,
  clamp,
  countOnes,
  destination,
  distance,
  INFINITE,
  type Move,
  NO_MOVE,
  opposite,
  origin,
  Role,
  type Score,
  store32,
} from "@ferz/types/core";
import { Lookahead } from "./lookahead";
import { Playout } from "./playout";
import { isQuiet } from "./quiet";
import { recipe } from "./recipe";
import { NO_LABEL, stepAt, WANTED_LABEL } from "./step";

/** The best two, and the random ones. */
export const LABELS_PER_TURN: i32 = 2 + recipe.randomAlternatives;

export class SelfPlay {
  private readonly playout: Playout;
  private readonly position: Position;
  private readonly lookahead: Lookahead;
  private readonly marked: MoveList = new MoveList();
  private readonly undo: Undo = new Undo();

  private quietMovesSeen: i32 = 0;
  private tradeBonus: Score = 0;
  private attackBonus: Score = 0;

  private best: Move = NO_MOVE;
  private second: Move = NO_MOVE;
  private bestScore: Score = 0;

  constructor() {
    const playout = new Playout(LABELS_PER_TURN);
    this.playout = playout;
    this.position = playout.position;
    this.lookahead = new Lookahead(playout.position);
  }

  /** Writes the game that the seed stands for, as a game file holds it, and returns where it ends. */
  playGame(seed: u64, game: Address): Address {
    const playout = this.playout;
    playout.begin(seed, true);
    this.quietMovesSeen =
      recipe.fewestQuietMoves + playout.random.below(recipe.mostQuietMoves - recipe.fewestQuietMoves + 1);
    this.tradeBonus = playout.chance(recipe.tradingGameChance) ? recipe.tradeBonus : 0;
    this.attackBonus = playout.chance(recipe.attackingGameChance) ? recipe.attackBonus : 0;
    this.bestScore = 0;
    this.lookahead.reset();
    while (!playout.isOver) this.playTurn();

    store32(game, playout.length);
    store32(game + 4, playout.start | (playout.result() << 16));
    for (let i = 0; i < playout.length; i++) store32(stepAt(game, i), playout.steps[i]);
    return stepAt(game, playout.length);
  }

  /** A search meets good moves and idle ones alike, so the best two and some random ones get labels. */
  private playTurn(): void {
    const playout = this.playout;
    this.rankMoves();
    const choice = playout.choose(this.best, this.bestScore);
    if (choice === NO_MOVE) return;

    this.marked.clear();
    this.marked.add(choice);
    this.markAlternative(this.best);
    this.markAlternative(this.second);
    for (let i = 0; i < recipe.randomAlternatives; i++) this.markAlternative(playout.randomMove(true));
    playout.play(choice, this.markOf(choice));
    this.lookahead.refresh();
  }

  /** Finds the best of a sample of the moves, and the one that led before it. Overlooking some saves time, and varies the play. */
  private rankMoves(): void {
    const position = this.position;
    let bestRank = -INFINITE;
    this.best = NO_MOVE;
    this.second = NO_MOVE;
    const count = this.playout.moves.length;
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
    const moves = this.playout.moves;
    const other = index + this.playout.random.below(moves.length - index);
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

  private markAlternative(move: Move): void {
    if (move === NO_MOVE || this.marked.includes(move)) return;
    this.marked.add(move);
    this.playout.consider(move, this.markOf(move));
  }

  private markOf(move: Move): Score {
    const position = this.position;
    position.make(move, this.undo);
    const isWanted =
      isQuiet(position) || (!position.inCheck() && this.playout.chance(recipe.noisyLabelChance));
    position.unmake(this.undo);
    return isWanted ? WANTED_LABEL : NO_LABEL;
  }
}
