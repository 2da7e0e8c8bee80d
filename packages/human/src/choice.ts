// How a level chooses among the moves of a survey.
import type { Position } from "@ferz/board";
import { matingScore } from "@ferz/eval/core";
import { positionAfter } from "@ferz/movegen";
import { hasSeveral, isMate, isWin, type Score } from "@ferz/types";
import { bookKey, sum } from "./book";
import { prospectOf } from "./core/score-cues";
import { inputsOf } from "./inputs";
import type { Level } from "./levels";
import { appealsOf, type Model } from "./model";
import type { Survey } from "./survey";

/** Enough to drive a bare king to the edge and mate it. */
const MATING_DEPTH = 9;
/** In centipawns: about two steps of our king. */
const MOP_UP_SLACK = 40;
/** So early in a known opening, people differ by taste and not by error, and a level keeps all that variety. */
const TASTE_MOVES = 4;
/** What putting off a mate counts as, in centipawns. */
const DELAY_LOSS = 300;

/** People often fail to mate a bare king, but nobody wants to sit through that. */
const isMopUp = (position: Position): boolean => !hasSeveral(position.theirs());

/** `draw` is from 0 to 1. */
export const depthFor = (position: Position, level: Level, draw: number): number =>
  isMopUp(position) ? MATING_DEPTH : Math.floor(level.depth + draw);

/** The chance that the level plays each of the survey's moves. */
export function chancesOf(model: Model, position: Position, survey: Survey, level: Level): number[] {
  const { moves, scores } = survey;
  const best = Math.max(...scores);
  if (isMopUp(position) && best > 0) return mopUpChances(position, survey, best);

  const counts = moves.map((move) => model.book.get(bookKey(position, move)) ?? []);
  const isTaste = position.fullmoves <= TASTE_MOVES && counts.some((games) => games.length > 0);
  const sharpness = isTaste ? 1 : level.sharpness;
  const appeals = appealsOf(model, inputsOf(survey, counts, level.rating)).map(
    (appeal, index) => sharpness * appeal - (level.care * lossOf(scores[index], best)) / 100,
  );
  const highest = Math.max(...appeals);
  return sharesOf(appeals.map((appeal) => exp(appeal - highest)));
}

/** At the search's horizon a waiting move looks as good as any, so among near equals the one that gains now is played. */
function mopUpChances(position: Position, { moves, scores }: Survey, best: Score): number[] {
  const floor = isMate(best) ? best : best - MOP_UP_SLACK;
  const worths = moves.map((move, index) =>
    scores[index] < floor ? -Infinity : scores[index] - matingScore(positionAfter(position, move)),
  );
  const highest = Math.max(...worths);
  return sharesOf(worths.map((worth) => Number(worth === highest)));
}

/** The index that `draw`, from 0 to 1, falls on. */
export function drawFrom(chances: readonly number[], draw: number): number {
  let passed = 0;
  const index = chances.findIndex((chance) => {
    passed += chance;
    return passed > draw;
  });
  return index >= 0 ? index : chances.indexOf(Math.max(...chances));
}

function lossOf(score: Score, best: Score): number {
  const delaysMate = isMate(best) && isWin(best) && score < best;
  return prospectOf(best) - prospectOf(score) + (delaysMate ? DELAY_LOSS : 0);
}

function sharesOf(odds: readonly number[]): number[] {
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** For `x` up to 0. `Math.exp` differs between JavaScript engines in its last bit, and squaring does not. */
function exp(x: number): number {
  let power = Math.max(0, 1 + x / 4096);
  for (let i = 0; i < 12; i++) power *= power;
  return power;
}
