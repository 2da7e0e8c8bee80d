// One player's reviews, summed up across games.
import { mainLine, plyOfFen } from "@ferz/notation";
import { COLORS } from "../names";
import type { Color, GameTree } from "../types";
import { isMistake, summarise } from "./judge";
import type {
  Figure,
  Motif,
  MotifFigure,
  MoveReview,
  Place,
  PlayerReport,
  PlayerSummary,
  ReviewedGame,
} from "./types";
import { capitalised } from "./words";

interface Played extends Place {
  readonly review: MoveReview;
  readonly phase: string;
  readonly opening: string;
  readonly timeLeft: string | undefined;
}

const PHASES = ["Opening", "Middlegame", "Endgame"];
const OPENING_PLIES = 20;
/** Of both sides, without kings and pawns. */
const ENDGAME_PIECES = 6;
/** By the least seconds left. */
const TIMES_LEFT = new Map([
  [600, "Over 10 min"],
  [120, "2 to 10 min"],
  [30, "30 s to 2 min"],
  [10, "10 to 30 s"],
  [0, "Under 10 s"],
]);

function phaseOf(fen: string): string {
  const pieces = fen.split(" ")[0].replace(/[^nbrq]/gi, "").length;
  if (pieces <= ENDGAME_PIECES) return "Endgame";
  return plyOfFen(fen) < OPENING_PLIES ? "Opening" : "Middlegame";
}

/** The colours whose tag is this name, in any letter case. */
export function colorsOf(player: string, tags: GameTree["tags"]): Color[] {
  const plain = (name = ""): string => name.normalize().trim().toLowerCase();
  return COLORS.filter((color) => plain(tags[capitalised(color)]) === plain(player));
}

function movesOf(player: string, { tree, moves, opening }: ReviewedGame, game: number): Played[] {
  const colors = colorsOf(player, tree.tags);
  const nodes = [tree.root, ...mainLine(tree)];
  // By family: single variations would each have too few games to tell anything.
  const family = (opening?.name ?? tree.tags.Opening ?? "Unnamed").split(/[:,]/)[0];
  return moves.flatMap((review, ply) => {
    if (!colors.includes(review.mover)) return [];
    const { clock = -1 } = nodes[ply + 1];
    const timeLeft = [...TIMES_LEFT].find(([seconds]) => clock >= 1000 * seconds)?.[1];
    return { game, ply, review, phase: phaseOf(nodes[ply].fen), opening: family, timeLeft };
  });
}

function groupBy<Key>(
  moves: readonly Played[],
  keysOf: (move: Played) => readonly Key[],
): Map<Key, Played[]> {
  const groups = new Map<Key, Played[]>();
  for (const move of moves)
    for (const key of keysOf(move)) {
      const group = groups.get(key) ?? [];
      group.push(move);
      groups.set(key, group);
    }
  return groups;
}

const placesOf = (moves: readonly Played[]): Place[] => moves.map(({ game, ply }) => ({ game, ply }));
const summaryOf = (moves: readonly Played[]): PlayerSummary => summarise(moves.map(({ review }) => review));

function figureOf(name: string, moves: readonly Played[]): Figure {
  const games = [...groupBy(moves, ({ game }) => [game]).values()].map(summaryOf);
  const all = summaryOf(moves);
  // Game by game, since the harmonic mean of all the moves would tell only of the worst few.
  const weighted = games.reduce((sum, { accuracy = 0, moves }) => sum + accuracy * moves, 0);
  return {
    name,
    games: games.length,
    ...all,
    accuracy: all.moves > 0 ? Math.round(weighted / all.moves) : undefined,
    positions: placesOf(moves.filter(({ review }) => isMistake(review))),
  };
}

/** Games that the player is not in, and those without reviewed moves, count for nothing. */
export function summarisePlayer(player: string, games: readonly ReviewedGame[]): PlayerReport {
  const moves = games.flatMap((game, index) => movesOf(player, game, index));
  const figures = (nameOf: (move: Played) => string | undefined, order?: readonly string[]): Figure[] =>
    [...groupBy(moves, (move) => [nameOf(move)])]
      .flatMap(([name, group]) => (name === undefined ? [] : figureOf(name, group)))
      .sort((a, b) => (order ? order.indexOf(a.name) - order.indexOf(b.name) : b.games - a.games));
  const tactics = (motifsOf: (review: MoveReview) => readonly Motif[] | undefined): MotifFigure[] =>
    [...groupBy(moves, ({ review }) => motifsOf(review) ?? [])]
      .map(([motif, group]) => ({
        motif,
        games: new Set(group.map(({ game }) => game)).size,
        positions: placesOf(group),
      }))
      .sort((a, b) => b.positions.length - a.positions.length);
  return {
    player,
    overall: figureOf("All games", moves),
    byPhase: figures(({ phase }) => phase, PHASES),
    byColor: figures(({ review }) => capitalised(review.mover), COLORS.map(capitalised)),
    byOpening: figures(({ opening }) => opening),
    byTimeLeft: figures(({ timeLeft }) => timeLeft, [...TIMES_LEFT.values()]),
    allowed: tactics(({ motifs }) => motifs),
    missed: tactics(({ missed }) => missed?.motifs),
  };
}
