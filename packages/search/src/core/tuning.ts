/**
 * Every margin and weight of the search. Scores are in centipawns, depths in plies, and reductions in
 * 1024ths of a ply. Every field is an `i32`, so that a tuner can set one by its place in this list.
 */
export class Tuning {
  aspirationDepth: i32 = 4;
  aspirationWindow: i32 = 9;

  reverseFutilityDepth: i32 = 9;
  reverseFutilityPerPly: i32 = 44;
  reverseFutilityImproving: i32 = 38;

  razorDepth: i32 = 4;
  razorPerPly: i32 = 160;

  nullMoveDepth: i32 = 3;
  nullMoveMargin: i32 = 80;
  nullMoveMarginPerPly: i32 = 9;
  nullMoveReduction: i32 = 4;
  nullMoveLeadPerPly: i32 = 100;
  nullMoveVerifyDepth: i32 = 14;

  probCutDepth: i32 = 5;
  probCutMargin: i32 = 120;
  probCutReduction: i32 = 4;

  iterativeReductionDepth: i32 = 4;
  hindsightPlies: i32 = 3;
  hindsightMargin: i32 = 55;

  singularDepth: i32 = 6;
  /** In sixteenths of a centipawn. */
  singularPerPly: i32 = 10;
  doubleExtensionMargin: i32 = 9;
  tripleExtensionMargin: i32 = 45;
  doubleExtensionLimit: i32 = 8;
  shallowSingularMargin: i32 = 14;

  lateMoveBase: i32 = 3;
  futilityDepth: i32 = 8;
  futilityBase: i32 = 60;
  futilityPerPly: i32 = 58;
  captureFutility: i32 = 70;
  captureHistoryPerCentipawn: i32 = 80;
  historyPruningDepth: i32 = 4;
  historyPruningPerPly: i32 = 2200;
  quietExchangePerPly: i32 = 22;
  forcingExchangePerPly: i32 = 95;

  quiescenceFutility: i32 = 90;
  quiescenceMoves: i32 = 3;

  reductionBase: i32 = 1000;
  /** Times ln(depth) times ln(moves seen). */
  reductionGrowth: i32 = 420;
  reductionNoisy: i32 = 1000;
  reductionWasPv: i32 = 1000;
  reductionCutNode: i32 = 1400;
  reductionNotImproving: i32 = 600;
  reductionGivesCheck: i32 = 900;
  reductionNoisyHashMove: i32 = 700;
  reductionManyCutoffs: i32 = 700;
  /** For each 1024 of history. */
  reductionHistory: i32 = 170;
  /** For each centipawn of correction, up to the limit. */
  reductionCorrection: i32 = 16;
  correctionSizeLimit: i32 = 70;
  deeperMargin: i32 = 30;
  shallowerMargin: i32 = 5;

  historyBonusPerPly: i32 = 160;
  historyBonusLimit: i32 = 1500;
  historyMalusPerPly: i32 = 140;
  historyMalusLimit: i32 = 1200;
  /** For each centipawn that a quiet move gains. An average one seems to lose the tempo. */
  evaluationBonus: i32 = 8;
  evaluationBonusLimit: i32 = 450;
  tempo: i32 = 20;

  /** Centipawns of correction for each 1024 of correction history. */
  pawnCorrection: i32 = 10;
  pieceCorrection: i32 = 7;
  replyCorrection: i32 = 7;

  /** The clock is spread over this many moves when no time control is ahead. */
  movesToPlan: i32 = 22;
  /** The rest are percentages. */
  incrementShare: i32 = 55;
  hardLimitFactor: i32 = 450;
  hardLimitClockShare: i32 = 70;
  unstableFactor: i32 = 135;
  stabilityStep: i32 = 7;
  nodeShareBase: i32 = 175;
  nodeShareSlope: i32 = 120;
  /** For each ten centipawns that the score has lately fallen. */
  fallingScoreStep: i32 = 12;
}

export const tuning = new Tuning();
