import { formatFen, parseFen, START_FEN } from "@ferz/board";
import { formatPgn } from "@ferz/notation";
import { type ReportedScore, unwrap } from "@ferz/types";
import type { GameRecord, MoveRecord, Termination } from "../record/game";
import { formatTimeControl } from "../settings/limits";
import type { MatchPlan } from "../settings/plan";

/** The PGN standard's words. Every other ending is "normal". */
const TERMINATIONS: Partial<Record<Termination, string>> = {
  "adjudicated-draw": "adjudication",
  "adjudicated-win": "adjudication",
  "move-limit": "adjudication",
  "time-forfeit": "time forfeit",
  "illegal-move": "rules infraction",
  crash: "abandoned",
  silence: "abandoned",
  "endless-output": "abandoned",
};

export const ARENA_EVENT = "Ferz arena";

/** With its Round, this names a game among those of any other match. */
export const eventOf = (plan: MatchPlan): string => `${ARENA_EVENT} ${plan.startedAt}`;

export function formatEvaluation(score: ReportedScore): string {
  if ("mate" in score) return `${score.mate > 0 ? "+" : "-"}M${Math.abs(score.mate)}`;
  return `${score.cp > 0 ? "+" : ""}${(score.cp / 100).toFixed(2)}`;
}

/** As in `+0.31/12 0.105s n=98000 [%clk 0:00:01.945]`. */
function commentOn({ source, score, depth, time, nodes, clock }: MoveRecord, withNodes = false): string {
  return [
    source === "handicap" ? "random move" : source,
    score && `${formatEvaluation(score)}/${depth ?? 0}`,
    time !== undefined && `${(time / 1000).toFixed(3)}s`,
    withNodes && nodes !== undefined && `n=${nodes}`,
    clock !== undefined &&
      `[%clk ${Math.floor(clock / 3_600_000)}${new Date(clock).toISOString().slice(13, 23)}]`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The referee recorded each move in SAN, so the game is not played again. */
export function formatGame(game: GameRecord, plan: MatchPlan): string {
  const { chess960 } = plan.settings.rules;
  const sides = { White: plan.entrants[game.white], Black: plan.entrants[game.black] };
  const tags = new Map([
    ["Event", eventOf(plan)],
    ["Date", game.startedAt.slice(0, 10).replaceAll("-", ".")],
    ["Round", String(game.index + 1)],
  ]);

  const controls = Object.values(sides).map(({ limits }) => (limits.tc ? formatTimeControl(limits.tc) : "-"));
  if (controls[0] === controls[1]) tags.set("TimeControl", controls[0]);
  else tags.set("WhiteTimeControl", controls[0]).set("BlackTimeControl", controls[1]);
  for (const [side, { name, id, setup, sha256 }] of Object.entries(sides))
    tags.set(side, name).set(`${side}Engine`, id).set(`${side}Setup`, setup).set(`${side}SHA256`, sha256);
  tags
    .set("PlyCount", String(game.moves.length))
    .set("Termination", TERMINATIONS[game.termination] ?? "normal");
  if (chess960) tags.set("Variant", "Chess960");
  const fen = formatFen(unwrap(parseFen(game.fen, { chess960 })), "x-fen");
  if (chess960 || fen !== START_FEN) tags.set("SetUp", "1").set("FEN", fen);

  const comments: string[] = [];
  const moves = game.moves.map((move) => ({
    san: move.san,
    comments: [commentOn(move, plan.settings.pgnNodes)],
  }));
  (moves.at(-1)?.comments ?? comments).push(game.reason);
  return formatPgn({ tags, comments, moves, result: game.result });
}
