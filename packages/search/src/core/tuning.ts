/**
 * Every margin and weight of the search. Scores are in centipawns, depths in plies, and reductions in
 * 1024ths of a ply. Every field is an `i32`, so that a tuner can set one by its place in this list.
 */
export class Tuning {
  aspirationDepth: i32 = 4;
  aspirationWindow: i32 = 11;
  /** In percent, after each failure. */
  aspirationGrowth: i32 = 40;

  /** These three, and two reductions, serve the search for a mate in a decided game. */
  wonScore: i32 = 500;
  decidedPruningDepth: i32 = 1;
  sacrificeDepth: i32 = 2;

  reverseFutilityDepth: i32 = 9;
  reverseFutilityPerPly: i32 = 35;
  /** In quarters of a centipawn, times the square of the depth. */
  reverseFutilityPerSquare: i32 = 10;
  reverseFutilityImproving: i32 = 18;
  reverseFutilityWasPv: i32 = 14;

  razorDepth: i32 = 4;
  razorPerPly: i32 = 231;

  nullMoveDepth: i32 = 3;
  nullMoveMargin: i32 = 87;
  nullMoveMarginPerPly: i32 = 10;
  nullMoveReduction: i32 = 5;
  nullMoveLeadPerPly: i32 = 79;
  nullMoveVerifyDepth: i32 = 14;

  probCutDepth: i32 = 5;
  probCutMargin: i32 = 120;
  probCutReduction: i32 = 4;

  iterativeReductionDepth: i32 = 4;
  shallowHashMovePlies: i32 = 4;
  hindsightPlies: i32 = 3;
  hindsightMargin: i32 = 64;

  singularDepth: i32 = 5;
  /** In sixteenths of a centipawn. */
  singularPerPly: i32 = 12;
  doubleExtensionMargin: i32 = 10;
  tripleExtensionMargin: i32 = 40;
  doubleExtensionLimit: i32 = 8;
  shallowSingularMargin: i32 = 23;

  lateMoveBase: i32 = 6;
  futilityDepth: i32 = 7;
  futilityBase: i32 = 35;
  futilityPerPly: i32 = 62;
  captureFutility: i32 = 76;
  captureHistoryPerCentipawn: i32 = 85;
  historyPruningDepth: i32 = 4;
  historyPruningPerPly: i32 = 2364;
  quietExchangePerPly: i32 = 29;
  forcingExchangePerPly: i32 = 106;

  quiescenceFutility: i32 = 66;
  quiescenceMoves: i32 = 3;

  reductionBase: i32 = 1028;
  /** Times ln(depth) times ln(moves seen). */
  reductionGrowth: i32 = 435;
  reductionNoisy: i32 = 1129;
  reductionWasPv: i32 = 901;
  reductionPv: i32 = 457;
  reductionCutNode: i32 = 1339;
  reductionNoHashMove: i32 = 148;
  reductionNotImproving: i32 = 624;
  reductionGivesCheck: i32 = 215;
  reductionNoisyHashMove: i32 = 302;
  reductionManyCutoffs: i32 = 1009;
  reductionDecided: i32 = 2000;
  /** For each legal reply, in a won game. */
  reductionPerReply: i32 = 320;
  /** For each centipawn that the estimate lies below alpha. */
  reductionDeficit: i32 = 7;
  /** For each 1024 of history. */
  reductionHistory: i32 = 138;
  /** For each centipawn of correction, up to the limit. */
  reductionCorrection: i32 = 21;
  correctionSizeLimit: i32 = 70;
  deeperMargin: i32 = 36;
  shallowerMargin: i32 = 8;

  historyBonusPerPly: i32 = 230;
  historyBonusLimit: i32 = 1383;
  historyMalusPerPly: i32 = 233;
  historyMalusLimit: i32 = 994;
  /** For each centipawn that a quiet move gains. An average one seems to lose the tempo. */
  evaluationBonus: i32 = 8;
  evaluationBonusLimit: i32 = 549;
  tempo: i32 = 11;
  /** In 64ths, at each new search. */
  historyAging: i32 = 14;
  /** Shares are percentages of the bonus or malus. */
  firstMoveShare: i32 = 96;
  triedMoveShare: i32 = 11;
  refutedMoveShare: i32 = 30;
  unansweredShare: i32 = 123;
  unansweredLateShare: i32 = 64;
  unansweredGainShare: i32 = 79;
  unansweredGain: i32 = 40;

  /** Added to a quiet move's history to order it. */
  escapeBonus: i32 = 4387;
  unsafeSquareMalus: i32 = 5833;
  safeCheckBonus: i32 = 1709;

  /** Centipawns of correction for each 4096 of correction history. */
  pawnCorrection: i32 = 30;
  pieceCorrection: i32 = 31;
  lastMoveCorrection: i32 = 19;
  ownMoveCorrection: i32 = 31;
  earlierMoveCorrection: i32 = 22;
  /** In eighths of correction history, for each centipawn of error and ply of depth, up to the step. */
  correctionRate: i32 = 14;
  correctionStep: i32 = 1049;
  /** Both in 4096ths of the evaluation. */
  evaluationScale: i32 = 4608;
  fadePerHalfmove: i32 = 11;

  /** The clock is spread over this many moves when no time control is ahead. */
  movesToPlan: i32 = 27;
  /** The rest are percentages. */
  incrementShare: i32 = 64;
  hardLimitFactor: i32 = 706;
  hardLimitClockShare: i32 = 70;
  unstableFactor: i32 = 188;
  stabilityStep: i32 = 9;
  nodeShareBase: i32 = 160;
  nodeShareSlope: i32 = 124;
  /** For each ten centipawns that the score has lately fallen. */
  fallingScoreStep: i32 = 20;
}

export const tuning = new Tuning();
