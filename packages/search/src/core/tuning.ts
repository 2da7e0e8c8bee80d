/**
 * Every margin and weight of the search. Scores are in centipawns, depths in plies, and reductions in
 * 1024ths of a ply. Every field is an `i32`, so that a tuner can set one by its place in this list.
 */
export class Tuning {
  aspirationDepth: i32 = 4;
  aspirationWindow: i32 = 11;
  /** In percent, after each failure. */
  aspirationGrowth: i32 = 40;
  aspirationReductionLimit: i32 = 3;

  /** From here on the fifty-move rule is too near to trust a stored score. */
  trustedHalfmoves: i32 = 90;
  /** A tablebase's answer holds at any depth, but stored as the deepest of all it would crowd the hash table. */
  provenDepthBonus: i32 = 8;

  /** These three, and two reductions, serve the search for a mate in a decided game. */
  wonScore: i32 = 500;
  decidedPruningDepth: i32 = 1;
  sacrificeDepth: i32 = 2;

  reverseFutilityDepth: i32 = 9;
  reverseFutilityPerPly: i32 = 35;
  /** In quarters of a centipawn. */
  reverseFutilityPerPlySquared: i32 = 10;
  reverseFutilityImproving: i32 = 18;
  reverseFutilityWasPv: i32 = 14;

  razorDepth: i32 = 4;
  razorPerPly: i32 = 231;

  nullMoveDepth: i32 = 3;
  nullMoveMargin: i32 = 87;
  nullMoveMarginPerPly: i32 = 10;
  nullMoveReduction: i32 = 5;
  /** How much depth, or lead over beta, reduces by one more ply. */
  nullMoveDepthPerPly: i32 = 3;
  nullMoveLeadPerPly: i32 = 79;
  nullMoveLeadPlies: i32 = 3;
  nullMoveVerifyDepth: i32 = 14;
  /** The percentage of a verification's depth that has no null moves. */
  nullMoveVerifyShare: i32 = 60;

  probCutDepth: i32 = 5;
  probCutMargin: i32 = 120;
  probCutReduction: i32 = 4;

  iterativeReductionDepth: i32 = 4;
  shallowHashMovePlies: i32 = 4;
  hindsightPlies: i32 = 3;
  hindsightMargin: i32 = 64;

  singularDepth: i32 = 5;
  /** How much shallower the stored search may be. */
  singularEntryPlies: i32 = 3;
  /** In sixteenths of a centipawn. */
  singularPerPly: i32 = 12;
  doubleExtensionMargin: i32 = 10;
  tripleExtensionMargin: i32 = 40;
  doubleExtensionLimit: i32 = 8;
  negativeExtension: i32 = 2;
  shallowSingularMargin: i32 = 23;

  lateMoveBase: i32 = 6;
  futilityDepth: i32 = 7;
  futilityBase: i32 = 35;
  futilityPerPly: i32 = 62;
  captureFutility: i32 = 76;
  captureHistoryPerCentipawn: i32 = 85;
  historyPruningDepth: i32 = 4;
  /** In points of history. */
  historyPruningPerPly: i32 = 2364;
  quietExchangePerPlySquared: i32 = 29;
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
  fewCutoffs: i32 = 2;
  reductionDecided: i32 = 2000;
  /** For each legal reply, in a won game, up to the limit. */
  reductionPerReply: i32 = 320;
  replyLimit: i32 = 9;
  /** For each centipawn that the estimate lies below alpha, within the limits. */
  reductionDeficit: i32 = 7;
  deficitLimit: i32 = 100;
  surplusLimit: i32 = 60;
  /** For each 1024 of history. */
  reductionHistory: i32 = 138;
  /** For each centipawn of correction, up to the limit. */
  reductionCorrection: i32 = 21;
  correctionSizeLimit: i32 = 70;
  deeperMargin: i32 = 36;
  deeperMarginPerPly: i32 = 2;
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
  /** In centipawns. */
  unansweredGain: i32 = 40;
  triedMoveLimit: i32 = 8;
  /** A move that came no later than the first was expected to hold, and one later than the second was not. */
  earlyMoves: i32 = 2;
  lateMoves: i32 = 6;

  /** Added to a quiet move's history to order it. */
  escapeBonus: i32 = 4387;
  unsafeSquareMalus: i32 = 5833;
  safeCheckBonus: i32 = 1709;
  /** Added to half a capture's history, for each centipawn that it takes. */
  captureGainWeight: i32 = 8;
  goodCaptureHistoryPerCentipawn: i32 = 48;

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

  /** In centipawns. A thread's vote is its depth, times this plus its lead over the lowest score. */
  voteBase: i32 = 8;

  /** The clock is spread over this many moves when no time control is ahead. */
  movesToPlan: i32 = 27;
  stableDepthLimit: i32 = 8;
  /** The trend of the score is taken over this many depths, and counts within the limits. */
  trendDepths: i32 = 3;
  scoreRiseLimit: i32 = 12;
  scoreDropLimit: i32 = 50;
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
