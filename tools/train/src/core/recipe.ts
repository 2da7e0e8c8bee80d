/** How generated games are steered toward variety. Chances are in a hundred, scores in centipawns, lengths in half-moves. */
export class Recipe {
  readonly chess960Chance: i32 = 10;
  /** Where real openings are given, some games follow one for a while. The others open with random moves. */
  readonly realOpeningChance: i32 = 60;
  readonly longestRealOpening: i32 = 30;
  readonly longestRandomOpening: i32 = 6;
  /** The positions just after a random opening recur from game to game, so game files leave them out. */
  readonly unlabelledPlies: i32 = 4;
  /** A move that loses this much material against the best capture, or against none, is seldom looked at. */
  readonly alarmingLoss: i32 = 150;
  readonly losingMoveChance: i32 = 12;
  /** The search also evaluates positions with a winning capture, so some of those get a label. */
  readonly noisyLabelChance: i32 = 25;
  /** In the others the teacher plays itself. */
  readonly studentGameChance: i32 = 30;
  /** Up to this is added to each move's score. */
  readonly whim: i32 = 8;

  /** A search spends most of its time in positions that follow a bad move. */
  readonly carelessGameChance: i32 = 25;
  readonly slipChance: i32 = 3;
  /** Shallow games are soon one-sided. In a gentle one the leader holds back, so that the game stays level. */
  readonly gentleGameChance: i32 = 50;
  readonly gentleLead: i32 = 110;
  /** Eager trades lead to endings. */
  readonly tradingGameChance: i32 = 25;
  readonly tradeBonus: i32 = 45;
  /** For each step toward the enemy king. */
  readonly attackingGameChance: i32 = 30;
  readonly attackBonus: i32 = 12;
  /** A shallow player sees too little need for it. */
  readonly castlingBonus: i32 = 20;

  /** Some games go on longer, so that the network tells a large lead from a larger one. */
  readonly fightToTheEndChance: i32 = 8;
  readonly hopelessScore: i32 = 1500;
  readonly resignScore: i32 = 420;
  readonly resignLength: i32 = 3;
  /** Without a capture or a pawn move, positions differ too little to be worth more labels. */
  readonly longestShuffle: i32 = 20;
  /** Endings drag on, so with few men each move may be the last. */
  readonly fewMen: i32 = 10;
  readonly endingExitChance: i32 = 3;
  readonly longestGame: i32 = 300;
  readonly winningScore: i32 = 250;
}

export const recipe = new Recipe();

/** How many games a thread plays at a time. */
export const GAMES = 256;

/** The most steps that a game takes, if each turn labels up to this many moves. */
export function longestSteps(labelsPerTurn: i32): i32 {
  return recipe.longestRealOpening + recipe.longestGame * (1 + labelsPerTurn);
}
