// Splits PGN into games, a line at a time. It knows no chess, so it is quick: see replay.ts for the rest.
import { err, type Result } from "@ferz/types";
import { PAUSE, withPauses } from "../pauses";
import { isBinary, LINE_BREAK, NOT_TEXT, withoutInvisibles } from "../text";
import { Draft } from "./draft";
import { cleanComment, type PgnGame, type UnreadGame } from "./game";
import { readTag } from "./tags";
import { firstMoveOf, isTitle } from "./words";

/** In characters, for a game and for a line. */
export const MAX_GAME_LENGTH = 4_000_000;

/** A fault spoils only its own game. */
export type PgnEntry = Result<PgnGame, UnreadGame>;

export function readPgn(text: string): PgnEntry[] {
  const reader = new Reader();
  return [...reader.push(text), ...reader.end()];
}

/** How long a game waits for a comment after its result. Whoever writes to a pipe may be waiting for the game. */
const PAUSE_MS = 500;

/** The chunks may be cut anywhere. Only one game is held at a time. */
export async function* streamPgn(chunks: AsyncIterable<string>): AsyncGenerator<PgnEntry> {
  const reader = new Reader();
  for await (const chunk of withPauses(chunks, PAUSE_MS)) {
    yield* chunk === PAUSE ? reader.pause() : reader.push(chunk);
    if (reader.hasGivenUp) return;
  }
  yield* reader.end();
}

/** A digit that starts a result, such as `1 - 0` or `0.5-0.5`, is no move number, and nor is the null move `0000`. */
const SPACE_OR_MOVE_NUMBER = /[\s.…,]|(?!0000|[01] ?[-–] ?[01](?![\d-]))\d{1,5}(?![^\s.…])(?!\.5)/;
const TOKENS = [
  /[[\]{};()]/,
  /\$\d{1,3}?(?=1-0|0-1|1\/2|\D|$)|[!?]{1,2}/,
  /(?:[01½]|1\/2) ?[-–] ?(?:1\/2|[01½])(?![\d-])/,
  // A word, with a promotion that stands apart or in brackets, as in `e8 =Q` and `e8(Q)`.
  /[^\s[\]{};()!?,][^\s[\]{};()$!?,]*(?:(?<=[a-h][18])(?: = ?[QRBNDTLSFCAP]\b|\([QRBNDTLSFCAP]\)))?/,
];
const NEXT_TOKEN = new RegExp(
  `(?:${SPACE_OR_MOVE_NUMBER.source})*(${TOKENS.map(({ source }) => source).join("|")})?`,
  "y",
);
const FIRST_TAG = /^\[Event\s+".*"\]\s*$/;
const OPENING_TAG = /^(?:Event|Site|Date|Round|FEN)$/;
/** A closing brace, with no opening one before it. */
const CLOSING_BRACE = /[^{}]*\}/y;

/** How many characters a warning shows of the text between two games. */
const QUOTED_PROSE = 200;

class Reader {
  hasGivenUp = false;
  private entries: PgnEntry[] = [];
  private draft: Draft | undefined;
  /** The last game, held back until the next begins, since comments may follow its result. */
  private previous: { readonly draft: Draft; text: string; hasBlankLine: boolean } | undefined;
  private games = 0;
  private length = 0;
  private line = 0;
  private unfinishedLine = "";
  private endedInReturn = false;
  private followsBlankLine = false;
  /** The game's text: its earlier lines, then the present one from `start` on. */
  private source: string[] = [];
  private text = "";
  private start = 0;
  /** The end of what has been passed over since the last word or bracket, which holds any move number. */
  private passed = "";
  /** Text between games, which the next game's warnings name, or else the last one's. */
  private prose: { readonly line: number; text: string } | undefined;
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

  pause(): PgnEntry[] {
    if (!this.draft && !this.comment) this.releasePrevious();
    return this.entries.splice(0);
  }

