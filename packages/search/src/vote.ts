// Threads that search one position may end on different moves, so they vote.
import { isLoss, isWin, type Move, type Score } from "@ferz/types";
import { tuning } from "./core/tuning";
import type { Report } from "./report";

const scoreOf = ({ lines }: Report): Score => lines[0].score;
const moveOf = ({ lines }: Report): Move => lines[0].moves[0];

/** The first of the best. */
const bestBy = (reports: readonly Report[], worth: (report: Report) => number): Report =>
  reports.reduce((best, report) => (worth(report) > worth(best) ? report : best));

/** Takes each thread's last report, the main thread's first. That one stands if its move wins. */
export function elect(reports: readonly Report[]): Report {
  const [main] = reports;
  const highest = bestBy(reports, scoreOf);
  // A proof outweighs any number of guesses.
  if (isWin(scoreOf(highest))) return highest;
  if (isLoss(scoreOf(main))) return main;

  const voters = reports.filter((report) => !isLoss(scoreOf(report)));
  const lowest = Math.min(...voters.map(scoreOf));
  const weightOf = (voter: Report): number => voter.depth * (tuning.voteBase + scoreOf(voter) - lowest);
  const partyOf = (voter: Report): Report[] => voters.filter((other) => moveOf(other) === moveOf(voter));
  const winner = bestBy(voters, (voter) => partyOf(voter).reduce((sum, other) => sum + weightOf(other), 0));
  return winner === main ? main : bestBy(partyOf(winner), weightOf);
}
