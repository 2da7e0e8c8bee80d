// The tags of each game, for a reader that needs no moves. Of movetext it looks only at the braces.
import { err, ok, type Result } from "@ferz/types";
import { isBinary, LINE_BREAK, NOT_TEXT } from "../text";
import type { PgnError } from "./game";
import { MAX_GAME_LENGTH } from "./read";
import { readTag } from "./tags";

export interface TagSection {
  /** By their names in lower case. */
  readonly tags: Map<string, string>;
  /** The game's place in the file, and the line it starts on. Both count from 1. */
  readonly number: number;
  readonly line: number;
}

/** `\s` includes the byte-order mark, which files that were joined have in their middle. */
const TAG_START = /\s*\[/y;
/** Otherwise one missing brace would swallow the games that follow. */
const FIRST_TAG = /^\[Event\s+".*"\]\s*$/;
const BEGINS_ANOTHER = new Set(["event", "white", "black", "result"]);

/** In batches, since a file may have millions. An error is the last. A game without tags is not seen. */
export async function* streamPgnTags(
  chunks: AsyncIterable<string>,
): AsyncGenerator<Result<TagSection[], PgnError>> {
  const reader = new TagReader();
  let rest = "";
  for await (const chunk of chunks) {
    const text = rest + chunk;
    // A return at the end may be half of a line break.
    const whole = text.endsWith("\r") ? text.slice(0, -1) : text;
    const lines = whole.split(whole.includes("\r") ? LINE_BREAK : "\n");
    rest = lines.pop() + text.slice(whole.length);
    if (reader.games === 0 && isBinary(text)) return yield err(reader.fault(NOT_TEXT));
    yield ok(reader.read(lines));
    if (rest.length > MAX_GAME_LENGTH)
      return yield err(reader.fault(`the line is over ${MAX_GAME_LENGTH} characters`));
  }
  yield ok([...reader.read([rest]), ...(reader.section ? [reader.section] : [])]);
}

class TagReader {
  games = 0;
  section: TagSection | undefined;
  private line = 0;
  private isInMovetext = false;
  private isInComment = false;

  /** Returns the sections that these lines complete. */
  read(lines: readonly string[]): TagSection[] {
    const finished: TagSection[] = [];
    for (const text of lines) {
      this.line++;
      if (this.isInComment && FIRST_TAG.test(text)) this.isInComment = false;
      const end = this.isInComment ? 0 : this.readTags(text, finished);
      if (end < text.length) this.skipMovetext(text.slice(end));
    }
    return finished;
  }

  fault(message: string): PgnError {
    return { game: Math.max(1, this.games), line: this.line + 1, message };
  }

  /** Returns where the line's tags end. */
  private readTags(text: string, finished: TagSection[]): number {
    for (let at = 0; ; ) {
      TAG_START.lastIndex = at;
      const tag = TAG_START.test(text) ? readTag(text, TAG_START.lastIndex) : undefined;
      if (!tag) return at;
      const name = tag.name.toLowerCase();
      // Among the moves, `[see diagram]` is no tag.
      if (this.isInMovetext && !tag.isQuoted && name !== "event") return at;
      // Files that are kept for ratings often have no movetext at all.
      if (!this.section || this.isInMovetext || (BEGINS_ANOTHER.has(name) && this.section.tags.has(name))) {
        if (this.section) finished.push(this.section);
        this.section = { tags: new Map(), number: ++this.games, line: this.line };
        this.isInMovetext = false;
      }
      this.section.tags.set(name, tag.value);
      at = tag.end;
    }
  }

  private skipMovetext(text: string): void {
    if (!this.isInComment && !this.isInMovetext && /^\s*(?:[%;[]|$)/.test(text)) return;
    this.isInMovetext = true;
    // Searching forward is many times quicker.
    if (!text.includes("{") && !text.includes("}")) return;
    const [opening, closing] = [text.lastIndexOf("{"), text.lastIndexOf("}")];
    this.isInComment = opening > closing && text.lastIndexOf(";", opening) <= closing;
  }
}
