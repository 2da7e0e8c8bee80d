import type { Position } from "@ferz/board";
import { MAX_PERFT_DEPTH } from "@ferz/movegen";
import { type EpdError, epdPosition, readEpd } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";

export interface PerftCase {
  readonly line: number;
  readonly position: Position;
  readonly depth: number;
  readonly nodes: bigint;
}

const COUNT = /^(\d+|\d{1,3}(,\d{3})+)$/;

/** Each line is a position and its counts: `FEN ;D1 20 ;D2 400`. */
export function readCases(text: string, chess960: boolean): Result<PerftCase[], EpdError> {
  const records = readEpd(text);
  if (!records.ok) return records;

  const cases: PerftCase[] = [];
  for (const record of records.value) {
    const { line } = record;
    const position = epdPosition(record, { chess960 });
    if (!position.ok) return position;

    const counts = [...record.operations].filter(([opcode]) => /^d\d/.test(opcode));
    if (counts.length === 0) return err({ line, message: 'expected counts such as ";D1 20" after the FEN' });
    for (const [opcode, operands] of counts) {
      const depth = Number(opcode.slice(1));
      const count = operands.join(" ");
      if (!Number.isInteger(depth) || depth > MAX_PERFT_DEPTH || !COUNT.test(count)) {
        const found = JSON.stringify(`${opcode.toUpperCase()} ${count}`.slice(0, 40));
        return err({ line, message: `found ${found}, expected D0 to D${MAX_PERFT_DEPTH} and one count` });
      }
      cases.push({ line, position: position.value, depth, nodes: BigInt(count.replaceAll(",", "")) });
    }
  }
  return ok(cases);
}
