// EPD: one position a line, followed by operations such as `bm Nf3; id "name";`.
import { describeFenError, type Position, parseFen, type Rules } from "@ferz/board";
import { err, ok, type Result } from "@ferz/types";
import { isBinary, LINE_BREAK, NOT_TEXT, withoutInvisibles } from "./text";

export interface EpdRecord {
  /** Counts from 1. */
  readonly line: number;
  /** With all six fields, but not yet checked: see `epdPosition`. */
  readonly fen: string;
  /** Operands by opcode, which is in lower case. Quotes are removed. */
  readonly operations: ReadonlyMap<string, readonly string[]>;
}

export interface EpdError {
  readonly line: number;
  readonly message: string;
}

export const describeEpdError = (error: EpdError, file: string): string =>
  `${file}:${error.line}: ${error.message}`;

const COMMENT = /^(?:#|;|%|\/\/)/;
/** Castling, en passant and the counters may each be missing, so they are told from opcodes by their look. */
const FIELDS =
  /^([^\s;]*)(?:\s+([^\s;]+))?(?:\s+(?!ce\s+[-+]?\d|acd\s)([-kqa-h]+)(?![^\s;]))?(?:\s+(-|[a-h][1-8])(?![^\s;]))?(?:\s+(\d+)(?![^\s;]))?(?:\s+(\d+)(?![^\s;]))?/i;
const OPERAND = /"((?:\\"(?!\s*(?:;|$))|[^"])*)("?)|;|[^\s;]+/g;
export const MAX_EPD_LINE = 100_000;

/** Also reads a list of FENs. Skips blank lines, comments, and a title on the first line. */
export function readEpd(text: string): Result<EpdRecord[], EpdError> {
  const records: EpdRecord[] = [];
  for (const [index, raw] of text.split(LINE_BREAK).entries()) {
    const line = index + 1;
    if (isBinary(raw)) return err({ line, message: NOT_TEXT });
    if (raw.length > MAX_EPD_LINE)
      return err({ line, message: `the line is over ${MAX_EPD_LINE} characters` });
    const content = withoutInvisibles(raw).trim();
    const isTitle = line === 1 && !/^\S*\/\S*\/\S*\//.test(content);
    if (content === "" || isTitle || COMMENT.test(content)) continue;

    const [fields, board, turn = "w", castling = "-", enPassant = "-", halfmoves, fullmoves] = FIELDS.exec(
      content,
    ) ?? [""];
    const operations = parseOperations(content.slice(fields.length));
    if (!operations.ok) return err({ line, message: operations.error });
    const counters = [
      halfmoves ?? operations.value.get("hmvc")?.[0] ?? "0",
      fullmoves ?? operations.value.get("fmvn")?.[0] ?? "1",
    ];
    const fen = [board, turn, castling, enPassant, ...counters].join(" ");
    records.push({ line, fen, operations: operations.value });
  }
  return ok(records);
}

function parseOperations(text: string): Result<Map<string, string[]>, string> {
  const operations = new Map<string, string[]>();
  let operands: string[] | undefined;
  for (const [token, quoted, closingQuote] of text.matchAll(OPERAND)) {
    if (closingQuote === "") return err("a quotation mark is never closed");
    if (token === ";") operands = undefined;
    else if (operands) operands.push(quoted?.replaceAll('\\"', '"') ?? token);
    else {
      operands = operations.get(token.toLowerCase()) ?? [];
      operations.set(token.toLowerCase(), operands);
    }
  }
  return ok(operations);
}

/** Apart from reading, so that a large book costs only the positions that are used. */
export function epdPosition(record: EpdRecord, rules?: Rules): Result<Position, EpdError> {
  const position = parseFen(record.fen, rules);
  return position.ok ? position : err({ line: record.line, message: describeFenError(position.error) });
}
