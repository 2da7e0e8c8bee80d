// Large, so it is imported only on demand.
import { type Position, startPosition } from "@ferz/board";
import { positionAfter } from "@ferz/movegen";
import { parseSan } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import list from "./openings.json";
import type { Opening } from "./types";

/** By Zobrist key. */
export const OPENINGS: ReadonlyMap<bigint, Opening> = readOpenings();

function readOpenings(): Map<bigint, Opening> {
  // The lines share their beginnings, so each is played only once.
  const reached = new Map<string, Position>([["", startPosition()]]);
  function positionAfterLine(line: string): Position {
    const known = reached.get(line);
    if (known) return known;
    const space = line.lastIndexOf(" ");
    const before = positionAfterLine(line.slice(0, Math.max(0, space)));
    const position = positionAfter(before, unwrap(parseSan(before, line.slice(space + 1))));
    reached.set(line, position);
    return position;
  }
  return new Map(
    list.openings.map((row) => {
      const [eco, name, line] = row.split("|");
      return [positionAfterLine(line).key, Object.freeze({ eco, name })];
    }),
  );
}
