import type { Position } from "@ferz/board";
import type { Clock, Limits } from "@ferz/engine";
import { parseUciMove } from "@ferz/notation";
import { Color, MAX_PLY, type Move } from "@ferz/types";
import { GO_FIELDS, type GoField } from "./go-fields";
import { clamp, parseInteger, quote } from "./words";

/** A `go` is owed a `bestmove` however it is spelled, so faults are listed, and the rest still holds. */
export interface Go {
  readonly limits: Limits;
  readonly searchMoves: readonly Move[];
  readonly infinite: boolean;
  readonly ponder: boolean;
  readonly faults: readonly string[];
}

const KEYWORDS: ReadonlySet<string> = new Set([...GO_FIELDS, "searchmoves", "infinite", "ponder"]);

type Numbers = Partial<Record<GoField, number>>;

export function parseGo(words: readonly string[], position: Position): Go {
  const { clauses, strays } = clausesOf(words);
  const faults: string[] = [];
  const numbers: Numbers = {};
  for (const name of GO_FIELDS) {
    const values = clauses.get(name);
    numbers[name] = parseInteger(values?.[0]);
    if (values && numbers[name] === undefined)
      faults.push(`${name} needs a number, found ${quote(values[0])}`);
  }
  if (strays.length > 0) faults.push(`skipped ${quote(strays.join(" "))}`);

  const infinite = clauses.has("infinite");
  const ponder = clauses.has("ponder");
  let limits = limitsOf(numbers, position.turn);
  // The sender of a misspelled limit is waiting for a move, and will never say `stop`.
  if (faults.length > 0 && !infinite && !ponder && !isLimited(limits)) limits = { depth: 1 };

  const searchMoves = new Set<Move>();
  const illegal: string[] = [];
  for (const text of clauses.get("searchmoves") ?? []) {
    const move = parseUciMove(position, text);
    if (move === undefined) illegal.push(text);
    else searchMoves.add(move);
  }
  if (illegal.length > 0) faults.push(`skipped the illegal searchmoves ${quote(illegal.join(" "))}`);

  return { limits, searchMoves: [...searchMoves], infinite, ponder, faults };
}

/** Whether a search is sure to end. One for a mate is not: there may be none. */
export function isBounded({ depth, nodes, moveTime, clock }: Limits): boolean {
  return (depth ?? nodes ?? moveTime ?? clock) !== undefined;
}

const isLimited = (limits: Limits): boolean => isBounded(limits) || limits.mate !== undefined;

/** Each keyword with the words that belong to it, and the words that belong to none. */
function clausesOf(words: readonly string[]): { clauses: Map<string, string[]>; strays: string[] } {
  const clauses = new Map<string, string[]>();
  const strays: string[] = [];
  let values: string[] = [];
  let room = 0;
  for (const word of words) {
    const keyword = word.toLowerCase();
    if (KEYWORDS.has(keyword)) {
      values = [];
      clauses.set(keyword, values);
      room = keyword === "searchmoves" ? words.length : Number(GO_FIELDS.some((name) => name === keyword));
    } else {
      (values.length < room ? values : strays).push(word);
    }
  }
  return { clauses, strays };
}

function limitsOf(numbers: Numbers, turn: Color): Limits {
  const white = clockOf(numbers.wtime, numbers.winc, numbers.movestogo);
  const black = clockOf(numbers.btime, numbers.binc, numbers.movestogo);
  const [ours, theirs] = turn === Color.White ? [white, black] : [black, white];
  const limits: Limits = {
    depth: within(numbers.depth, 1, MAX_PLY),
    nodes: within(numbers.nodes, 1),
    mate: within(numbers.mate, 1, MAX_PLY / 2),
    moveTime: within(numbers.movetime, 0),
    clock: ours,
  };
  // The opponent's clock alone still means that a game is on, and a move is due.
  return isLimited(limits) ? limits : { clock: theirs };
}

function clockOf(remaining: number | undefined, increment = 0, movesToGo = 0): Clock | undefined {
  if (remaining === undefined) return undefined;
  return { remaining, increment: Math.max(increment, 0), movesToGo: movesToGo > 0 ? movesToGo : undefined };
}

function within(value: number | undefined, min: number, max = Number.MAX_SAFE_INTEGER): number | undefined {
  return value === undefined ? undefined : clamp(value, min, max);
}
