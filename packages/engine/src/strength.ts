// Limited strength. A weak level errs as a person does: it thinks of only some moves, looks at them
// briefly, and is unsure which is best. It never plays a move that it has seen to be much the worse.
import type { Position } from "@ferz/board";
import { legalMoves, positionAfter } from "@ferz/movegen";
import {
  destination,
  EMPTY,
  hasSeveral,
  kindOf,
  type Move,
  MoveKind,
  origin,
  Role,
  rankOf,
  seenBy,
} from "@ferz/types";
import type { Engine, Line, SearchListener, SearchRequest, SearchResult } from "./contract";
import { type Level, levelAt } from "./levels";

/** Enough to drive a bare king to the edge and mate it. */
const MATING: Level = { nodes: 20_000, attention: 1, candidates: 1, temperature: 0 };

/** A request's own limits still hold. The one report comes at the end, led by the chosen move. */
export function limitedTo(
  elo: number,
  engine: Engine,
  random: () => number = Math.random,
): Pick<Engine, "search"> {
  return { search: (request, listener = {}) => searchAtElo(engine, elo, request, listener, random) };
}

/**
 * Reports a search at full strength, and yet its result is the move of the level, which need not be among those lines.
 * The level chooses first, with the hash table cleared, so that it learns nothing from an earlier analysis.
 */
export function analysingBeside(elo: number, engine: Engine): Pick<Engine, "search"> {
  return {
    async search(asked, listener) {
      const request = { startedAt: performance.now(), ...asked };
      // If the engine cannot start, the searches say so.
      await engine.clear().catch(() => {});
      const choice = await limitedTo(elo, engine).search(request);
      return { ...(await engine.search(request, listener)), ...choice };
    },
  };
}

async function searchAtElo(
  engine: Engine,
  elo: number,
  request: SearchRequest,
  listener: SearchListener,
  random: () => number,
): Promise<SearchResult> {
  const { position } = request.game;
  const level = hasSeveral(position.theirs()) ? levelAt(elo) : MATING;
  const allowed = request.searchMoves?.length ? request.searchMoves : legalMoves(position);
  const result = await engine.search({
    ...request,
    limits: { ...request.limits, nodes: Math.min(level.nodes, request.limits.nodes ?? Infinity) },
    lines: level.candidates,
    searchMoves: noticedMoves(position, allowed, level, random),
    // Perfect endings belong to no rating.
    syzygy: { probeLimit: 0 },
  });
  const lines = byPreference(result.report.lines, level, random).slice(0, request.lines ?? 1);
  const report = { ...result.report, lines };
  listener.onReport?.(report);
  return { ...result, report };
}

/** Each move comes to mind by chance, but a player goes on looking until there is some choice. */
function noticedMoves(
  position: Position,
  moves: readonly Move[],
  level: Level,
  random: () => number,
): Move[] {
  return moves
    .map((move) => ({ move, obscurity: 1 - (1 - random()) ** (1 / salience(position, move)) }))
    .sort((one, other) => one.obscurity - other.obscurity)
    .filter(({ obscurity }, rank) => obscurity <= level.attention || rank < level.candidates)
    .map(({ move }) => move);
}

/** How many looks a move gets, where an ordinary one gets one. People see forcing moves, and miss retreats. */
function salience(position: Position, move: Move): number {
  const us = position.turn;
  const [from, to] = [origin(move), destination(move)];
  if (!position.isQuiet(move)) return 5;
  if (kindOf(move) === MoveKind.Castle || positionAfter(position, move).inCheck()) return 3;
  if ((position.attackers(from, position.occupied()) & position.theirs()) !== EMPTY) return 2;
  if (position.roleAt(from) === Role.King && position.byRole(Role.Queen) !== EMPTY) return 0.3;
  return rankOf(seenBy(us, to)) > rankOf(seenBy(us, from)) ? 1 : 0.5;
}

/** Adding Gumbel noise and sorting draws each line with the odds that `Level.temperature` promises. */
function byPreference(lines: readonly Line[], { temperature }: Level, random: () => number): Line[] {
  return lines
    .map((line) => ({
      line,
      appeal: line.score - temperature * Math.log(-Math.log(random() || Number.MIN_VALUE)),
    }))
    .sort((one, other) => other.appeal - one.appeal)
    .map(({ line }) => line);
}
