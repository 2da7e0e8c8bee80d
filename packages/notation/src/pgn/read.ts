// Splits PGN into games, a line at a time. It knows no chess, so it is quick: see replay.ts for the rest.
import type { Result } from "@ferz/types";
import { isBinary, LINE_BREAK, NOT_TEXT, withoutInvisibles } from "../text";
import { Draft } from "./draft";
import type { PgnError, PgnGame } from "./game";

/** In characters, for a game and for a line. */
export const MAX_GAME_LENGTH = 4_000_000;

/** A fault spoils only its own game. */
export type PgnEntry = Result<PgnGame, PgnError>;

export function readPgn(text: string): PgnEntry[] {
  const reader = new Reader();
  return [...reader.push(text), ...reader.end()];
}

/** The chunks may be cut anywhere. Only one game is held at a time. */
export async function* streamPgn(chunks: AsyncIterable<string>): AsyncGenerator<PgnEntry> {
  const reader = new Reader();
  for await (const chunk of chunks) {
    yield* reader.push(chunk);
    if (reader.hasGivenUp) return;
  }
  yield* reader.end();
}

/** After any space and move number comes a mark, a glyph, or a word. */
const TOKEN = /(?:[\s.…,]|(?!0000)\d{1,5}(?![^\s.…])(?!\.5))*([[{;()]|\$\d*|[!?]{1,2}|[^\s[{;()$!?,]+)?/y;
const TAG = /\s*([\w+#=:-]+)\s*"((?:\\.|[^"\\]){0,65536})"\s*\]/y;
/** Many programs never escape a quotation mark or a backslash. */
const CARELESS_TAG = /\s*([\w+#=:-]+)\s*["“](.{0,65536}?)["”]\s*\]/y;
const FIRST_TAG = /^\[Event\s+".*"\]\s*$/;
const FIRST_MOVE = /^\s*1\. ?\w/;

class Reader {
  hasGivenUp = false;
  private entries: PgnEntry[] = [];
  private draft: Draft | undefined;
  private games = 0;
  private length = 0;
  private line = 0;
  private unfinishedLine = "";
  private endedInReturn = false;
  private comment: { readonly line: number; readonly parts: string[] } | undefined;

  push(chunk: string): PgnEntry[] {
    if (chunk === "") return [];
    const lines = (this.endedInReturn ? chunk.replace(/^\n/, "") : chunk).split(LINE_BREAK);
    this.endedInReturn = chunk.endsWith("\r");
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? "";
    for (const line of lines) this.readLine(line);
    if (this.unfinishedLine.length > MAX_GAME_LENGTH) this.readLine(this.unfinishedLine);
    return this.entries.splice(0);
  }

  end(): PgnEntry[] {
    this.readLine(this.unfinishedLine);
    this.finishGame();
    return this.entries;
  }

  private readLine(raw: string): void {
    if (this.hasGivenUp) return;
    this.line++;
    this.length += raw.length + 1;
    if (this.length > MAX_GAME_LENGTH) this.giveUp(`the game or line is over ${MAX_GAME_LENGTH} characters`);
    else if (this.games === 0 && isBinary(raw)) this.giveUp(NOT_TEXT);
    else this.readTokens(withoutInvisibles(raw));
  }

  private readTokens(text: string): void {
    // Otherwise one missing brace would swallow the games that follow.
    if (this.comment && FIRST_TAG.test(text)) this.finishGame();
    if (!this.comment && text.startsWith("%")) return;
    // Games typed with neither tags nor results are told apart by their numbering.
    if (!this.comment && this.draft?.excludesFirstMove && FIRST_MOVE.test(text)) this.finishGame();

    let at = this.comment ? this.readComment(text, 0) : 0;
    while (at < text.length) {
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(text)?.[1];
      if (token === undefined) break;
      at = this.readToken(token, text, TOKEN.lastIndex);
    }
    // A comment on the line of the result still belongs to the game.
    if (this.draft?.isOver && !this.comment) this.finishGame();
  }

  /** Returns where to read on. */
  private readToken(token: string, text: string, at: number): number {
    switch (token) {
      case "[":
        return this.readTag(text, at);
      case "{":
        this.comment = { line: this.line, parts: [] };
        return this.readComment(text, at);
      case ";":
        this.game().addComment(text.slice(at).trim());
        return text.length;
      case "(":
        this.game().openVariation(this.line);
        return at;
      case ")":
        this.game().closeVariation(this.line);
        return at;
      default:
        if (this.draft?.isOver) this.finishGame();
        this.game().addWord(token, this.line);
        return at;
    }
  }

  private readTag(text: string, at: number): number {
    for (const pattern of [TAG, CARELESS_TAG]) {
      pattern.lastIndex = at;
      const tag = pattern.exec(text);
      if (!tag) continue;
      if (this.draft?.excludes(tag[1])) this.finishGame();
      this.game().addTag(tag[1], tag[2].replace(/\\(["\\])/g, "$1"));
      return pattern.lastIndex;
    }
    this.game().refuse(this.line, 'a tag must look like [Name "value"]');
    return text.length;
  }

  private readComment(text: string, at: number): number {
    const end = text.indexOf("}", at);
    this.comment?.parts.push(text.slice(at, end < 0 ? undefined : end));
    if (end < 0) return text.length;
    this.game().addComment(this.comment?.parts.join(" ").replace(/\s+/g, " ").trim() ?? "");
    this.comment = undefined;
    return end + 1;
  }

  private game(): Draft {
    this.draft ??= new Draft(this.games + 1, this.line);
    return this.draft;
  }

  private finishGame(): void {
    if (this.comment) this.game().refuse(this.comment.line, 'a comment is never closed by "}"');
    if (this.draft && !this.draft.isProse) {
      this.entries.push(this.draft.finish());
      this.games++;
    }
    this.draft = undefined;
    this.comment = undefined;
    this.length = 0;
  }

  /** For faults after which no next game can be found. */
  private giveUp(message: string): void {
    this.draft = undefined;
    this.game().refuse(this.line, message);
    this.finishGame();
    this.hasGivenUp = true;
  }
}