  end(): PgnEntry[] {
    this.readLine(this.unfinishedLine);
    this.giveCommentsToPrevious();
    if (this.games > 0 && this.draft?.looseComments)
      this.draft.refuse(this.line, "a comment follows no game");
    this.finishGame(0);
    if (this.previous) this.warnOfProse(this.previous.draft);
    this.releasePrevious();
    return this.entries;
  }

  private readLine(raw: string): void {
    if (this.hasGivenUp) return;
    this.line++;
    this.length += raw.length + 1;
    this.text = withoutInvisibles(raw);
    this.start = 0;
    if (this.length > MAX_GAME_LENGTH)
      this.giveUp(`the game or line is over ${MAX_GAME_LENGTH} characters; the rest is not read`);
    else if (this.games === 0 && isBinary(raw)) this.giveUp(NOT_TEXT);
    else this.readTokens(this.text);
    if (this.draft || this.comment) this.source.push(this.text.slice(this.start));
    this.followsBlankLine = this.text.trim() === "";
    if (this.previous && !this.comment) {
      if (!this.previous.hasBlankLine) this.giveCommentsToPrevious();
      this.previous.hasBlankLine ||= this.followsBlankLine;
      if (this.draft && !this.draft.isProse) this.releasePrevious();
    }
  }

  private readTokens(text: string): void {
    // Otherwise one missing brace would swallow the games that follow.
    if (this.comment && FIRST_TAG.test(text)) this.finishGame(0);
    if (!this.comment) {
      if (text.startsWith("%")) return;
      if ((this.draft?.isProse ?? true) && isTitle(text)) {
        this.skipProse(this.line, text);
        return;
      }
      const move = firstMoveOf(text);
      if (move && this.draft?.endsBeforeFirstMove(move, this.line, this.followsBlankLine)) this.finishGame(0);
    }

    let at = this.comment ? this.readComment(0) : 0;
    while (at < text.length) {
      NEXT_TOKEN.lastIndex = at;
      const token = NEXT_TOKEN.exec(text)?.[1];
      this.passed = (this.passed + text.slice(at, NEXT_TOKEN.lastIndex - (token?.length ?? 0))).slice(-16);
      if (token === undefined) break;
      at = this.readToken(token, at, NEXT_TOKEN.lastIndex);
    }
    this.passed += " ";
    // A comment on the line of the result still belongs to the game.
    if (this.draft?.isOver && !this.comment) this.finishGame(text.length);
  }

  /** The token, with the space before it, lies between `from` and `to`. Returns where to read on. */
  private readToken(token: string, from: number, to: number): number {
    const { passed } = this;
    if (token !== "{" && token !== ";") this.passed = "";
    switch (token) {
      case "[":
        return this.readBracket(from, to);
      case "{":
        this.comment = { line: this.line, parts: [] };
        return this.readComment(to);
      case ";":
        this.game().addComment(this.text.slice(to));
        return this.text.length;
      case "(":
        if (this.draft?.isOver) this.finishGame(from);
        this.game().openVariation(this.line);
        return to;
      case ")":
        this.game().closeVariation(this.line);
        return to;
      case "}":
      case "]":
        this.game().warn(this.line, `a "${token}" that closes nothing is skipped`);
        return to;
      default:
        if (this.draft?.isOver) this.finishGame(from);
        this.game().addWord(token, this.line, passed);
        return to;
    }
  }

