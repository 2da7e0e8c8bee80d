// EPD: one position a line, followed by operations such as `bm Nf3; id "name";`.
import { describeFenError, type Position, parseFen, type Rules } from "@ferz/board";
import { err, ok, type Result } from "@ferz/types";
import { isBinary, LINE_BREAK, NOT_TEXT, withoutInvisibles } from "./text";

export interface EpdRecord {
  /** Counts from 1. */
  readonly line: number;
  /** With missing fields filled in, but not yet checked: see `epdPosition`. */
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

/** The last form underlines a title. */
const COMMENT = /^(?:#|;|%|\/\/|[-=]{3})/;
/** Ranks, right or wrong, so that a mistyped position is never taken for a title. */
const RANKS = /^\S*\/\S*\/\S*\/|(?:[pnbrqk\d]+\/){4}/i;
const LABEL = /^fen(?::\s*|\s+)/i;
/**
 * Castling, en passant and the counters may each be missing, so they are told from opcodes by their look.
 * The lookaheads are for the opcodes that look like a field.
 */
const FIELDS =
  /^([^\s;]*)(?:\s+([^\s;]+))?(?:\s+(?!ce\s+[-+]?\d|acd\s)([-kqa-hKQA-H]+)(?![^\s;]))?(?:\s+(?!D\d\s+\d+\s*(?:;|$)|c\d\s+")(-|[a-hA-H]\d)(?![^\s;]))?(?:\s+(\d+)(?![^\s;]))?(?:\s+(\d+)(?![^\s;]))?/;
/** After too few fields: a word that is neither an opcode nor a remark, or that a field's dash follows. */
const MISTYPED_FIELD = /^\s+(?:(?![a-z]\w+(?![^\s;]))[\w\p{Pd}]|\w+\s+-(?![^\s;]))/iu;
const OPERAND = /"((?:\\"(?!\s*(?:;|$))|[^"])*)("?)|;|[^\s;]+/g;
/** What a word processor makes of an empty castling or en-passant field. */
const LONG_DASH = /(?<=^\S{1,99}(?:\s{1,9}\S{1,8}){1,2}\s{1,9})[\p{Pd}−]/gu;
/** As in `w KQ -1 12`, where a space is missing after the en-passant field. */
const DASH_AND_CLOCK = /^((?:\S+\s+){3}-)(?=\d+\s+\d)/;
/** The standard's opcodes, which start an operation even where the semicolon before them is missing. */
const OPCODE = /^(?:[abdps]m|id|ce|pv|eco|ac[dns]|hmvc|fmvn|c[09]|c[1-8](?=\s+"))\s/i;
export const MAX_EPD_LINE = 100_000;

/** A line that should hold a position, not yet parsed. */
export interface EpdLine {
  readonly line: number;
  readonly text: string;
}

/** Takes a file's lines in order. Skips blank lines, comments, and a title before the first position. */
class LineFilter {
  private line = 0;
  private mayBeTitle = true;

  next(raw: string): Result<EpdLine, EpdError> | undefined {
    const line = ++this.line;
    if (isBinary(raw)) return err({ line, message: NOT_TEXT });
    if (raw.length > MAX_EPD_LINE)
      return err({ line, message: `the line is over ${MAX_EPD_LINE} characters` });
    const text = withoutInvisibles(raw).trim();
    if (text === "" || COMMENT.test(text)) return undefined;
    const isTitle = this.mayBeTitle && !RANKS.test(text);
    this.mayBeTitle = false;
    return isTitle ? undefined : ok({ line, text });
  }
}

/** Also reads a list of FENs. One bad line is an error for the whole. */
export function readEpd(text: string): Result<EpdRecord[], EpdError> {
  const lines = readEpdLines(text);
  if (!lines.ok) return lines;
  const records: EpdRecord[] = [];
  for (const line of lines.value) {
    const record = parseEpdLine(line);
    if (!record.ok) return record;
    records.push(record.value);
  }
  return ok(records);
}

/** For a caller that goes on past a bad line. It fails only where the text is no list of lines at all. */
export function readEpdLines(text: string): Result<EpdLine[], EpdError> {
  const lines: EpdLine[] = [];
  const filter = new LineFilter();
  for (const raw of text.split(LINE_BREAK)) {
    const line = filter.next(raw);
    if (line && !line.ok) return line;
    if (line) lines.push(line.value);
  }
  return ok(lines);
}

/** For a file too large to hold: each chunk's lines, of which only those that are used need `parseEpdLine`. */
export async function* streamEpdLines(
  chunks: AsyncIterable<string>,
): AsyncGenerator<Result<EpdLine, EpdError>[]> {
  const filter = new LineFilter();
  const filtered = (lines: readonly string[]): Result<EpdLine, EpdError>[] =>
    lines.map((raw) => filter.next(raw)).filter((line) => line !== undefined);
  let rest = "";
  for await (const chunk of chunks) {
    // A last CR may be half of a CRLF.
    const lines = (rest + chunk).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    yield filtered(lines);
    if (rest.length > MAX_EPD_LINE + 1) break;
  }
  yield filtered([rest]);
}

export const parseEpdLine = ({ line, text }: EpdLine): Result<EpdRecord, EpdError> =>
  parseRecord(
    text
      .replace(LABEL, "")
      .replace(/^"([^"]*)"$/, "$1")
      .replace(LONG_DASH, "-")
      .replace(DASH_AND_CLOCK, "$1 "),
    line,
  );

function parseRecord(text: string, line: number): Result<EpdRecord, EpdError> {
  const [fields, board, turn = "w", castling = "-", enPassant = "-", halfmoves, fullmoves] = FIELDS.exec(
    text,
  ) ?? [""];
  const rest = text.slice(fields.length);
  const operations = parseOperations(rest);
  if (!operations.ok) return err({ line, message: operations.error });
  if (operations.value.has("moves"))
    return err({ line, message: "moves after a FEN are not played; give the last position, or PGN" });

  const counters = [
    halfmoves ?? operations.value.get("hmvc")?.[0] ?? "0",
    fullmoves ?? operations.value.get("fmvn")?.[0] ?? "1",
  ];
  // Defaults would hide a mistyped field. As written, it gets the FEN's own error.
  const isMistyped = fullmoves === undefined && MISTYPED_FIELD.test(rest);
  const words = isMistyped ? text.split(/[\s;]+/, 6) : [board, turn, castling, enPassant, ...counters];
  return ok({ line, fen: words.join(" "), operations: operations.value });
}

function parseOperations(text: string): Result<Map<string, string[]>, string> {
  const operations = new Map<string, string[]>();
  let operands: string[] | undefined;
  // A comment with no quotation marks may hold any word.
  let isProse = false;
  for (const { 0: token, 1: quoted, 2: closingQuote, index } of text.matchAll(OPERAND)) {
    if (closingQuote === "") return err("a quotation mark is never closed");
    if (token === ";") operands = undefined;
    else if (operands && (isProse || !OPCODE.test(text.slice(index, index + 16)))) {
      operands.push(quoted?.replaceAll('\\"', '"') ?? token);
      isProse &&= quoted === undefined;
    } else {
      isProse = !/^(?:[abdps]m|ce|pv|ac[dns])$/i.test(token);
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
