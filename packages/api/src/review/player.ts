// One player's reviews, summed up across games.
import { mainLine, plyOfFen } from "@ferz/notation";
import { COLORS } from "../names";
import type { Color, GameTree } from "../types";
import { isMistake, summarise, type Verdict } from "./judge";
import type { Figure, Motif, MotifFigure, Place, PlayerReport, PlayerSummary, ReviewedGame } from "./types";
import { capitalised } from "./words";

/** One of the player's moves in a game. */
export interface Played {
  readonly ply: number;
  /** The position before it. */
  readonly fen: string;
  readonly verdict: Verdict;
  readonly opening: string;
  readonly timeLeft: string | undefined;
}

type Placed = Played & Place;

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

export function playedBy(player: string, { tree, moves, opening }: ReviewedGame): Played[] {
  const colors = colorsOf(player, tree.tags);
  const nodes = [tree.root, ...mainLine(tree)];
  // By family: single variations would each have too few games to tell anything.
  const family = (opening?.name ?? tree.tags.Opening ?? "Unnamed").split(/[:,]/)[0];
  return moves.flatMap(({ lines: _lines, best: _best, after: _after, ...verdict }, ply) => {
    if (!colors.includes(verdict.mover)) return [];
    const { clock = -1 } = nodes[ply + 1];
    const timeLeft = [...TIMES_LEFT].find(([seconds]) => clock >= 1000 * seconds)?.[1];
    return { ply, fen: nodes[ply].fen, verdict, opening: family, timeLeft };
  });
}

function groupBy<Key>(
  moves: readonly Placed[],
  keysOf: (move: Placed) => readonly Key[],
): Map<Key, Placed[]> {
  const groups = new Map<Key, Placed[]>();
  for (const move of moves)
    for (const key of keysOf(move)) {
      const group = groups.get(key) ?? [];
      group.push(move);
      groups.set(key, group);
    }
  return groups;
}

const placesOf = (moves: readonly Placed[]): Place[] => moves.map(({ game, ply }) => ({ game, ply }));
const summaryOf = (moves: readonly Placed[]): PlayerSummary => summarise(moves.map(({ verdict }) => verdict));

function figureOf(name: string, moves: readonly Placed[]): Figure {
  const games = [...groupBy(moves, ({ game }) => [game]).values()].map(summaryOf);
  const all = summaryOf(moves);
  // Game by game, since the harmonic mean of all the moves would tell only of the worst few.
  const weighted = games.reduce((sum, { accuracy = 0, moves }) => sum + accuracy * moves, 0);
  return {
    name,
    games: games.length,
    ...all,
    accuracy: all.moves > 0 ? Math.round(weighted / all.moves) : undefined,
    positions: placesOf(moves.filter(({ verdict }) => isMistake(verdict))),
  };
}

/** Games that the player is not in, and those without reviewed moves, count for nothing. */
export const summarisePlayer = (player: string, games: readonly ReviewedGame[]): PlayerReport =>
  reportOf(
    player,
    games.map((game) => playedBy(player, game)),
  );

export function reportOf(player: string, games: readonly (readonly Played[])[]): PlayerReport {
  const moves = games.flatMap((played, game) => played.map((move) => ({ ...move, game })));
  const figures = (nameOf: (move: Placed) => string | undefined, order?: readonly string[]): Figure[] =>
    [...groupBy(moves, (move) => [nameOf(move)])]
      .flatMap(([name, group]) => (name === undefined ? [] : figureOf(name, group)))
      .sort((a, b) => (order ? order.indexOf(a.name) - order.indexOf(b.name) : b.games - a.games));
  const tactics = (motifsOf: (verdict: Verdict) => readonly Motif[] | undefined): MotifFigure[] =>
    [...groupBy(moves, ({ verdict }) => motifsOf(verdict) ?? [])]
      .map(([motif, group]) => ({
        motif,
        games: new Set(group.map(({ game }) => game)).size,
        positions: placesOf(group),
      }))
      .sort((a, b) => b.positions.length - a.positions.length);
  return {
    player,
    overall: figureOf("All games", moves),
    byPhase: figures(({ fen }) => phaseOf(fen), PHASES),
    byColor: figures(({ verdict }) => capitalised(verdict.mover), COLORS.map(capitalised)),
    byOpening: figures(({ opening }) => opening),
    byTimeLeft: figures(({ timeLeft }) => timeLeft, [...TIMES_LEFT.values()]),
    allowed: tactics(({ motifs }) => motifs),
    missed: tactics(({ missed }) => missed?.motifs),
  };
}
