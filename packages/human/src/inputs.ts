// The model's rows of weights, in order: those of the rating, the book and the survey.
import { BOOK_ROWS, bookCues } from "./book";
import type { Survey } from "./survey";

/** A rating has the row of each step that it reaches, so neighbouring ratings play alike. */
const LOWEST_STEP = 700;
const RATING_STEP = 100;
const RATING_ROWS = 19;
const SURVEY_START = RATING_ROWS + BOOK_ROWS;

export interface Inputs {
  readonly shared: readonly number[];
  /** Equally many for each move. */
  readonly byMove: Uint16Array;
  readonly moveCount: number;
}

export const rowCountOf = (survey: Survey): number => SURVEY_START + survey.rowCount;

/** `counts` are the book's, for each of the survey's moves. */
export function inputsOf(survey: Survey, counts: readonly (readonly number[])[], rating: number): Inputs {
  const { cues, sharedCues, moves } = survey;
  const steps = Math.round((rating - LOWEST_STEP) / RATING_STEP);
  const shared = [0];
  for (let row = 1; row <= steps && row < RATING_ROWS; row++) shared.push(row);
  for (let i = 0; i < sharedCues; i++) shared.push(SURVEY_START + cues[i]);

  const book = bookCues(counts, rating);
  const cuesPerMove = (cues.length - sharedCues) / moves.length;
  const byMove = new Uint16Array(moves.length * (cuesPerMove + book[0].length));
  let [from, to] = [sharedCues, 0];
  for (const rows of book) {
    for (const row of rows) byMove[to++] = RATING_ROWS + row;
    for (let i = 0; i < cuesPerMove; i++) byMove[to++] = SURVEY_START + cues[from++];
  }
  return { shared, byMove, moveCount: moves.length };
}