  private readBracket(from: number, to: number): number {
    const tag = readTag(this.text, to);
    // Among the moves, `[see diagram]` is no tag, and must not cut the game short.
    if (
      tag &&
      (!this.draft?.isInMovetext || tag.isQuoted || (this.followsBlankLine && OPENING_TAG.test(tag.name)))
    ) {
      if (this.draft?.mayBeTitle) {
        this.startAfresh(from);
        this.game().warn(this.line, "the text above the tags has moves, but is skipped as a title");
      } else if (this.draft?.excludesTag(tag.name, this.followsBlankLine)) this.finishGame(from);
      else if (this.games > 0 && this.draft?.looseComments)
        this.draft.warn(this.line, "a comment between two games is read as the start of the second");
      this.game().addTag(tag.name, tag.value, this.line);
      return tag.end;
    }
    const end = this.text.indexOf("]", to) + 1;
    const bracketed = this.text.slice(to - 1, end);
    if (end === 0 || /^\[\s*(?:FEN|Variant)/i.test(bracketed)) {
      this.game().refuse(this.line, 'a tag must look like [Name "value"]');
      return this.text.length;
    }
    if (bracketed.startsWith("[%")) this.game().addComment(bracketed);
    else this.game().warn(this.line, `${bracketed} is no tag, and is skipped`);
    return end;
  }

  private readComment(at: number): number {
    const { text, comment } = this;
    let end = text.indexOf("}", at);
    comment?.parts.push(text.slice(at, end < 0 ? undefined : end));
    if (end < 0 || !comment) return text.length;

    // Comments do not nest, but people nest them. A brace that is never matched may hide moves instead.
    let body = comment.parts.join(" ");
    for (let inner = body.split("{").length - 1; inner > 0; inner--) {
      CLOSING_BRACE.lastIndex = end + 1;
      if (!CLOSING_BRACE.test(text)) {
        this.game().warn(comment.line, 'a comment holds a "{": if its "}" is missing, it hides moves');
        break;
      }
      body += text.slice(end, CLOSING_BRACE.lastIndex - 1);
      end = CLOSING_BRACE.lastIndex - 1;
    }
    this.game().addComment(body);
    this.comment = undefined;
    return end + 1;
  }

  private game(): Draft {
    this.draft ??= new Draft(this.games + 1, this.line);
    return this.draft;
  }

  /** The game's text ends at `end` in the present line. */
  private finishGame(end: number): void {
    if (this.comment) this.game().refuse(this.comment.line, 'a comment is never closed by "}"');
    const text = [...this.source, this.text.slice(this.start, end)].join("\n").trim();
    if (this.draft?.isProse) this.skipProse(this.draft.line, text);
    else if (this.draft) {
      this.warnOfProse(this.draft);
      this.releasePrevious();
      this.previous = { draft: this.draft, text, hasBlankLine: false };
      this.games++;
    }
    this.startAfresh(end);
  }

  private skipProse(line: number, text: string): void {
    this.prose ??= { line, text: "" };
    if (this.prose.text.length <= QUOTED_PROSE) this.prose.text += ` ${text}`;
  }

  private warnOfProse(draft: Draft): void {
    if (!this.prose) return;
    const text =
      cleanComment(this.prose.text.slice(0, QUOTED_PROSE)) +
      (this.prose.text.length > QUOTED_PROSE ? "..." : "");
    draft.warn(this.prose.line, `"${text}" is outside any game, and is skipped`);
    this.prose = undefined;
  }

  private giveCommentsToPrevious(): void {
    const comments = this.draft?.looseComments;
    if (!this.previous || !comments || this.comment) return;
    for (const comment of comments) this.previous.draft.addComment(comment);
    this.previous.text += `\n${this.source.join("\n").trim()}`;
    // Its length runs on, so that the limit holds for endless comments too.
    this.draft = undefined;
    this.source = [];
  }

  private releasePrevious(): void {
    if (this.previous) this.entries.push(this.previous.draft.finish(this.previous.text));
    this.previous = undefined;
  }

  private startAfresh(start: number): void {
    this.draft = undefined;
    this.comment = undefined;
    this.source = [];
    this.start = start;
    this.length = 0;
  }

  /** For faults after which no next game can be found. */
  private giveUp(message: string): void {
    this.startAfresh(0);
    this.releasePrevious();
    this.entries.push(
      err({ game: this.games + 1, line: this.line, message, text: "", warnings: [], endsFile: true }),
    );
    this.hasGivenUp = true;
  }
}
